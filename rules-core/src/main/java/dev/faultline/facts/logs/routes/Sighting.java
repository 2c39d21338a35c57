package dev.faultline.facts.logs.routes;

import dev.faultline.facts.logs.names.Label;
import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.program.Field;
import dev.faultline.program.Value;
import dev.faultline.program.flow.FlowSpec.Trail;
import dev.faultline.program.flow.Route;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something sensitive at the far end of a route.
 *
 * @param what names it in a message
 * @param key the header, key or field that holds it, if that is one
 * @param declared the field that an object prints, if no value in the code stands for it
 * @param source the call or operand that gives it, if that is not the route's own value
 * @param fields that field and those that are printed in the same way
 */
public record Sighting(
    Sensitivity sensitivity,
    String what,
    @Nullable String key,
    @Nullable Field declared,
    @Nullable Value source,
    List<Field> fields) {
  public Sighting(
      Sensitivity sensitivity,
      String what,
      @Nullable String key,
      @Nullable Field declared,
      @Nullable Value source) {
    this(
        sensitivity, what, key, declared, source, declared == null ? List.of() : List.of(declared));
  }

  public static Sighting of(Sensitivity sensitivity, String what) {
    return new Sighting(sensitivity, what, null, null, null);
  }

  /** What a label says, taken at its word. */
  public static Sighting of(Label label) {
    String name = "`" + label.name() + "`";
    String what =
        switch (label.sensitivity()) {
          case BODY -> "the body in " + name;
          case QUERY -> "the query in " + name;
          default -> name;
        };
    return of(label.sensitivity(), what).under(label.name());
  }

  public Sighting under(String holder) {
    return new Sighting(sensitivity, what, holder, declared, source, fields);
  }

  public Sighting from(Value value) {
    return new Sighting(sensitivity, what, key, declared, value, fields);
  }

  public void record(Trail<View> trail, Route<View> route) {
    trail.found(route.with(route.state().sighted(this)));
  }

  public static void record(
      Trail<View> trail, Route<View> route, Sensitivity sensitivity, String what) {
    of(sensitivity, what).record(trail, route);
  }

  /** Takes the route's label at its word, because nothing further back is in sight. */
  public static void recordByName(Trail<View> trail, Route<View> route) {
    Label label = route.state().label();
    if (label != null) {
      of(label).record(trail, route);
    }
  }
}

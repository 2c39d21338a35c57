package dev.faultline.facts.logs.flow;

import dev.faultline.facts.Trace;
import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.Rendering;
import dev.faultline.facts.logs.routes.Sighting;
import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells the way from a sensitive value to its log statement. */
final class LogTraces {
  private LogTraces() {}

  static Trace of(Passage route, Value statement) {
    Sighting sighting = route.sighting();
    List<Trace.Hop> hops = new ArrayList<>();
    Field declared = sighting.declared();
    if (declared != null) {
      boolean json = route.view().form() == Rendering.SERIALISED;
      hops.add(
          new Trace.Hop(
              declared.place(), (json ? "the JSON form has " : "toString prints ") + declared));
    }
    List<Value> values = route.values();
    hops.add(
        new Trace.Hop(
            values.get(0).place(),
            declared != null ? "the object comes from here" : "the source of " + sighting.what()));
    for (Value value : values.subList(1, values.size())) {
      Trace.Hop hop = hopAt(value);
      if (hop != null && !isOnSameLine(hop.place(), hops.get(hops.size() - 1).place())) {
        hops.add(hop);
      }
    }
    hops.add(new Trace.Hop(statement.place(), "written to the log"));
    return new Trace(List.copyOf(hops));
  }

  private static Trace.@Nullable Hop hopAt(Value value) {
    Method method = value.frame().method();
    Value caller = value.frame().caller();
    if (value.is(Kind.PARAMETER) && value.parent() != null) {
      return new Trace.Hop(value.place(), "caught as " + value.name());
    }
    if (value.is(Kind.PARAMETER) && caller != null && !method.isLambda() && !method.isGenerated()) {
      return new Trace.Hop(caller.place(), "passed to " + method);
    }
    if (value.field() != null && !method.isGenerated()) {
      return new Trace.Hop(value.place(), "read from " + value.field());
    }
    return value.is(Kind.VARIABLE) || value.is(Kind.ASSIGN)
        ? new Trace.Hop(
            value.place(), "held in " + (value.is(Kind.ASSIGN) ? value.child(0) : value).name())
        : null;
  }

  private static boolean isOnSameLine(Place one, Place other) {
    return one.file() == other.file() && one.span().line() == other.span().line();
  }
}

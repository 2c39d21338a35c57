package dev.faultline.facts.logs.routes;

import dev.faultline.facts.logs.names.Label;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.FlowSpec.Trail;
import dev.faultline.program.flow.Route;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a log shows of a value: the state of the search.
 *
 * @param type the narrowest type that is known of it so far
 * @param label what the names that it has gone by say
 * @param parts for an HTTP message, which of {@code url}, {@code headers} and {@code body} are
 *     shown
 * @param sighting what is sensitive about it, at the end of a route that is found
 */
public record View(
    Rendering form,
    Type type,
    @Nullable Label label,
    Set<String> parts,
    Set<Alteration> edits,
    @Nullable Sighting sighting) {
  public static final View PRINTED =
      new View(Rendering.PRINTED, Type.UNKNOWN, null, Set.of(), Set.of(), null);

  /** Goes on to some values by a step that only the log rules know. */
  public static void follow(
      Trail<View> trail, Route<View> route, Collection<Value> values, View view) {
    values.forEach(value -> trail.follow(route, value, view));
  }

  /** The view of another value that becomes a part of this one. */
  public View inner(Rendering innerForm) {
    return new View(innerForm, Type.UNKNOWN, label, Set.of(), edits, null);
  }

  /** The view of an element or a field, which is serialised if the whole is. */
  public View member() {
    return inner(form == Rendering.SERIALISED ? Rendering.SERIALISED : Rendering.PRINTED);
  }

  public View as(Type narrower) {
    return new View(form, narrower, label, parts, edits, null);
  }

  public View labelled(@Nullable Label other) {
    return new View(form, type, other, parts, edits, null);
  }

  public View showing(Collection<String> shown) {
    return new View(form, type, null, Set.copyOf(shown), edits, null);
  }

  public View sighted(Sighting found) {
    return new View(form, type, label, parts, edits, found);
  }

  public View edited(Alteration edit) {
    return edited(List.of(edit));
  }

  public View edited(Collection<? extends Alteration> more) {
    if (edits.containsAll(more)) {
      return this;
    }
    Set<Alteration> all = new LinkedHashSet<>(edits);
    all.addAll(more);
    return new View(form, type, label, parts, all, null);
  }

  public boolean has(Alteration edit) {
    return edits.contains(edit);
  }

  public View without(Alteration edit) {
    if (!has(edit)) {
      return this;
    }
    Set<Alteration> rest = new LinkedHashSet<>(edits);
    rest.remove(edit);
    return new View(form, type, label, parts, rest, null);
  }

  /** The view of a piece of some text, where a token is most likely a lexer's. */
  public View unlessAmbiguous() {
    return label != null && label.ambiguous() ? labelled(null) : this;
  }
}

package dev.faultline.facts.logs;

import dev.faultline.program.Type;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a log shows of a value.
 *
 * @param type the narrowest type that is known of it so far
 * @param label what the names that it has gone by say
 * @param parts for an HTTP message, which of {@code url}, {@code headers} and {@code body} are
 *     shown
 * @param position for an array, the index of the one element that is shown
 */
record View(
    Form form,
    Type type,
    @Nullable Label label,
    Set<String> parts,
    Set<Edit> edits,
    @Nullable Integer position) {
  static final View PRINTED = new View(Form.PRINTED, Type.UNKNOWN, null, Set.of(), Set.of(), null);

  /** The view of another value that becomes a part of this one. */
  View inner(Form innerForm) {
    return new View(innerForm, Type.UNKNOWN, label, Set.of(), edits, null);
  }

  /** The view of an element or a field, which is serialised if the whole is. */
  View member() {
    return inner(form == Form.SERIALISED ? Form.SERIALISED : Form.PRINTED);
  }

  View as(Type narrower) {
    return new View(form, narrower, label, parts, edits, position);
  }

  View labelled(@Nullable Label other) {
    return new View(form, type, other, parts, edits, position);
  }

  View at(@Nullable Integer index) {
    return new View(form, type, label, parts, edits, index);
  }

  View showing(Collection<String> shown) {
    return new View(form, type, null, Set.copyOf(shown), edits, null);
  }

  View edited(Edit edit) {
    return edited(List.of(edit));
  }

  View edited(Collection<? extends Edit> more) {
    if (edits.containsAll(more)) {
      return this;
    }
    Set<Edit> all = new LinkedHashSet<>(edits);
    all.addAll(more);
    return new View(form, type, label, parts, all, position);
  }

  /** The view of a piece of some text, where a token is most likely a lexer's. */
  View unlessAmbiguous() {
    return label != null && label.ambiguous() ? labelled(null) : this;
  }
}

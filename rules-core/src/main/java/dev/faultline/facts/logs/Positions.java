package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Frame;
import dev.faultline.program.Parts;
import dev.faultline.program.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Picks the element of an array that a constant index reads. */
final class Positions {
  private Positions() {}

  /** The constant index at which an array is read or written, or null. */
  static @Nullable Integer of(Value access) {
    return access.is(Kind.INDEX)
            && Fixed.valueOf(access.child(1)) instanceof Long index
            && index >= 0
        ? Math.toIntExact(index)
        : null;
  }

  /** Those of an array's elements that a view shows. */
  static List<Value> shown(List<Value> elements, View view) {
    Integer position = view.position();
    return position == null ? elements : elements.stream().skip(position).limit(1).toList();
  }

  /** Whether an entry is stored at another index than the one that is shown. */
  static boolean isElsewhere(Parts.Entry entry, View view, Handling handling) {
    Integer index = view.position() == null ? null : of(entry.call());
    return index != null && !index.equals(view.position()) && !mayShift(handling);
  }

  /** Whether the array is handed to a library for its effect, as to be sorted. */
  static boolean mayShift(Handling handling) {
    return handling.calls().stream()
        .filter(call -> call.method() == null && !call.is("log"))
        .map(Value::parent)
        .anyMatch(around -> around != null && around.is(Kind.BLOCK));
  }

  /** Whether a value is a parameter whose sources are the elements of its array. */
  static boolean isSpread(Value value, List<Value> sources) {
    Frame frame = value.frame();
    return value.is(Kind.PARAMETER)
        && frame.entry() == Frame.Entry.CALL
        && frame.method().is(Modifier.VARARGS)
        && frame.parameters().indexOf(value) == frame.method().parameterCount() - 1
        && (sources.size() > 1
            || sources.stream().allMatch(each -> each.type().isKnown() && !each.type().isArray()));
  }
}

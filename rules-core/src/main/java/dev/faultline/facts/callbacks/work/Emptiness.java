package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A test that has the outcome {@code whenEmpty} if its subject is null or empty.
 *
 * @param nullOnly whether an empty text counts as being there
 */
public record Emptiness(Value test, Value subject, boolean whenEmpty, boolean nullOnly) {
  public static @Nullable Emptiness in(Value test) {
    if (test.is(Kind.BINARY)) {
      return compared(test);
    }
    List<Value> operands =
        test.name().equals("equals") ? test.select(List.of("receiver", "arguments")) : List.of();
    if (operands.size() == 2) {
      int blank = operands.get(0).is(Kind.LITERAL) ? 0 : 1;
      return "".equals(operands.get(blank).constant())
          ? new Emptiness(test, operands.get(1 - blank), true, false)
          : null;
    }
    Value subject = test.arguments().isEmpty() ? test.receiver() : test.argument(0);
    boolean absence = CallbackWords.lists(test, "absence-test");
    return subject != null && (absence || CallbackWords.lists(test, "presence-test"))
        ? new Emptiness(test, subject, absence, test.name().endsWith("Null"))
        : null;
  }

  private static @Nullable Emptiness compared(Value test) {
    if (!Set.of("==", "!=", ">").contains(test.name())) {
      return null;
    }
    boolean equal = test.name().equals("==");
    int side = test.child(0).isNullLiteral() ? 1 : 0;
    if (test.child(1 - side).isNullLiteral()) {
      return new Emptiness(test, test.child(side), equal, true);
    }
    Value measured = test.child(0).name().equals("length") ? test.child(0).receiver() : null;
    return measured != null && Long.valueOf(0).equals(test.child(1).constant())
        ? new Emptiness(test, measured, equal, false)
        : null;
  }
}

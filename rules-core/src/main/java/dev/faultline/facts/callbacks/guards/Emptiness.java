package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import org.jspecify.annotations.Nullable;

/** A test that has the outcome {@code whenEmpty} if its subject is null or empty. */
record Emptiness(Value test, Value subject, boolean whenEmpty) {
  static @Nullable Emptiness in(Value test) {
    if (test.is(Kind.BINARY) && (test.name().equals("==") || test.name().equals("!="))) {
      int side = test.child(0).isNullLiteral() ? 1 : 0;
      return test.child(1 - side).isNullLiteral()
          ? new Emptiness(test, test.child(side), test.name().equals("=="))
          : null;
    }
    Value subject = test.arguments().isEmpty() ? test.receiver() : test.argument(0);
    if (subject == null) {
      return null;
    }
    boolean absence = Vocabulary.lists(test, "absence-test");
    return absence || Vocabulary.lists(test, "presence-test")
        ? new Emptiness(test, subject, absence)
        : null;
  }
}

package dev.faultline.facts.callbacks.guards;

import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.calls.Reach;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Tells the inserts that the code expects to be refused for a duplicate key. */
public final class DuplicateKeys {
  private DuplicateKeys() {}

  /** Whether a call is all that a try holds, and a catch clause of that try just gives up. */
  public static boolean isTriedAlone(Value call) {
    Value block = call.parent();
    Value attempt = block == null ? null : block.parent();
    return block != null
        && attempt != null
        && attempt.is(Kind.TRY)
        && block.equals(attempt.child(0))
        && block.children().size() == 1
        && attempt.children().stream()
            .filter(child -> child.is(Kind.CATCH))
            .flatMap(clause -> clause.child(1).children().stream())
            .anyMatch(statement -> statement.is(Kind.RETURN) || statement.is(Kind.CONTINUE));
  }

  /**
   * The duplicate-key error that a clause around an insert looks for, by its class or its code; or
   * null.
   */
  public static @Nullable Type duplicateKeyError(Value insert) {
    Program program = insert.program();
    for (Value clause : Exceptions.clausesAround(insert)) {
      for (Type type : Exceptions.typesOf(clause)) {
        if (program.is(type, "duplicate-key-error") || namesDuplicateKey(clause)) {
          return type;
        }
      }
    }
    return null;
  }

  /** Whether a clause tests the error for a duplicate key, itself or in a helper. */
  private static boolean namesDuplicateKey(Value clause) {
    Program program = clause.program();
    List<String> codes = program.models().words("duplicate-key-code");
    Reach mentions =
        new Reach(
            value ->
                (value.is(Kind.LITERAL) && codes.contains(value.name()))
                    || (value.is(Kind.INSTANCE_OF)
                        && value.node().type() != null
                        && program.models().words("duplicate-key-error").stream()
                            .anyMatch(
                                name ->
                                    name.endsWith(
                                        "."
                                            + Objects.requireNonNull(value.node().type())
                                                .simpleName()))),
            call -> call.type().name().equals("boolean"));
    return !mentions.from(clause.child(1)).isEmpty();
  }
}

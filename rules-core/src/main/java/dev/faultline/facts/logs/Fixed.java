package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Field;
import dev.faultline.program.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads constants without following a value through the program, which {@link Value#constant} may
 * do.
 */
final class Fixed {
  private Fixed() {}

  /** The value of a literal, a static field or a local variable that is set to one; else null. */
  static @Nullable Object valueOf(Value value) {
    if (!Code.isRead(value)) {
      return value.is(Kind.LITERAL) ? value.constant() : null;
    }
    Field field = value.field();
    if (field != null) {
      return field.is(Modifier.STATIC) && field.is(Modifier.FINAL) ? value.constant() : null;
    }
    List<Value> definitions = Copies.of(value).sources();
    if (definitions.size() != 1) {
      return definitions.isEmpty() ? value.constant() : null;
    }
    Value definition = definitions.get(0);
    boolean isCaught = definition.is(Kind.PARAMETER) && definition.parent() != null;
    if (isCaught || definition.is(Kind.ASSIGN)) {
      return null;
    }
    List<Value> given = Copies.of(definition).sources();
    return given.size() == 1 && !given.get(0).equals(value) ? valueOf(given.get(0)) : null;
  }
}

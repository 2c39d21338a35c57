package dev.faultline.facts.team;

import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Type;
import dev.faultline.program.Value;

/** Names code in the findings of team rules. No literal is ever quoted. */
final class CodeNames {
  private CodeNames() {}

  static String of(Value value) {
    Type owner = value.ownerType();
    if (value.is(Kind.NEW)) {
      return "new " + owner.simpleName();
    }
    if (value.is(Kind.CALL)) {
      return (owner.isKnown() ? owner.simpleName() + "." : "") + value.name();
    }
    Field field = value.field();
    if (field != null) {
      return field.toString();
    }
    boolean named =
        value.is(Kind.NAME)
            || value.is(Kind.FIELD)
            || value.is(Kind.PARAMETER)
            || value.is(Kind.VARIABLE);
    return named ? value.name() : "a value of type " + value.type().simpleName();
  }
}

package dev.faultline.facts.http;

import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import java.util.List;

/** Tells whether the sources and the models show all that happens to an object. */
public final class RequestObjects {
  private RequestObjects() {}

  /** Whether an origin is something other than an object that the code makes afresh. */
  public static boolean isMadeElsewhere(Value origin) {
    Field field = origin.field();
    if (field != null) {
      // Where the field is filled by calls, those are origins as well, and speak for themselves.
      List<Value> assigned = field.assignedValues();
      return assigned.isEmpty() || !assigned.stream().allMatch(Value::isCall);
    }
    return switch (origin.kind()) {
      case LITERAL, LAMBDA, ARRAY -> false;
      case NEW -> isForeign(origin) && !origin.arguments().isEmpty();
      case CALL -> !origin.is("http-part") && (origin.receiver() != null || isForeign(origin));
      case FIELD, NAME -> origin.constant() == null;
      default -> true;
    };
  }

  /**
   * Whether, before {@code reader}, an object is handed to code that may change it out of sight.
   */
  public static boolean isHandedAway(Value object, Value reader) {
    for (Value alias : object.aliases()) {
      Value use = alias.parent();
      if (use != null
          && use.isCall()
          && !use.equals(reader)
          && use.arguments().contains(alias)
          && use.mayPrecede(reader)
          && isForeign(use)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a call runs code that is neither in the sources, nor the JDK's, nor a modelled
   * library's.
   */
  public static boolean isForeign(Value call) {
    Method method = call.method();
    if (method != null) {
      return !method.hasBody() && call.callees().isEmpty();
    }
    if (call.is(Kind.NEW) && call.type().source() != null) {
      return false;
    }
    Program program = call.program();
    Type owner = call.ownerType();
    return !owner.name().startsWith("java.")
        && program.ancestors(owner).stream()
            .noneMatch(
                type -> !type.name().startsWith("java.") && program.models().knows(type.name()));
  }
}

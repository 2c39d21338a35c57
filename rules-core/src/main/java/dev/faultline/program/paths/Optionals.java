package dev.faultline.program.paths;

import dev.faultline.program.Symbol;
import dev.faultline.program.Type;
import dev.faultline.program.Value;

/**
 * In a {@link Scenario} an {@code Optional} is its value, or null. One that holds false is not
 * empty.
 */
final class Optionals {
  private static final String OPTIONAL = "java.util.Optional";

  private enum Present {
    FALSE
  }

  private Optionals() {}

  /** A library call's result, which is an {@code Optional} or what comes out of one. */
  static Possible as(Type type, Possible value) {
    return type.name().equals(OPTIONAL) ? wrap(value) : unwrap(value);
  }

  static Possible wrap(Possible value) {
    return value.values().contains(false)
        ? value.map(each -> each.equals(false) ? Present.FALSE : each)
        : value;
  }

  static Possible unwrap(Possible value) {
    return value.values().contains(Present.FALSE)
        ? value.map(each -> each.equals(Present.FALSE) ? false : each)
        : value;
  }

  /** Whether a call gives what its receiver holds, and so fails on an empty one. */
  static boolean takesContent(Value call) {
    return call.receiver() != null
        && call.ownerType().name().equals(OPTIONAL)
        && !call.is("when-present");
  }

  /** What is left of an {@code Optional} that is known not to be empty. */
  static Possible content(Possible optional) {
    Possible held =
        optional.flatMap(each -> each.equals(Symbol.NULL) ? Possible.NOTHING : Possible.of(each));
    return held.values().isEmpty() ? Possible.UNKNOWN : unwrap(held);
  }

  static Possible presence(Possible value) {
    return value.map(each -> !each.equals(Symbol.NULL));
  }
}

package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Constants;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Evaluates the binary operators of a {@link Scenario}. */
final class Operators {
  private final Interpreter machine;

  Operators(Interpreter machine) {
    this.machine = machine;
  }

  Possible binary(Value binary) {
    String operator = binary.name();
    if (operator.equals("&&") || operator.equals("||")) {
      return shortCircuit(binary, operator.equals("&&"));
    }
    boolean logical = (operator.equals("&") || operator.equals("|")) && binary.type().isBoolean();
    Possible result = logical ? machine.test(binary.child(0)) : machine.execute(binary.child(0));
    for (Value operand : binary.children().subList(1, binary.node().children().size())) {
      Possible right = logical ? machine.test(operand) : machine.execute(operand);
      if (result.values().contains(Possible.POSITIVE)) {
        result =
            result.map(
                left ->
                    left.equals(Possible.POSITIVE) ? standInForPositive(operator, right) : left);
      }
      result =
          switch (operator) {
            case "&", "|" ->
                logical
                    ? logic(operator.equals("|"), result, right)
                    : result.flatMap(left -> right.map(other -> calculate(operator, left, other)));
            case "==" -> same(result, right);
            case "!=" -> same(result, right).not();
            case "<", ">", "<=", ">=" ->
                result.flatMap(left -> right.map(other -> compare(operator, left, other)));
            default -> result.flatMap(left -> right.map(other -> calculate(operator, left, other)));
          };
    }
    return result;
  }

  /**
   * Objects that are made in two places are not the same, and a constant's object is made only
   * once.
   */
  private static Possible same(Possible first, Possible second) {
    return first.flatMap(
        left ->
            second.flatMap(
                right -> {
                  Value one = left instanceof Instance object ? object.creation() : null;
                  Value other = right instanceof Instance object ? object.creation() : null;
                  if (one == null || other == null || !one.is(Kind.NEW) || !other.is(Kind.NEW)) {
                    return Possible.of(left).equalTo(Possible.of(right));
                  }
                  return one.node() != other.node()
                      ? Possible.of(false)
                      : one.frame().caller() == null
                              && one.frame().method().initializedField() != null
                          ? Possible.of(true)
                          : Possible.UNKNOWN;
                }));
  }

  /** A cast to a whole number drops the fraction. */
  static Possible cast(Possible operand, Value cast) {
    return Type.isPrimitive(cast.type().name())
            && !List.of("double", "float").contains(cast.type().name())
        ? operand.map(value -> value instanceof Double number ? (Object) number.longValue() : value)
        : operand;
  }

  /** A status's class is also found as {@code status / 100.0}. */
  private static @Nullable Object calculate(String operator, Object left, Object right) {
    return operator.equals("/") && left instanceof Long whole && right instanceof Double divisor
        ? (Object) (whole / divisor)
        : Constants.apply(operator, left, right);
  }

  /** An {@code |} is true, and an {@code &} false, as soon as one operand is. */
  private static Possible logic(boolean decisive, Possible left, Possible right) {
    Possible decided =
        left.mayBe(decisive) || right.mayBe(decisive) ? Possible.of(decisive) : Possible.NOTHING;
    return left.mayBe(!decisive) && right.mayBe(!decisive)
        ? decided.or(Possible.of(!decisive))
        : decided;
  }

  /** Any positive number compares with zero as one does. */
  private static @Nullable Long standInForPositive(String operator, Possible other) {
    boolean withZero =
        other.equals(Possible.of(0L)) && List.of("==", "!=", ">", "<=").contains(operator);
    return withZero || (other.equals(Possible.of(1L)) && List.of("<", ">=").contains(operator))
        ? (Long) 1L
        : null;
  }

  private Possible shortCircuit(Value binary, boolean goesOnIf) {
    Possible result = Possible.NOTHING;
    State decided = null;
    for (Value operand : binary.children()) {
      Possible outcome = machine.test(operand);
      if (outcome.mayBe(!goesOnIf)) {
        result = result.or(Possible.of(!goesOnIf));
        decided = State.join(decided, machine.state);
      }
      machine.state = outcome.mayBe(goesOnIf) ? machine.state : null;
    }
    result = machine.state == null ? result : result.or(Possible.of(goesOnIf));
    machine.state = State.join(decided, machine.state);
    return result;
  }

  private static @Nullable Boolean compare(String operator, Object left, Object right) {
    if (!(left instanceof Long a) || !(right instanceof Long b)) {
      return null;
    }
    return a.equals(b) ? operator.endsWith("=") : (a < b) == operator.startsWith("<");
  }
}

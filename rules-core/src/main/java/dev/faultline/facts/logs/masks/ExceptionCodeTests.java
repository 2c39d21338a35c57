package dev.faultline.facts.logs.masks;

import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Recognises a log that runs only for some codes of the exception which it writes. */
final class ExceptionCodeTests {
  private ExceptionCodeTests() {}

  /**
   * Whether the log stands under a test such as {@code e.getCode() == EXPIRED} of an exception on
   * the route.
   */
  static boolean standAround(Passage route) {
    List<Value> around = route.site().surroundings();
    List<Value> tests =
        around.stream()
            .filter(each -> each.is(Kind.IF) && route.site().isWithin(each.child(1)))
            .map(each -> each.child(0))
            .filter(
                test -> test.is("computes") || (test.is(Kind.BINARY) && test.name().equals("==")))
            .toList();
    return around.stream()
        .filter(each -> each.is(Kind.CATCH))
        .map(handler -> handler.child(0))
        .filter(caught -> tests.stream().anyMatch(test -> reads(test, caught)))
        .anyMatch(caught -> reads(route.site().frame().at(route.operand()), caught));
  }

  /** Whether an expression names a caught exception, or a variable that was read from it. */
  private static boolean reads(Value expression, Value caught) {
    Set<String> names = new HashSet<>(Set.of(caught.name()));
    for (Value variable : caught.frame().values(Kind.VARIABLE)) {
      if (variable.isWithin(Objects.requireNonNull(caught.parent())) && mentions(variable, names)) {
        names.add(variable.name());
      }
    }
    return mentions(expression, names);
  }

  private static boolean mentions(Value code, Set<String> names) {
    return (code.is(Kind.NAME) && names.contains(code.name()))
        || code.children().stream().anyMatch(child -> mentions(child, names));
  }
}

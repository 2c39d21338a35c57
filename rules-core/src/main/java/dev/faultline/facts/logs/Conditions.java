package dev.faultline.facts.logs;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import java.util.stream.Stream;

/** Tells whether code that sets up a client runs only under a condition. */
final class Conditions {
  private Conditions() {}

  /**
   * Whether a site is in a branch, or comes after an early return that is more than a check of
   * input.
   */
  static boolean standBefore(Value site) {
    Stream<Value> around =
        site.surroundings().stream()
            .filter(each -> each.is(Kind.IF) || each.is(Kind.CONDITIONAL) || each.is(Kind.SWITCH));
    Stream<Value> exits =
        site.frame().values(Kind.IF).stream()
            .filter(each -> each.node().endsBefore(site.node()) && returns(each.child(1)))
            .filter(each -> !isNullTest(each.child(0)) && !each.child(0).is("computes"))
            .filter(each -> each.parent() != null && site.isWithin(each.parent()));
    return Stream.concat(around, exits).map(each -> each.child(0)).anyMatch(Conditions::isOpen);
  }

  private static boolean returns(Value branch) {
    return branch.is(Kind.RETURN)
        || (branch.is(Kind.BLOCK)
            && branch.children().stream().anyMatch(each -> each.is(Kind.RETURN)));
  }

  /** A test of the logger's own level does not count, since every level is a log. */
  private static boolean isOpen(Value test) {
    Value operand = test.is(Kind.UNARY) ? test.child(0) : test;
    return !Boolean.TRUE.equals(test.constant())
        && !operand.name().matches("is(Debug|Trace)Enabled")
        && !guardsLazyCreation(test);
  }

  /** Whether it asks if a field is null, in the method that sets the field. */
  private static boolean guardsLazyCreation(Value test) {
    return isNullTest(test)
        && test.child(0).field() != null
        && test.frame().values(Kind.ASSIGN).stream()
            .anyMatch(each -> each.child(0).field() == test.child(0).field());
  }

  private static boolean isNullTest(Value test) {
    return test.is(Kind.BINARY) && test.child(1).isNullLiteral();
  }
}

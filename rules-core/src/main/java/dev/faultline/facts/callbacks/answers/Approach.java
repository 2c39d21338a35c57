package dev.faultline.facts.callbacks.answers;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Scenario;

/**
 * Steers a scenario to one site, so that the answers of other paths do not blur those that follow
 * it.
 */
public final class Approach {
  private Approach() {}

  /** A scenario that takes the branches around a site, and none of the exits before it. */
  public static Scenario to(Value site) {
    Scenario scenario = new Scenario().withoutOtherFailures();
    for (Value at = site; at != null; at = at.frame().caller()) {
      passEarlierExits(at, scenario);
    }
    Value inner = site;
    for (Value outer : site.surroundings()) {
      Value receiver = outer.receiver();
      if ((outer.is(Kind.IF) || outer.is(Kind.CONDITIONAL))
          && inner.node() != outer.node().child(0)) {
        scenario.assume(outer.child(0), inner.node() == outer.node().child(1));
      } else if (outer.is(Kind.CASE) && outer.children().size() > 1) {
        scenario.assume(outer, true);
      } else if (receiver != null
          && outer.is("when-present")
          && !inner.frame().equals(outer.frame())) {
        scenario.assume(receiver, Instance.of(Type.UNKNOWN));
      }
      inner = outer;
    }
    return scenario;
  }

  private static void passEarlierExits(Value site, Scenario scenario) {
    for (Value branch : site.frame().values(Kind.IF)) {
      boolean earlier =
          branch.node().endsBefore(site.node()) && !site.node().isWithin(branch.node());
      if (earlier && leaves(branch.node().child(1)) != leaves(branch.node().child(2))) {
        scenario.assume(branch.child(0), leaves(branch.node().child(2)));
      }
    }
  }

  private static boolean leaves(Node statement) {
    return statement.is(Kind.RETURN)
        || statement.is(Kind.THROW)
        || (statement.is(Kind.BLOCK)
            && !statement.children().isEmpty()
            && leaves(statement.last()));
  }
}

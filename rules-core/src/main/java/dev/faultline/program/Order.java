package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;

/** Compares two values by where they stand. */
final class Order {
  private Order() {}

  static boolean mayPrecede(Value earlier, Value later) {
    for (Value second = later; second != null; second = second.frame().caller()) {
      Value first = earlier.seenFrom(second.frame());
      if (first != null) {
        return first.node() == second.node()
            || first.node().isWithin(second.node())
            // As a test, a case is its labels, which come before its body.
            || (first.is(Kind.CASE) && second.node().isWithin(first.node()))
            || second.frame().method().isGenerated()
            || first.node().endsBefore(second.node())
            || later.frame().entry() == Frame.Entry.DETACHED
            || sharesLoop(first.node(), second.node());
      }
    }
    return true;
  }

  private static boolean sharesLoop(Node first, Node second) {
    for (Node around = first.parent(); around != null; around = around.parent()) {
      if (around.kind().isLoop() && second.isWithin(around)) {
        return true;
      }
    }
    return false;
  }
}

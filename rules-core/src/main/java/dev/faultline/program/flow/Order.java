package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.EnumSet;
import java.util.Set;

/** Compares two values by where they stand. */
public final class Order {
  private static final Set<Kind> ALWAYS_EVALUATING =
      EnumSet.of(
          Kind.CALL, Kind.NEW, Kind.ASSIGN, Kind.VARIABLE, Kind.CAST, Kind.RETURN, Kind.INDEX);

  private Order() {}

  public static boolean mayPrecede(Value earlier, Value later) {
    later.program().budget.step();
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

  static boolean sharesLoop(Node first, Node second) {
    for (Node around = first.parent(); around != null; around = around.parent()) {
      if (around.kind().isLoop() && second.isWithin(around)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a store has surely taken the place of an earlier one, into the same object, by the time
   * of a read. What an object is made with counts as stored by its {@code creation}.
   */
  static boolean overwrites(Value store, Value earlier, Value creation, Value read) {
    return (earlier.equals(creation)
            || Frame.shared(store, earlier) == null
            || !mayPrecede(store, earlier))
        && surelyPrecedes(store, read);
  }

  /** Whether every path to {@code later} has run {@code earlier}, going by position alone. */
  static boolean surelyPrecedes(Value earlier, Value later) {
    for (Value step = earlier; step != null; step = step.frame().caller()) {
      Node statement = step.node();
      Node block = statement.parent();
      for (; block != null && !block.is(Kind.BLOCK); statement = block, block = block.parent()) {
        if (!ALWAYS_EVALUATING.contains(block.kind())) {
          return false;
        }
      }
      Value second = later.seenFrom(step.frame());
      if (second != null) {
        return block != null
            && second.node().isWithin(block)
            && step.node().endsBefore(second.node());
      }
      Frame frame = step.frame();
      Value call = frame.caller();
      if (frame.entry() != Frame.Entry.CALL
          || call == null
          || call.callees().size() > 1
          || block != frame.method().code().last()
          || returnsBefore(step)) {
        return false;
      }
    }
    return false;
  }

  private static boolean returnsBefore(Value step) {
    return step.frame().method().nodes(Kind.RETURN).stream()
        .anyMatch(exit -> exit.endsBefore(step.node()));
  }
}

package dev.faultline.facts.responses.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Compares values of one chain of calls by where they stand. */
public final class Positions {
  private Positions() {}

  /** Whether one value is finished before another by position, whatever loops they are in. */
  public static boolean precedes(Value earlier, Value later) {
    Frame frame = common(earlier, later);
    Node first = Objects.requireNonNull(earlier.seenFrom(frame)).node();
    Node second = Objects.requireNonNull(later.seenFrom(frame)).node();
    return first != second && (first.endsBefore(second) || first.isWithin(second));
  }

  /** Whether one value precedes another and lies in no branch that the other is outside of. */
  public static boolean dominates(Value earlier, Value later) {
    Value inner = earlier;
    for (Value around : earlier.surroundings()) {
      if (later.isWithin(around)) {
        return precedes(earlier, later) && (!isBranch(inner, around) || later.isWithin(inner));
      }
      if (isBranch(inner, around)) {
        return false;
      }
      inner = around;
    }
    return false;
  }

  private static boolean isBranch(Value inner, Value around) {
    boolean forks = around.is(Kind.IF) || around.is(Kind.CONDITIONAL) || around.is(Kind.SWITCH);
    return inner.is(Kind.CATCH) || (forks && !around.child(0).equals(inner));
  }

  /** The innermost frame that both values lie in or below. They must have the same root. */
  public static Frame common(Value first, Value second) {
    Frame frame = first.frame();
    while (!second.frame().isWithin(frame)) {
      frame = Objects.requireNonNull(frame.caller()).frame();
    }
    return frame;
  }

  /** A value's node and the calls that lead to it from a frame, innermost first. */
  public static List<Node> route(Value value, Frame top) {
    List<Node> nodes = new ArrayList<>(List.of(value.node()));
    for (Value at = value; !at.frame().equals(top); nodes.add(at.node())) {
      at = Objects.requireNonNull(at.frame().caller());
    }
    return nodes;
  }
}

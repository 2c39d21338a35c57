package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.Values;
import java.util.List;

/** Finds the cases and branches that the constant which a caller passes does not select. */
final class DeadCases {
  private DeadCases() {}

  static boolean hold(Value result) {
    for (Value around = result.parent(); around != null; around = around.parent()) {
      if (around.is(Kind.IF) && isInDeadBranch(result, around)) {
        return true;
      }
      Value choice = around.is(Kind.CASE) ? around.parent() : null;
      Object selector = choice == null ? null : choice.child(0).constant();
      if (choice != null && selector != null && isPassedOver(choice, around, selector)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether a value lies in the branch of an {@code if} or a {@code ?:} that a flag from the caller
   * rules out.
   */
  static boolean isInDeadBranch(Value value, Value fork) {
    Value test = fork.child(0);
    boolean negated = test.is(Kind.UNARY);
    Value flag = negated ? test.child(0) : test;
    return flag.frame().caller() != null
        && Heap.isHandedIn(flag)
        && flag.constant() instanceof Boolean given
        && value.isWithin(fork.child(given != negated ? 2 : 1));
  }

  /** A case may also be entered from the one before it, unless that ends in a jump. */
  private static boolean isPassedOver(Value choice, Value entry, Object selector) {
    List<Value> cases = choice.children();
    for (int i = cases.indexOf(entry); i > 0; i--) {
      List<Value> labels = Values.of(choice.frame(), cases.get(i).node().allButLast());
      if (labels.isEmpty() || labels.stream().anyMatch(label -> maySelect(label, selector))) {
        return false;
      } else if (i > 1 && endsInJump(cases.get(i - 1).node().last())) {
        break;
      }
    }
    return true;
  }

  private static boolean maySelect(Value label, Object selector) {
    if (selector instanceof Symbol constant) {
      return label.is(Kind.VARIABLE) || label.name().equals(constant.name());
    }
    Object named = label.constant();
    return named == null || named.getClass() != selector.getClass() || named.equals(selector);
  }

  private static boolean endsInJump(Node body) {
    Node last = body.is(Kind.BLOCK) && !body.children().isEmpty() ? body.last() : body;
    return last.is(Kind.RETURN)
        || last.is(Kind.BREAK)
        || last.is(Kind.THROW)
        || last.is(Kind.YIELD);
  }
}

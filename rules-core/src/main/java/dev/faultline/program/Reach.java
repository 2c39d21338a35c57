package dev.faultline.program;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds what a piece of code can reach through calls, lambdas and events. Keep one instance per
 * question: it remembers which methods lead nowhere.
 */
public final class Reach {
  private static final int MAX_FRAMES = 4000;

  private final Predicate<Value> wanted;
  private final Predicate<Value> follow;
  private final Set<Method> barren = new HashSet<>();

  /**
   * Both tests must depend on the code alone, not on the frame.
   *
   * @param wanted tests every expression and statement. A wanted call is not entered
   * @param follow whether to enter a call that is not wanted
   */
  public Reach(Predicate<Value> wanted, Predicate<Value> follow) {
    this.wanted = wanted;
    this.follow = follow;
  }

  public Reach(Predicate<Value> wanted) {
    this(wanted, call -> true);
  }

  /**
   * The wanted values in or below a statement or expression, in evaluation order, each in its
   * frame.
   */
  public List<Value> from(Value region) {
    Walk walk = new Walk(region);
    List<Node> nodes = region.node().subtree();
    walk.visit(region.is(Kind.LAMBDA) ? List.of() : nodes, region.frame());
    return walk.found;
  }

  public List<Value> from(Frame frame) {
    return from(frame.body());
  }

  private final class Walk {
    final List<Value> found = new ArrayList<>();
    final Value start;
    int frames;

    Walk(Value start) {
      this.start = start;
    }

    /** Returns whether the code is sure to lead nowhere in any other frame too. */
    boolean visit(List<Node> nodes, Frame frame) {
      boolean nothing = true;
      for (Node node : nodes) {
        Value value = frame.at(node);
        if (wanted.test(value)) {
          found.add(value);
          nothing = false;
        } else if (value.isCall() && follow.test(value)) {
          nothing &= enter(value);
        }
      }
      return nothing;
    }

    private boolean enter(Value call) {
      boolean nothing = call.frame().depth() < Dispatch.MAX_DEPTH && !isNarrowed(call);
      for (Frame callee : call.callees()) {
        if (callee.method().isGenerated()
            || (barren.contains(callee.method()) && !passesCode(call))) {
          continue;
        }
        if (++frames > MAX_FRAMES) {
          start.program().limitReached(start, "it leads to more than " + MAX_FRAMES + " calls");
          return false;
        }
        if (visit(callee.method().nodes(), callee)) {
          barren.add(callee.method());
        } else {
          nothing = false;
        }
      }
      return nothing;
    }

    private boolean isNarrowed(Value call) {
      Method method = call.method();
      return method != null
          && !method.isGenerated()
          && call.frame().caller() != null
          && call.callees().size() < call.frame().method().frame().at(call.node()).callees().size();
    }

    private boolean passesCode(Value call) {
      return Stream.concat(call.arguments().stream(), Stream.ofNullable(call.receiver()))
          .anyMatch(
              operand ->
                  operand.is(Kind.LAMBDA)
                      || operand.node().declaration() != null
                      || (!operand.is(Kind.LITERAL)
                          && mayBeCode(operand.type())
                          && operand.origins().stream()
                              .anyMatch(origin -> origin.is(Kind.LAMBDA) || origin.is(Kind.NEW))));
    }

    private boolean mayBeCode(Type type) {
      return start.program().is(type, "function-type")
          || (type.source() != null && type.source().isAbstract());
    }
  }
}

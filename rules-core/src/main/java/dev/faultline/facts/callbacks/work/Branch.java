package dev.faultline.facts.callbacks.work;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code if} whose condition a test is, or is a part of. Its shape can spare a run. */
record Branch(Value statement, Value test) {
  private static final Set<Kind> JUMPS =
      Set.of(Kind.RETURN, Kind.THROW, Kind.BREAK, Kind.CONTINUE, Kind.YIELD);

  static @Nullable Branch of(Value test) {
    Value condition = test;
    Value outer = test.parent();
    while (outer != null && isLogical(outer)) {
      condition = outer;
      outer = outer.parent();
    }
    return outer != null && outer.is(Kind.IF) && outer.child(0).equals(condition)
        ? new Branch(outer, test)
        : null;
  }

  /** The part that cannot run if the test has an outcome; null if both still can. */
  @Nullable Value skippedIf(boolean outcome) {
    boolean holds = outcome;
    for (Value outer = test.parent(); outer != null && isLogical(outer); outer = outer.parent()) {
      if (outer.is(Kind.UNARY)) {
        holds = !holds;
      } else if (holds != outer.name().equals("||")) {
        return null;
      }
    }
    return statement.child(holds ? 2 : 1);
  }

  /** Whether it neither jumps nor assigns, so that the code after it runs the same either way. */
  boolean isSelfContained() {
    List<Node> nodes = statement.node().subtree();
    return nodes.stream()
        .map(statement.frame()::at)
        .noneMatch(
            each -> JUMPS.contains(each.kind()) || each.is(Kind.ASSIGN) || throwsItself(each));
  }

  /** Whether all it does is to leave without a result, so that passing it stops nothing. */
  boolean onlyLeaves() {
    Node body = statement.node().child(1);
    Node last = body.is(Kind.BLOCK) && !body.children().isEmpty() ? body.last() : body;
    return statement.child(2).is(Kind.NONE)
        && (last.is(Kind.THROW) || (last.is(Kind.RETURN) && last.child(0).is(Kind.NONE)));
  }

  private static boolean throwsItself(Value call) {
    Method method = call.method();
    return call.is("requires")
        || (method != null && method.hasBody() && !method.frame().values(Kind.THROW).isEmpty());
  }

  private static boolean isLogical(Value value) {
    return value.is(Kind.UNARY)
        ? value.name().equals("!")
        : value.is(Kind.BINARY) && (value.name().equals("&&") || value.name().equals("||"));
  }
}

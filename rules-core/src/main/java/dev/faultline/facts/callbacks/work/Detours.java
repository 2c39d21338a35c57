package dev.faultline.facts.callbacks.work;

import dev.faultline.facts.callbacks.storage.Transactions;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Instance;
import dev.faultline.program.Method;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The paths that code keeps for having no transaction. They serve tests and other callers, and a
 * callback that has one never takes them.
 */
final class Detours {
  private final Transactions transactions;
  private final Map<Method, List<Value>> questions = new HashMap<>();
  private final Map<Frame, Run> runs = new HashMap<>();

  Detours(Transactions transactions) {
    this.transactions = transactions;
  }

  /** Whether the route to a site takes none of them. */
  boolean avoidsAll(Value site) {
    for (Value at = site; at != null; at = at.frame().caller()) {
      if (at.isCall()
          && !questionsIn(at.frame().method()).isEmpty()
          && !runs.computeIfAbsent(at.frame(), this::run).reaches(at)) {
        return false;
      }
    }
    return true;
  }

  private List<Value> questionsIn(Method method) {
    return questions.computeIfAbsent(
        method,
        key ->
            method.frame().values().stream()
                .filter(value -> value.is("transaction-active") || isComparedRunner(value))
                .toList());
  }

  private static boolean isComparedRunner(Value value) {
    Value use = value.parent();
    return use != null
        && use.is(Kind.BINARY)
        && value.field() != null
        && value.program().is(value.type(), "transaction-runner");
  }

  private Run run(Frame frame) {
    Scenario scenario = new Scenario().helperDepth(0);
    for (Value question : questionsIn(frame.method())) {
      Value here = frame.at(question.node());
      if (!here.is("transaction-active")) {
        scenario.assume(here, Instance.of(here.type()));
      } else if (transactions.scopeOf(here).transaction() != null) {
        scenario.assume(here, true);
      }
    }
    return scenario.run(frame);
  }
}

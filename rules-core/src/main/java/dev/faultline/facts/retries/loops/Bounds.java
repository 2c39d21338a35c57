package dev.faultline.facts.retries.loops;

import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.paths.Pipelines;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Works out what ends a loop or a recursion whose attempts all fail. */
final class Bounds {
  private static final int MAX_LOOP_ROUNDS = 101;

  /** Each round of a recursion deepens the stack, and a flag ends its rounds early anyway. */
  private static final int FEW_ROUNDS = 12;

  private final Cycle cycle;
  private final ReplyReads reply;

  Bounds(Cycle cycle, ReplyReads reply) {
    this.cycle = cycle;
    this.reply = reply;
  }

  /** The limit, given the experiment that shows a second attempt. */
  Limit of(Experiment twoRounds) {
    List<Value> limits = twoRounds.deciding(test -> changesWithTime(test, twoRounds.run()));
    if (limits.stream().anyMatch(test -> dependsOn(test, value -> value.is("clock")))) {
      return Limit.DEADLINE;
    } else if (cycle.isStream() || (cycle.source() != null && limits.isEmpty())) {
      return elements();
    } else if (!limits.stream().allMatch(twoRounds.run()::decided)) {
      return Limit.UNKNOWN;
    }
    int rounds = cycle.isLoop() && !limits.isEmpty() ? MAX_LOOP_ROUNDS : FEW_ROUNDS;
    Run run =
        twoRounds
            .varied(scenario -> scenario.repeating(cycle.region(), reply.sending.call(), rounds))
            .run();
    if (!run.wasCutShort()) {
      return Limit.of(run.attempts());
    } else if (limits.isEmpty()) {
      return run.tests().stream().anyMatch(test -> mayEndSomeRounds(test, run))
          ? Limit.UNKNOWN
          : Limit.NONE;
    }
    boolean fixed = limits.stream().allMatch(run::decided) && cycle.source() == null;
    if (fixed && run.cameToRest() && limits.stream().allMatch(test -> standsStill(test, run))) {
      return Limit.NONE;
    }
    return fixed ? new Limit(Limit.Bound.AT_LEAST, run.attempts()) : Limit.UNKNOWN;
  }

  /**
   * A local counter that this failure does not step. A field may be stepped by code that was not
   * run.
   */
  private boolean standsStill(Value test, Run run) {
    return run.mayComeOut(test, true) != run.mayComeOut(test, false)
        && !dependsOn(test, value -> value.field() != null && cycle.counts(value));
  }

  private boolean dependsOn(Value test, Predicate<Value> source) {
    return Flows.dependsLocally(test, source, reply.sending.calls());
  }

  /** Where the way round forks, each branch may have a limit of its own that decides only there. */
  private boolean mayEndSomeRounds(Value test, Run run) {
    Value branch = test.parent();
    return branch != null
        && branch.is(Kind.IF)
        && branch.frame().equals(cycle.region().frame())
        && branch.node().subtree().stream()
            .anyMatch(node -> node.is(Kind.BREAK) || node.is(Kind.RETURN) || node.is(Kind.THROW))
        && cycle.repeats(test)
        && changesWithTime(test, run);
  }

  /** A loop over a fixed list, such as one of delays, makes one attempt for each element. */
  private Limit elements() {
    for (Value stage : cycle.isStream() ? Pipelines.stagesOf(cycle.region()) : List.<Value>of()) {
      if (stage.name().equals("limit")
          && stage.arguments().get(0).constant() instanceof Long most) {
        return Limit.of(most);
      }
    }
    Value source = cycle.source();
    if (source == null) {
      return Limit.UNKNOWN;
    }
    Model range = source.model("counts-up");
    if (range != null
        && source.arguments().size() == 2
        && source.arguments().get(0).constant() instanceof Long from
        && source.arguments().get(1).constant() instanceof Long to) {
      return Limit.of(to - from + (range.flag("inclusive") ? 1 : 0));
    }
    List<Value> origins = source.origins();
    return origins.size() == 1 && origins.get(0).is(Kind.ARRAY)
        ? Limit.of(origins.get(0).children().size())
        : Limit.UNKNOWN;
  }

  /** A flag such as {@code running} ends the program's work, not a series of attempts. */
  private boolean changesWithTime(Value test, Run run) {
    return dependsOn(
            test,
            value ->
                value.is("clock")
                    || cycle.counts(value)
                    || cycle.isCopiedOn(value)
                    || (keepsState(value) && !measuresUntouched(value, run)))
        && !(reply.informs(test) && Comparisons.equated(test).stream().anyMatch(reply::informs));
  }

  /** Whether a library's object is asked in each round, as an iterator or a retry budget is. */
  private boolean keepsState(Value call) {
    Value receiver = call.receiver();
    return receiver != null
        && call.frame().depth() <= cycle.region().frame().depth() + 1
        && call.callees().isEmpty()
        && cycle.repeats(call)
        && call.field() == null
        && (measures(call) || !call.is("computes"))
        && Stream.of("same", "derives", "interrupt-test", "flag-read", "http-response")
            .noneMatch(call::is)
        && !reply.informs(receiver)
        && !Flows.dependsLocally(reply.sending.call(), call::equals)
        && !reply.sending.calls().contains(call);
  }

  /** Whether a call takes the size of a collection that no round does anything else with. */
  private boolean measuresUntouched(Value call, Run run) {
    Value collection = call.receiver();
    return collection != null
        && measures(call)
        && run.reached().stream()
            .filter(step -> step.isCall() && cycle.repeats(step) && !measures(step))
            .filter(step -> cycle.turns().stream().noneMatch(turn -> turn.isWithin(step)))
            .flatMap(step -> Comparisons.operands(step).stream())
            .noneMatch(operand -> isSame(operand, collection));
  }

  private static boolean measures(Value call) {
    return call.is("reads-size") || call.is("tests-empty");
  }

  private static boolean isSame(Value operand, Value collection) {
    return operand.type().name().equals(collection.type().name())
        && ((collection.field() != null && operand.field() == collection.field())
            || !Collections.disjoint(operand.origins(), collection.origins()));
  }
}

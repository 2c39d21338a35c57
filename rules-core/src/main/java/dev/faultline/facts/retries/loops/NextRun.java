package dev.faultline.facts.retries.loops;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.RetrySite;
import dev.faultline.facts.retries.simulation.BetweenAttempts;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import java.util.List;
import java.util.Objects;

/** A request that a scheduled task sends in each run until it has succeeded. */
final class NextRun extends HandWrittenRetry {
  private final Value body;
  private final List<Value> ends;
  private final boolean endsOnFailure;

  /** {@code ends} are the steps after which no later run sends the request. */
  NextRun(ReplyReads reply, Value body, List<Value> ends, boolean endsOnFailure) {
    super(
        reply,
        new RetrySite(
            Objects.requireNonNull(reply.sending.call().seenFrom(body.frame())).place(),
            "the task's next run"),
        body.frame());
    this.body = body;
    this.ends = ends;
    this.endsOnFailure = endsOnFailure;
  }

  @Override
  public boolean runsAgain(Value value) {
    return value.isWithin(body);
  }

  @Override
  Experiment secondAttempt(OutcomeSimulation trial) {
    return new Experiment(
        () -> trial.scenario(handlers).endingAt(ends),
        body,
        run ->
            run.exits().stream()
                .anyMatch(
                    exit ->
                        !(exit.thrown() && endsOnFailure)
                            && exit.mayFollow().contains(reply.sending.call())));
  }

  @Override
  boolean liesBetween(Value step) {
    return step.isWithin(body);
  }

  @Override
  Answer waits(BetweenAttempts between) {
    return Answer.YES;
  }

  @Override
  Limit limit(Experiment secondAttempt) {
    return Limit.UNKNOWN;
  }

  @Override
  boolean goesToOtherHost() {
    return false;
  }

  @Override
  boolean resendsAfter(Value wait, Run run) {
    return false;
  }
}

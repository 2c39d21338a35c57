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
import java.util.function.Predicate;

/** A request whose item, once it has failed, is put where it will be sent from again. */
class Requeue extends HandWrittenRetry {
  private final Value region;
  private final Predicate<Run> keepsItem;

  /** {@code region} is a loop over the items, or the body of a method that sends one. */
  Requeue(ReplyReads reply, Value region, RetrySite site, Predicate<Run> keepsItem) {
    super(reply, site, region.frame());
    this.region = region;
    this.keepsItem = keepsItem;
  }

  @Override
  public boolean runsAgain(Value value) {
    return region.kind().isLoop() ? Cycle.ofLoop(region).repeats(value) : value.isWithin(region);
  }

  @Override
  Experiment secondAttempt(OutcomeSimulation trial) {
    return new Experiment(
        () ->
            region.kind().isLoop()
                ? trial.scenario(handlers).repeating(region, reply.sending.call(), 1)
                : trial.scenario(handlers),
        region,
        keepsItem);
  }

  @Override
  boolean liesBetween(Value step) {
    return step.isWithin(region);
  }

  /** Other jobs come first, or the queue holds this one back. */
  @Override
  Answer waits(BetweenAttempts between) {
    return between.waits() == Answer.YES ? Answer.YES : Answer.UNKNOWN;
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

package dev.faultline.facts.retries.loops;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.RetrySite;
import dev.faultline.facts.retries.simulation.BetweenAttempts;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import java.util.Collections;
import java.util.List;

/** A request whose job, once it has failed, is put back into the queue that a loop works off. */
final class Requeue extends HandWrittenRetry {
  private final Cycle cycle;
  private final Value take;

  /** {@code take} is the call that gives the loop its next job. */
  Requeue(ReplyReads reply, Cycle cycle, Value take) {
    super(reply, new RetrySite(cycle.place(), "the work queue"), cycle.region().frame());
    this.cycle = cycle;
    this.take = take;
  }

  /** The calls by which a loop takes jobs out of a collection that can be added to. */
  static List<Value> takesIn(Cycle cycle) {
    return cycle.region().subtree().stream()
        .filter(
            call ->
                call.is("takes-next")
                    && cycle.repeats(call)
                    && call.program().isSubtype(call.ownerType(), "java.util.Collection"))
        .toList();
  }

  boolean isRetry() {
    return stopsAfterSuccess() && mayResend();
  }

  @Override
  public boolean runsAgain(Value value) {
    return cycle.repeats(value);
  }

  @Override
  Experiment secondAttempt(OutcomeSimulation trial) {
    Value request = reply.sending.call();
    return new Experiment(
        () -> trial.scenario(handlers).repeating(cycle.region(), request, 1),
        cycle.region(),
        run -> run.reachedAfter(request).stream().anyMatch(this::putsJobBack));
  }

  private boolean putsJobBack(Value call) {
    Model store = call.model("stores");
    Value queue = take.receiver();
    Value target = call.receiver();
    return store != null
        && queue != null
        && target != null
        && ((queue.field() != null && queue.field() == target.field())
            || !Collections.disjoint(queue.origins(), target.origins()))
        && call.select(store.listOr("value", "0")).stream()
            .anyMatch(job -> job.dependsOn(take::equals) || isOfRunningClass(job));
  }

  @Override
  boolean liesBetween(Value step) {
    return cycle.repeats(step);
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

  /** Whether a job is a new one of the class whose code sends the request. */
  private boolean isOfRunningClass(Value job) {
    return job.is(Kind.NEW)
        && reply.sending.call().surroundings().stream()
            .anyMatch(
                around ->
                    around.frame().method().owner() == job.type().source()
                        && cycle.repeats(around));
  }
}

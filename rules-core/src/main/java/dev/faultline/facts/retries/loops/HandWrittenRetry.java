package dev.faultline.facts.retries.loops;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.RetryInCode;
import dev.faultline.facts.retries.RetrySite;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.simulation.BetweenAttempts;
import dev.faultline.facts.retries.simulation.Distinctions;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.FailureHandlers;
import dev.faultline.facts.retries.simulation.Forks;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** What a loop, a recursion and a second call share: the outcome is played through the code. */
abstract class HandWrittenRetry extends RetryInCode {
  final FailureHandlers handlers;
  private final Map<Outcome, Experiment> experiments = new EnumMap<>(Outcome.class);
  private final Map<Outcome, Reaction> reactions = new EnumMap<>(Outcome.class);

  /** Most outcomes take the same way through the code, which then needs one closer look. */
  private final Map<Experiment.Way, Reaction> byPath = new HashMap<>();

  private final List<Played> played = new ArrayList<>();
  private final Map<Experiment, BetweenAttempts> betweens = new HashMap<>();

  private record Played(
      OutcomeSimulation trial, Experiment experiment, Distinctions distinctions) {}

  HandWrittenRetry(ReplyReads reply, RetrySite handover, Frame retried) {
    super(reply, handover, retried);
    this.handlers =
        new FailureHandlers(
            reply.sending.call(), Senders.in(reply.observations).graph::leadsToSite);
  }

  /** The experiment that asks whether a second attempt follows. */
  abstract Experiment secondAttempt(OutcomeSimulation trial);

  abstract boolean liesBetween(Value step);

  abstract Limit limit(Experiment secondAttempt);

  abstract boolean goesToOtherHost();

  /** Whether the next attempt follows one of these waits in a run. */
  abstract boolean resendsAfter(Value wait, Run run);

  @Override
  public Reaction after(Outcome outcome) {
    return reactions.computeIfAbsent(outcome, this::react);
  }

  Answer waits(BetweenAttempts between) {
    return between.waits();
  }

  @Override
  public List<Gap> gaps() {
    return played.stream()
        .flatMap(each -> each.experiment().openTests().stream())
        .filter(reply::informs)
        .limit(1)
        .map(
            test ->
                Objects.requireNonNullElse(
                    test.gap(), Gap.unknownValue(test, "how this test of the answer comes out")))
        .toList();
  }

  /** Whether the request goes out again after some failure, and not after a success. */
  boolean isRetry() {
    return stopsAfterSuccess() && mayResend();
  }

  boolean stopsAfterSuccess() {
    Experiment success = experiment(Outcome.SUCCESS);
    return !success.happens() || !success.withoutGuardedThrows(reply.sending.call()).happens();
  }

  boolean mayResend() {
    return Arrays.stream(Outcome.values())
        .anyMatch(outcome -> outcome != Outcome.SUCCESS && experiment(outcome).happens());
  }

  /** The tests that the scenario of a failed request leaves open. */
  List<Value> openTests() {
    return Stream.of(Outcome.READ_TIMEOUT, Outcome.UNAVAILABLE)
        .map(this::experiment)
        .flatMap(each -> each.openTests().stream().filter(each::isNearStart))
        .toList();
  }

  /**
   * The tests of a successful answer that are left open, if that was played and another round may
   * follow it.
   */
  List<Value> openTestsOfSuccess() {
    if (!goesOnAfterSuccess()) {
      return List.of();
    }
    Experiment success = experiment(Outcome.SUCCESS);
    return success.openTests().stream()
        .filter(test -> success.isNearStart(test) && reply.informs(test))
        .toList();
  }

  /** Whether a success was played, and another round may follow it. */
  boolean goesOnAfterSuccess() {
    Experiment success = experiments.get(Outcome.SUCCESS);
    return success != null && success.happens();
  }

  final Experiment experiment(Outcome outcome) {
    if (experiments.isEmpty()) {
      experiments.put(
          Outcome.SUCCESS,
          reply.succeeding(() -> secondAttempt(new OutcomeSimulation(reply, Outcome.SUCCESS))));
    }
    return experiments.computeIfAbsent(outcome, key -> play(new OutcomeSimulation(reply, outcome)));
  }

  /** Runs a trial, unless the code cannot tell it from one that has been run. */
  private Experiment play(OutcomeSimulation trial) {

    for (Played earlier : played) {
      if (!earlier.distinctions().separate(earlier.trial(), trial)) {
        return earlier.experiment();
      }
    }
    Experiment experiment = secondAttempt(trial);
    played.add(new Played(trial, experiment, new Distinctions(reply, experiment.run())));
    return experiment;
  }

  private Reaction react(Outcome outcome) {
    Experiment experiment = experiment(outcome);
    if (!experiment.happens()) {
      return Reaction.GIVES_UP;
    } else if (outcome == Outcome.SUCCESS) {
      Experiment unchecked = experiment.withoutGuardedThrows(reply.sending.call());
      return unchecked.happens()
          ? Reaction.only(unchecked.hangsOn(reply) ? Answer.UNKNOWN : Answer.YES)
          : Reaction.GIVES_UP;
    }
    Reaction reaction = byPath.computeIfAbsent(experiment.path(), path -> lookCloser(experiment));
    return outcome == Outcome.TOO_MANY_REQUESTS && isSingledOut(outcome)
        ? reaction.with(Reaction.Trait.SINGLED_OUT)
        : reaction;
  }

  private Reaction lookCloser(Experiment experiment) {
    if (experiment.hangsOn(reply) || experiment.canBePreventedBy(Forks.in(experiment, reply))) {
      return Reaction.only(Answer.UNKNOWN);
    }
    BetweenAttempts between = between(experiment);
    return new Reaction(Answer.YES, limit(experiment), waits(between), Set.of())
        .with(Reaction.Trait.NEW_TOKEN, between.renewsToken())
        .with(Reaction.Trait.BLAMES_TOKEN, between.blamesToken())
        .with(Reaction.Trait.READS_STATE, !between.reads().isEmpty())
        .with(Reaction.Trait.READ_BACK, experiment.isDecidedBy(between.reads(), reply.sending))
        .with(Reaction.Trait.OTHER_HOST, goesToOtherHost())
        .with(Reaction.Trait.READS_RETRY_AFTER, between.readsRetryAfter())
        .with(Reaction.Trait.OUTLIVES_INTERRUPT, outlivesInterrupt(experiment, between));
  }

  private BetweenAttempts between(Experiment experiment) {
    return betweens.computeIfAbsent(experiment, this::findBetween);
  }

  private BetweenAttempts findBetween(Experiment experiment) {
    List<Value> steps = experiment.run().reachedAfter(reply.sending.call());
    return new BetweenAttempts(
        reply,
        steps.stream().filter(this::liesBetween).toList(),
        experiment(Outcome.SUCCESS).withoutGuardedThrows(reply.sending.call()).run().reached());
  }

  /** Whether every other error status is given up on, or handled by other code. */
  private boolean isSingledOut(Outcome outcome) {
    Set<Value> own = between(experiment(outcome)).handling();
    return Arrays.stream(Outcome.values())
        .filter(other -> other.isErrorStatus() && other != outcome)
        .map(this::experiment)
        .noneMatch(other -> other.happens() && between(other).handling().containsAll(own));
  }

  private boolean outlivesInterrupt(Experiment experiment, BetweenAttempts between) {
    return between.interruptibleWaits().stream()
        .anyMatch(
            wait -> {
              Instance interruption =
                  Instance.of(wait.program().type(InterruptedException.class.getName(), null));
              Experiment interrupted = experiment.varied(each -> each.failing(wait, interruption));
              boolean restored =
                  interrupted.run().reachedAfter(wait).stream()
                      .anyMatch(step -> step.is("interrupts"));
              Experiment flagged =
                  interrupted.varied(
                      each -> each.assume(value -> value.is("interrupt-test") ? restored : null));
              return flagged.happens() && resendsAfter(wait, flagged.run());
            });
  }
}

package dev.faultline.facts.retries.libraries;

import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Hosts;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.RetryInCode;
import dev.faultline.facts.retries.RetrySite;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.facts.retries.failures.RequestFailures;
import dev.faultline.facts.retries.simulation.BetweenAttempts;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Possible;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request in code that a library runs again by a {@link Policy}. */
final class LibraryRetry extends RetryInCode {
  private final Policy policy;
  private final Retried code;

  private @Nullable Run afterSuccess;
  private final Map<Outcome, Experiment> experiments = new EnumMap<>(Outcome.class);

  /**
   * The code that is run again.
   *
   * @param region a function's body, or the expression that makes a reactive source
   * @param operators the calls that such a source passes through on its way to the retry
   */
  record Retried(Value region, List<Value> operators) {
    /** Whether a call is made again, or makes something whose work is done again. */
    boolean repeats(Value call) {
      return runsAgain(call) || call.program().is(call.type(), "lazy-type");
    }

    /** A reactive source is built once. Only the functions in it run again. */
    boolean runsAgain(Value value) {
      if (region.equals(region.frame().body())) {
        return value.isWithin(region);
      }
      return value.isWithin(region)
          && Stream.concat(Stream.of(value), value.surroundings().stream())
              .map(Value::frame)
              .takeWhile(frame -> !frame.equals(region.frame()))
              .anyMatch(
                  frame ->
                      frame.caller() != null
                          && frame.entry() == Frame.Entry.CALLBACK
                          && !frame.caller().is("http-part"));
    }
  }

  LibraryRetry(ReplyReads reply, Policy policy, Retried code, RetrySite handover) {
    super(reply, handover, code.region().frame());
    this.policy = policy;
    this.code = code;
  }

  @Override
  public boolean runsAgain(Value value) {
    return code.runsAgain(value);
  }

  @Override
  public boolean countsAttempts(Value value) {
    return value.is("attempt-number");
  }

  @Override
  public List<Gap> gaps() {
    return new RequestFailures(reply)
        .unexplained(policy.retryOn.types)
        .map(type -> new Gap(place(), Gap.Reason.UNKNOWN_EXCEPTION, type.name()))
        .toList();
  }

  @Override
  public Reaction after(Outcome outcome) {
    Answer resends = resends(outcome);
    if (resends != Answer.YES || outcome == Outcome.SUCCESS) {
      return Reaction.only(resends);
    }
    BetweenAttempts between = between(outcome);
    Answer waits = (policy.isSeen ? policy.waits : Answer.UNKNOWN).or(between.waits());
    return new Reaction(resends, policy.limit(), waits, Set.of())
        .with(Reaction.Trait.NEW_TOKEN, outcome.rejectsToken() && between.renewsToken())
        .with(Reaction.Trait.READS_STATE, !between.reads().isEmpty())
        .with(Reaction.Trait.READ_BACK, readsBack(between))
        .with(Reaction.Trait.OTHER_HOST, picksHost())
        .with(
            Reaction.Trait.SINGLED_OUT,
            outcome == Outcome.TOO_MANY_REQUESTS && isOnlyStatus(outcome))
        .with(
            Reaction.Trait.READS_RETRY_AFTER,
            outcome == Outcome.TOO_MANY_REQUESTS && between.readsRetryAfter());
  }

  private Answer resends(Outcome outcome) {
    Experiment experiment = experiment(outcome);
    if (policy.limit().isOneAttempt()) {
      return Answer.NO;
    } else if (!experiment.happens()) {
      // One outcome stands for the failures that no model knows.
      boolean mayBeThrown =
          outcome == Outcome.NO_RESPONSE
              && exits(experiment.run()).anyMatch(Run.Exit::thrown)
              && !gaps().isEmpty();
      return mayBeThrown ? Answer.UNKNOWN : Answer.NO;
    }
    OutcomeSimulation trial = new OutcomeSimulation(reply, outcome);
    // A success is repeated only by a test of the result. What is thrown later is a failure.
    Answer any =
        outcome == Outcome.SUCCESS
            ? exits(experiment.run())
                .filter(exit -> !exit.thrown())
                .map(exit -> policy.retries(exit, trial))
                .reduce(Answer.NO, Answer::or)
            : retries(experiment.run(), trial);
    return any == Answer.YES && experiment.hangsOn(reply) ? Answer.UNKNOWN : any;
  }

  private Experiment experiment(Outcome outcome) {
    if (experiments.isEmpty()) {
      experiments.put(Outcome.SUCCESS, reply.succeeding(() -> play(Outcome.SUCCESS)));
    }
    return experiments.computeIfAbsent(outcome, this::play);
  }

  private Experiment play(Outcome outcome) {
    OutcomeSimulation trial = new OutcomeSimulation(reply, outcome);
    return new Experiment(
        () -> raising(trial.scenario()), code.region(), run -> retries(run, trial) != Answer.NO);
  }

  /** A function of a reactive source fails by returning an error, which here becomes a throw. */
  private Scenario raising(Scenario scenario) {
    for (Value operator : code.operators()) {
      boolean onValue = operator.is("feeds") || reply.sending.calls().contains(operator);
      for (Frame function : onValue ? operator.callees() : List.<Frame>of()) {
        function.returns().stream()
            .flatMap(returned -> returned.origins().stream())
            .filter(origin -> origin.is("raises"))
            .forEach(
                error ->
                    scenario.failing(
                        error,
                        Instance.of(
                            error.arguments().stream()
                                .findFirst()
                                .map(Value::type)
                                .orElse(Type.UNKNOWN))));
      }
    }
    return scenario;
  }

  private Answer retries(Run run, OutcomeSimulation trial) {
    return exits(run)
        .filter(exit -> !isUnrelated(exit, trial))
        .map(exit -> exit.thrown() ? passedOn(exit, trial) : policy.retries(exit, trial))
        .reduce(Answer.NO, Answer::or);
  }

  /**
   * A later step of a reactive chain that can also fail after a success says nothing of this
   * outcome.
   */
  private boolean isUnrelated(Run.Exit exit, OutcomeSimulation trial) {
    if (!exit.thrown() || code.operators().isEmpty() || trial.outcome == Outcome.SUCCESS) {
      return false;
    }
    if (afterSuccess == null) {
      afterSuccess =
          raising(new OutcomeSimulation(reply, Outcome.SUCCESS).scenario()).run(code.region());
    }
    return exit.at().surroundings().stream().noneMatch(around -> around.is(Kind.CATCH))
        && exits(afterSuccess).anyMatch(other -> other.thrown() && other.at().equals(exit.at()));
  }

  private Stream<Run.Exit> exits(Run run) {
    return run.exits().stream().filter(exit -> exit.mayFollow().contains(reply.sending.call()));
  }

  /** An operator between the request and the retry may replace or swallow the failure. */
  private Answer passedOn(Run.Exit exit, OutcomeSimulation trial) {
    Run.Exit current = exit;
    for (Value operator : code.operators()) {
      Model deadline = operator.model("reactive-deadline");
      if (deadline != null
          && deadline.text("throws") != null
          && trial.outcome == Outcome.READ_TIMEOUT) {
        Instance timeout = Instance.of(Type.of(deadline.text("throws", "")));
        current = new Run.Exit(operator, true, Possible.of(timeout), current.mayFollow());
      }
      Model handler = operator.model("handles-failure");
      if (handler == null || !reply.sending.call().mayPrecede(operator)) {
        continue;
      }
      Policy filter = new Policy();
      filter.byDefault.add(Type.of(Throwable.class.getName()));
      operator.arguments().stream()
          .limit(operator.arguments().size() - 1L)
          .forEach(filter.retryOn::add);
      Answer handled = filter.retries(current, trial);
      Instance replacement = RequestFailures.madeBy(operator);
      if (handled == Answer.UNKNOWN
          || (handled == Answer.YES && (replacement == null || !replacement.type().isKnown()))) {
        return handled == Answer.YES && replacement == null && !handler.flag("maps")
            ? Answer.NO
            : Answer.UNKNOWN;
      } else if (handled == Answer.YES && replacement != null) {
        current = new Run.Exit(operator, true, Possible.of(replacement), current.mayFollow());
      }
    }
    return policy.retries(current, trial);
  }

  /** The next attempt runs the code from its start, so all of that lies between two requests. */
  private BetweenAttempts between(Outcome outcome) {
    List<Value> steps = new ArrayList<>(experiment(outcome).run().reached());
    steps.removeIf(step -> !code.runsAgain(step));
    Stream.concat(
            policy.hooks.stream(),
            code.operators().stream()
                .filter(each -> each.is("sees-failure"))
                .flatMap(each -> each.arguments().stream()))
        .flatMap(LibraryRetry::codeOf)
        .forEach(hook -> steps.addAll(hook.values()));
    return new BetweenAttempts(reply, steps, experiment(Outcome.SUCCESS).run().reached());
  }

  private static Stream<Frame> codeOf(Value hook) {
    Stream<Frame> methods =
        hook.lineageEverywhere().origins().stream()
            .filter(origin -> origin.is(Kind.NEW))
            .flatMap(origin -> Stream.ofNullable(origin.type().source()))
            .flatMap(type -> type.methods().stream())
            .filter(Method::hasBody)
            .map(Method::frame);
    Stream<Frame> functions = Stream.concat(hook.functions("apply").stream(), methods);
    return functions.flatMap(
        function ->
            Stream.concat(
                Stream.of(function),
                function.values(Kind.CALL).stream()
                    .filter(call -> call.method() == null)
                    .flatMap(call -> call.callees().stream())));
  }

  private boolean readsBack(BetweenAttempts between) {
    List<Value> reads = between.reads();
    Value request = reply.sending.call();
    return !reads.isEmpty()
        && new Experiment(
                new OutcomeSimulation(reply, Outcome.SUCCESS)::scenario,
                code.region(),
                run -> run.reaches(request))
            .isDecidedBy(reads, reply.sending);
  }

  private boolean picksHost() {
    RetryWords words = RetryWords.in(reply.observations);
    Value call = reply.sending.call();
    return !Hosts.isFixed(Requests.in(reply.observations).describe(call))
        && Flows.dependsLocally(
            call,
            value ->
                value.is(Kind.CALL)
                    && (countsAttempts(value)
                        || (words.says(value.name(), "choice-word") && !value.is("fresh-value")))
                    && runsAgain(value));
  }

  private boolean isOnlyStatus(Outcome outcome) {
    Set<Value> own = between(outcome).handling();
    return Arrays.stream(Outcome.values())
        .filter(other -> other.isErrorStatus() && other != outcome && resends(other) != Answer.NO)
        .noneMatch(other -> between(other).handling().containsAll(own));
  }
}

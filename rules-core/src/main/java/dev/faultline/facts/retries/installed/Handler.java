package dev.faultline.facts.retries.installed;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.libraries.Durations;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.Sending;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays outcomes through a retry handler or strategy that the project has written itself. */
final class Handler {
  private final Observations observations;
  private final Model setting;
  private final Function<String, List<Frame>> methods;

  /**
   * Prepares to ask a handler.
   *
   * @param setting names its deciding methods, as in the role {@code client-setting}
   * @param methods gives its methods of a name
   */
  Handler(Observations observations, Model setting, Function<String, List<Frame>> methods) {
    this.observations = observations;
    this.setting = setting;
    this.methods = methods;
  }

  /** The method that decides on an outcome; null if the sources do not have it. */
  @Nullable Frame deciding(Outcome outcome) {
    String name = setting.text(outcome.isIoFailure() ? "on-failure" : "on-status");
    // Both kinds may be overloads of one name.
    boolean overloaded = Objects.equals(setting.text("on-failure"), setting.text("on-status"));
    return name == null
        ? null
        : methods.apply(name).stream()
            .filter(method -> !overloaded || takesFailure(method) == outcome.isIoFailure())
            .findFirst()
            .orElse(null);
  }

  /** What an overriding test of the request answers; null if the sources do not override it. */
  @Nullable Answer picks(@Nullable String test, GivenVerb verb) {
    return Stream.ofNullable(test)
        .flatMap(name -> methods.apply(name).stream())
        .findFirst()
        .map(
            method ->
                new Scenario()
                    .withoutOtherFailures().assume(verb).run(method).exits().stream()
                        .map(Run.Exit::value)
                        .map(
                            value ->
                                value.mayBe(true) && value.mayBe(false)
                                    ? Answer.UNKNOWN
                                    : Answer.of(value.mayBe(true)))
                        .reduce(Answer::either)
                        .orElse(Answer.UNKNOWN))
        .orElse(null);
  }

  /** Asks a method that {@link #deciding} gave, on behalf of a client of the named library. */
  Reaction reaction(Frame method, Outcome outcome, HttpCall request, String library) {
    GivenVerb verb = new GivenVerb(request.verbs());
    OutcomeSimulation trial =
        new OutcomeSimulation(observations, new Sending(List.of(request.call()), verb), outcome);
    if (setting.flag("throws-to-give-up")) {
      return ofRethrowing(method, trial, verb);
    }
    Reaction reaction = trial.seenBy(library).reaction(method);
    if (reaction.resends() != Answer.YES) {
      return reaction;
    }
    List<Frame> waiting = methods.apply(setting.text("wait-method", ""));
    return new Reaction(
            Answer.YES, reaction.limit(), reaction.waits().or(waits(waiting)), reaction.traits())
        .with(
            Reaction.Trait.READS_RETRY_AFTER,
            waiting.stream().anyMatch(Handler::readsRetryAfter) || inheritsWait(waiting));
  }

  /**
   * Such a method counts in a field and waits by itself, so only whether it can return is known.
   */
  private static Reaction ofRethrowing(Frame method, OutcomeSimulation trial, GivenVerb verb) {
    Scenario scenario = new Scenario().withoutOtherFailures().assume(verb);
    Stream.ofNullable(trial.thrown())
        .forEach(
            failure ->
                method.parameters().forEach(parameter -> scenario.given(parameter, failure)));
    Run run = scenario.run(method);
    if (run.exits().stream().allMatch(Run.Exit::thrown)) {
      return Reaction.GIVES_UP;
    }
    boolean asksMore =
        run.tests().stream()
            .filter(test -> !run.decided(test) && (test.is(Kind.CALL) || test.is(Kind.INSTANCE_OF)))
            .anyMatch(test -> test.dependsOn(method.parameters()::contains));
    boolean canGiveUp =
        run.exits().stream().anyMatch(Run.Exit::thrown)
            || run.reached().stream().anyMatch(Handler::asksAnotherPolicy);
    return new Reaction(
        asksMore ? Answer.UNKNOWN : Answer.YES,
        canGiveUp ? Limit.UNKNOWN : Limit.NONE,
        Answer.UNKNOWN,
        Set.of());
  }

  private static boolean asksAnotherPolicy(Value step) {
    return step.is(Kind.CALL) && step.name().equals(step.frame().root().method().name());
  }

  private Answer waits(List<Frame> waiting) {
    List<Value> lengths = waiting.stream().flatMap(method -> method.returns().stream()).toList();
    if (inheritsWait(waiting)) {
      return Answer.UNKNOWN;
    }
    return Answer.of(!lengths.stream().allMatch(Durations::isZero));
  }

  /** A strategy must have a method for the wait; if it does not write one, it has the library's. */
  private boolean inheritsWait(List<Frame> waiting) {
    return waiting.isEmpty() && setting.text("wait-method") != null;
  }

  private static boolean readsRetryAfter(Frame method) {
    return !new Reach(
            value ->
                value.is("http-response")
                    && value.arguments().stream()
                        .anyMatch(
                            name ->
                                "Retry-After".equalsIgnoreCase(String.valueOf(name.constant()))))
        .from(method)
        .isEmpty();
  }

  private static boolean takesFailure(Frame method) {
    return method.parameters().stream().anyMatch(Value::isThrowable);
  }
}

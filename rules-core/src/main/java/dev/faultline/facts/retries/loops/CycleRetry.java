package dev.faultline.facts.retries.loops;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Hosts;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.RetrySite;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A request in a loop or in a method that calls itself. */
class CycleRetry extends HandWrittenRetry {
  private final Cycle cycle;
  private final RetryWords words;
  private final Bounds bounds;
  private final HttpCall request;

  /**
   * Where a loop over items goes on to the next one. Only the rounds that pass none are attempts.
   */
  private final List<Value> moves;

  CycleRetry(ReplyReads reply, Cycle cycle) {
    this(reply, cycle, List.of());
  }

  CycleRetry(ReplyReads reply, Cycle cycle, List<Value> moves) {
    super(
        reply,
        RetrySite.of(cycle.region(), reply.sending.call(), cycle.place(), cycle.name()),
        cycle.region().frame());
    this.cycle = cycle;
    this.moves = moves;
    this.words = RetryWords.in(reply.observations);
    this.bounds = new Bounds(cycle, reply);
    this.request = Requests.in(reply.observations).describe(reply.sending.call());
  }

  @Override
  public boolean runsAgain(Value value) {
    return cycle.repeats(value);
  }

  @Override
  public boolean countsAttempts(Value value) {
    return (moves.isEmpty() && cycle.counts(value))
        || cycle.nextValues(value).stream()
            .anyMatch(next -> Flows.dependsLocally(next, this::isMadeAnew));
  }

  /** Whether it stops after a success, and sends the same request after a failure. */
  @Override
  boolean isRetry() {
    if (!moves.isEmpty()) {
      return super.isRetry();
    }
    // Most loops over a collection send each element, which takes no run to find out.
    if (runsOtherCodeEachRound() || (cycle.source() != null && sendsOtherItems())) {
      return false;
    }
    boolean mayStop =
        stopsAfterSuccess()
            || (isCalledRetry() && after(Outcome.SUCCESS).resends() == Answer.UNKNOWN);
    return mayStop
        && !goesRoundWithoutIt()
        && mayResend()
        && (cycle.source() != null || !sendsOtherItems());
  }

  /**
   * The test that may end the rounds after a successful write, if it cannot be worked out and a
   * caught failure brings another; or null.
   */
  @Nullable Value unknownEnd() {
    if (!goesOnAfterSuccess()
        || Exceptions.clausesAround(request.call()).stream().noneMatch(cycle::repeats)
        || Requests.in(reply.observations).intent(request) != HttpCall.Intent.WRITE) {
      return null;
    }
    Experiment success = experiment(Outcome.SUCCESS);
    Value end =
        success
            .deciding(
                test ->
                    success.isNearStart(test)
                        && cycle.repeats(test)
                        && !success.run().decided(test)
                        && Comparisons.subjectOf(test).subtree().stream()
                            .anyMatch(this::showsOutcome))
            .stream()
            .findFirst()
            .orElse(null);
    return end != null && experiment(Outcome.READ_TIMEOUT).happens() && !sendsOtherItems()
        ? end
        : null;
  }

  /**
   * Whether a value is the attempt's result, or asks an object that only a success tells something.
   */
  private boolean showsOutcome(Value value) {
    if (value.is(Kind.NAME) && value.field() == null) {
      return value.lineage().values().stream()
          .anyMatch(each -> each.is(Kind.CALL) && request.call().isWithin(each));
    }
    Value object = value.receiver();
    return value.is(Kind.CALL)
        && (request.call().isWithin(value)
            || (object != null
                && object.is(Kind.NAME)
                && experiment(Outcome.SUCCESS).run().reachedAfter(request.call()).stream()
                    .anyMatch(
                        step ->
                            step.frame().equals(value.frame())
                                && isStatement(step)
                                && !step.is("takes-out")
                                && step.receiver() != null
                                && Objects.requireNonNull(step.receiver())
                                    .name()
                                    .equals(object.name())
                                && !experiment(Outcome.READ_TIMEOUT).run().reaches(step))));
  }

  private static boolean isStatement(Value call) {
    Value use = call.parent();
    return use != null && use.is(Kind.BLOCK);
  }

  /**
   * A main loop that sends the request only in some rounds does not stop because it has succeeded.
   */
  private boolean goesRoundWithoutIt() {
    Run success = experiment(Outcome.SUCCESS).run();
    return cycle.isLoop() && success.attempts() == 0 && success.wasCutShort();
  }

  @Override
  Experiment secondAttempt(OutcomeSimulation trial) {
    Experiment whole =
        from(followsFailedTry() ? cycle.region() : cycle.region().frame().body(), trial);
    return whole.run().attempts() == 0 && followsFirstAttempt()
        ? from(cycle.region(), trial)
        : whole;
  }

  private Experiment from(Value start, OutcomeSimulation trial) {
    return new Experiment(
        () ->
            withArguments(trial.scenario(handlers))
                .watch(cycle.turns())
                .endingAt(moves)
                .repeating(cycle.region(), request.call(), 2),
        start,
        run -> run.attempts() > 1);
  }

  /** The same call before the loop is another request, which succeeds in a scenario. */
  private boolean followsFirstAttempt() {
    Value loop = cycle.region();
    Value own = Objects.requireNonNull(request.call().seenFrom(loop.frame()));
    return cycle.isLoop()
        && Senders.in(reply.observations).frames.getOrDefault(loop.frame(), Set.of()).stream()
            .anyMatch(
                call ->
                    call.node().endsBefore(loop.node())
                        && call.name().equals(own.name())
                        && !isStatement(call));
  }

  /** No other call fails in a scenario, so it would never get past a try that returns. */
  private boolean followsFailedTry() {
    Value loop = cycle.region();
    return cycle.isLoop()
        && loop.frame().values(Kind.TRY).stream()
            .filter(
                attempt ->
                    (attempt.node().endsBefore(loop.node()) && !attempt.isWithin(loop))
                        || (loop.isWithin(attempt) && !loop.isWithin(attempt.child(0))))
            .anyMatch(
                attempt ->
                    loop.isWithin(attempt)
                        || attempt.child(0).children().stream()
                            .anyMatch(statement -> statement.is(Kind.RETURN)));
  }

  /** A parameter that is counted down has no one value, but it starts at what the caller passes. */
  private Scenario withArguments(Scenario scenario) {
    for (Value parameter : cycle.region().frame().parameters()) {
      Object start =
          Cycle.isNumber(parameter) || parameter.type().isBoolean() ? parameter.constant() : null;
      if (start != null) {
        scenario.given(parameter, start);
      }
    }
    return scenario;
  }

  @Override
  boolean liesBetween(Value step) {
    return cycle.repeats(step);
  }

  @Override
  Limit limit(Experiment secondAttempt) {
    // What the loop counts may be the attempts of all items together.
    return moves.isEmpty() ? bounds.of(secondAttempt) : Limit.UNKNOWN;
  }

  @Override
  boolean resendsAfter(Value wait, Run run) {
    return run.reachesAfter(wait, request.call());
  }

  @Override
  boolean goesToOtherHost() {
    return moves.isEmpty()
        && !Hosts.isFixed(request)
        && Flows.dependsLocally(
            request.call(), value -> cycle.takesElement(value) || picksHost(value));
  }

  private boolean picksHost(Value value) {
    if (value.is(Kind.ASSIGN)) {
      return cycle.repeats(value)
          && words.says(value.child(0).name(), "host-word")
          && isConditional(value);
    } else if (value.is(Kind.CALL)) {
      return cycle.repeats(value)
          && value.frame().depth() <= cycle.region().frame().depth() + 1
          && words.says(value.name(), "choice-word")
          && !value.is("fresh-value");
    }
    return value.is(Kind.PARAMETER)
        && words.says(value.name(), "host-word")
        && !cycle.nextValues(value).isEmpty();
  }

  /** An assignment that every round makes before it sends only builds the URL. */
  private boolean isConditional(Value assignment) {
    return assignment.surroundings().stream()
        .anyMatch(
            around ->
                (around.is(Kind.CATCH) || around.is(Kind.IF))
                    && around.frame().equals(cycle.region().frame())
                    && cycle.repeats(around));
  }

  private boolean sendsOtherItems() {
    Predicate<Value> changes =
        value ->
            cycle.takesElement(value)
                || (!Cycle.isNumber(value)
                    && !value.type().isBoolean()
                    && !words.says(value.name(), "token-word")
                    && cycle.nextValues(value).stream()
                        .anyMatch(
                            next ->
                                !Cycle.isCopy(next, value)
                                    && !Flows.dependsLocally(next, this::isMadeAnew)));
    return request.bodies().stream().anyMatch(body -> Flows.dependsLocally(body, changes))
        || (Hosts.isFixed(request) && Flows.dependsLocally(request.call(), cycle::takesElement))
        || Flows.dependsLocally(request.call(), this::putsElementInPath);
  }

  /** As in {@code base + "/files/" + name}, where the element names a resource and not a host. */
  private boolean putsElementInPath(Value text) {
    if (!text.is(Kind.BINARY) || !text.name().equals("+") || !cycle.repeats(text)) {
      return false;
    }
    StringBuilder before = new StringBuilder();
    for (Value part : text.children()) {
      if (part.is(Kind.LITERAL)) {
        before.append(part.name());
      } else if (Flows.dependsLocally(part, this::isOwnElement)) {
        return Hosts.startsPath(before.toString());
      }
    }
    return false;
  }

  private boolean isOwnElement(Value value) {
    return value.frame().equals(cycle.region().frame()) && cycle.takesElement(value);
  }

  private boolean isMadeAnew(Value value) {
    return (value.is("fresh-value") || value.is("clock")) && cycle.repeats(value);
  }

  /**
   * Where a test of the answer that cannot be followed ends the rounds, only names tell polling
   * apart.
   */
  private boolean isCalledRetry() {
    String method = cycle.region().frame().method().declared().name();
    List<String> names = new ArrayList<>(List.of(method));
    cycle.region().node().forEach(node -> names.add(node.is(Kind.NAME) ? node.text() : ""));
    return !words.says(method, "polling-word")
        && names.stream().anyMatch(name -> words.says(name, "retry-word"));
  }

  /** A chain of handlers gives each round to another one, of which only some send this request. */
  private boolean runsOtherCodeEachRound() {
    return request.call().surroundings().stream()
        .filter(call -> call.is(Kind.CALL) && cycle.repeats(call) && call.callees().size() > 1)
        .map(Value::receiver)
        .anyMatch(
            receiver ->
                receiver != null
                    && receiver.lineage().values().stream().anyMatch(cycle::takesElement));
  }

  /** A main loop goes round after a success too, even if it then has no need for this request. */
  @Override
  public Reaction after(Outcome outcome) {
    Reaction reaction = super.after(outcome);
    boolean goesOn =
        moves.isEmpty()
            && outcome == Outcome.SUCCESS
            && reaction.resends() == Answer.NO
            && cycle.source() == null
            && cycle.isLoop()
            && !cycle.isStream()
            && experiment(outcome).run().wasCutShort();
    return goesOn ? Reaction.only(Answer.UNKNOWN) : reaction;
  }
}

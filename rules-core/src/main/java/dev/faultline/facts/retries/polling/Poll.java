package dev.faultline.facts.retries.polling;

import dev.faultline.facts.Trace;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.RetryWords;
import dev.faultline.facts.retries.loops.Cycle;
import dev.faultline.facts.retries.simulation.BetweenAttempts;
import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.facts.retries.simulation.Experiment;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.Words;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.flow.Lineage;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * One request that a loop or a task may send over and over, and what a refused token does to it.
 */
final class Poll {
  private static final long UNAUTHORIZED = Outcome.UNAUTHORIZED.status();

  private final ReplyReads reply;
  private final Value region;
  private final String name;
  private final Function<OutcomeSimulation, Experiment> goesOn;
  private final RetryWords words;

  /** {@code goesOn} gives the experiment that asks whether another poll follows. */
  Poll(
      ReplyReads reply, Value region, String name, Function<OutcomeSimulation, Experiment> goesOn) {
    this.reply = reply;
    this.region = region;
    this.name = name;
    this.goesOn = goesOn;
    this.words = RetryWords.in(reply.observations);
  }

  void observe() {
    observe(Outcome.UNAUTHORIZED, "401", this::testsFor401);
    observe(Outcome.TOKEN_EXPIRED, "valid: false", this::testsValidity);
  }

  private boolean testsValidity(Value test) {
    return reply.readsValidity(test)
        || ((test.is(Kind.NAME) || !Comparisons.equated(test).isEmpty())
            && Stream.concat(Stream.of(test), Comparisons.equated(test).stream())
                .flatMap(
                    operand ->
                        new Lineage(operand, false, each -> each.property() != null)
                            .origins().stream())
                .anyMatch(reply::readsValidity))
        || (test.is("same") && Comparisons.operands(test).stream().anyMatch(this::testsValidity));
  }

  private void observe(Outcome outcome, String refusal, Predicate<Value> testsForIt) {
    Experiment refused = goesOn.apply(new OutcomeSimulation(reply, outcome));
    Value request = reply.sending.call();
    List<Value> steps =
        refused.run().reachedAfter(request).stream().filter(step -> step.isWithin(region)).toList();
    Value test =
        Stream.concat(
                steps.stream().filter(step -> step.is(Kind.CATCH)),
                refused.run().tests().stream().filter(refused.run()::decided))
            .filter(each -> each.isWithin(region) && testsForIt.test(each))
            .findFirst()
            .orElse(null);
    if (test == null || isForQueuedItem(request)) {
      return;
    }
    Experiment success =
        goesOn.apply(new OutcomeSimulation(reply, Outcome.SUCCESS)).withoutGuardedThrows(request);
    if (!success.happens()) {
      return;
    }
    String described = Requests.in(reply.observations).describe(request).describe();
    Trace trace =
        Trace.of(region.place(), name + " polls")
            .then(Trace.callsBetween(region.frame(), request))
            .then(request.place(), "sends " + described)
            .then(test.place(), "tests for " + refusal);
    PolledAuthTest fact = new PolledAuthTest(test.place(), refusal, name, described, trace);
    BetweenAttempts between = new BetweenAttempts(reply, steps, success.run().reached());
    reply.observations.add(fact);
    if (!refused.happens() || between.reactions().stream().anyMatch(step -> stops(step, refused))) {
      reply.observations.add(new PollReaction(fact, PollReaction.Effect.STOPS));
    } else if (between.renewsToken()) {
      reply.observations.add(new PollReaction(fact, PollReaction.Effect.RENEWS_TOKEN));
    } else {
      List<Gap> unseen =
          Stream.concat(
                  between.reactions().stream()
                      .filter(step -> isOutOfSight(step, test))
                      .map(Gap::noTarget),
                  unseenItems(request).limit(1))
              .toList();
      reply.observations.lostSight(fact, unseen);
    }
  }

  /** A queue's worker sends the request for another message each time, and so polls nothing. */
  private boolean isForQueuedItem(Value request) {
    return Stream.concat(Stream.of(request), request.surroundings().stream())
        .filter(step -> step.isWithin(region))
        .flatMap(
            step ->
                step.is(Kind.FOR_EACH)
                    ? Stream.of(step.child(0))
                    : step.select(List.of("receiver", "arguments")).stream())
        .anyMatch(
            operand ->
                Flows.dependsLocally(operand, take -> takesItem(take) && take.isWithin(region)));
  }

  /** Where the items that the request is sent for come from out of sight, they may be a queue's. */
  private Stream<Gap> unseenItems(Value request) {
    return request.surroundings().stream()
        .filter(step -> step.isWithin(region))
        .flatMap(
            step ->
                Stream.ofNullable(
                    step.is(Kind.FOR_EACH)
                        ? step.child(0)
                        : step.is("feeds-elements") ? step.receiver() : null))
        .flatMap(
            items ->
                Stream.ofNullable(
                    Flows.dependency(
                        items,
                        call -> call.gap() != null && call.isWithin(region) && mayGiveMany(call))))
        .flatMap(call -> Stream.ofNullable(call.gap()));
  }

  private static boolean mayGiveMany(Value call) {
    return !call.type().isKnown()
        || call.program().isSubtype(call.type(), Iterable.class.getName());
  }

  private static boolean takesItem(Value call) {
    return call.is("message-take")
        || call.is("message-lease")
        || (call.is("takes-next") && call.program().isSubtype(call.ownerType(), "java.util.Queue"));
  }

  private boolean testsFor401(Value test) {
    if (test.is(Kind.CATCH)) {
      return test.child(0).children().stream()
          .anyMatch(caught -> standsFor401(caught.type().argument(0), test.program()));
    } else if (test.is(Kind.INSTANCE_OF)) {
      return test.node().type() != null
          && Words.has(test.node().type().simpleName(), "unauthorized")
          && reply.informs(test);
    }
    return Comparisons.named(test).stream()
            .anyMatch(
                operand ->
                    Objects.equals(operand.constant(), UNAUTHORIZED)
                        || (test.is(Kind.CASE) && Words.has(operand.name(), "unauthorized")))
        && reply.informs(test);
  }

  static boolean standsFor401(Type exception, Program program) {
    Model model = program.model(exception, "http-status-error");
    return model != null
        && model.number("min", 0) == UNAUTHORIZED
        && model.number("max", 0) == UNAUTHORIZED;
  }

  /**
   * Cancelling stops it, and so does setting a flag that is tested. Setting a number only slows it.
   */
  private boolean stops(Value step, Experiment refused) {
    if (step.is("stops-task")
        || (step.is(Kind.CALL)
            && step.callees().isEmpty()
            && words.says(step.name(), "stop-word"))) {
      return true;
    }
    Value target =
        step.is(Kind.ASSIGN) ? step.child(0) : step.is("flag-write") ? step.receiver() : null;
    Field flag = target == null ? null : target.field();
    Value written = step.is(Kind.ASSIGN) ? step.child(1) : step.argument(-1);
    return flag != null
        && !step.frame().method().isConstructor()
        && (written == null || !Cycle.isNumber(written))
        && !(step.is(Kind.ASSIGN) && step.child(1).constant() == null)
        && refused.run().tests().stream()
            .anyMatch(test -> Flows.dependsLocally(test, read -> read.field() == flag));
  }

  /**
   * Whether the branch of the test calls an interface of the project that nothing here implements.
   */
  private static boolean isOutOfSight(Value step, Value test) {
    Method method = step.method();
    return method != null && !method.hasBody() && step.callees().isEmpty() && test.mayPrecede(step);
  }
}

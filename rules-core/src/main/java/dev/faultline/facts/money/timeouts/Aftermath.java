package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.simulation.OutcomeSimulation;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What runs once a handler has taken over from a write that got no answer. */
final class Aftermath {
  final Value handler;
  final HttpCall request;
  private final Observations observations;
  private final Frame top;
  private final Supplier<Scenario> timeout;
  private final Set<Value> watched = new LinkedHashSet<>();
  private final Map<Outcome, Run> others = new HashMap<>();
  private Run run;

  private Aftermath(
      Observations observations,
      HttpCall request,
      Value handler,
      Frame top,
      Supplier<Scenario> timeout) {
    this.observations = observations;
    this.request = request;
    this.handler = handler;
    this.top = top;
    this.timeout = timeout;
    this.watched.add(handler);
    this.run = timeout.get().watch(handler).run(top);
  }

  /** Runs {@code top}, which holds the clause or calls the method that does. */
  static Aftermath ofClause(Observations observations, HttpCall request, Value clause, Frame top) {
    Aftermath read = ofClause(observations, request, clause, top, Outcome.READ_TIMEOUT);
    return read.happens()
        ? read
        : ofClause(observations, request, clause, top, Outcome.WAIT_EXPIRED);
  }

  private static Aftermath ofClause(
      Observations observations, HttpCall request, Value clause, Frame top, Outcome timeout) {
    OutcomeSimulation trial = OutcomeSimulation.of(observations, request, timeout);
    return new Aftermath(
        observations, request, clause, top, () -> approaching(trial, request, top));
  }

  /** Runs a function or method that is given the failure. */
  static Aftermath ofFallback(
      Observations observations, HttpCall request, Frame fallback, Instance failure) {
    List<Value> parameters = fallback.parameters();
    return new Aftermath(
        observations,
        request,
        fallback.body(),
        fallback,
        () -> {
          Scenario scenario = new Scenario().withoutOtherFailures();
          for (Value parameter : parameters) {
            boolean last = parameter.equals(parameters.get(parameters.size() - 1));
            if (parameter.isThrowable()
                || (fallback.method().isLambda() && last && !parameter.type().isKnown())) {
              scenario.given(parameter, failure);
            }
          }
          return scenario;
        });
  }

  /** The request ends as the trial says, and no way out is taken before it. */
  static Scenario approaching(OutcomeSimulation trial, HttpCall request, Frame top) {
    Scenario scenario = trial.scenario();
    for (Value call = request.call();
        call != null && call.frame().isWithin(top);
        call = call.frame().caller()) {
      Value onward = call;
      scenario.endingAt(
          call.frame().values(Kind.THROW).stream()
              .filter(exit -> exit.node().endsBefore(onward.node()))
              .toList());
    }
    return scenario;
  }

  boolean isCaught() {
    return handler.is(Kind.CATCH);
  }

  boolean staysInHandlersMethod() {
    return top.equals(handler.frame());
  }

  /** Whether the handler gets the failure at all. */
  boolean happens() {
    return !isCaught() || run.reachesAfter(request.call(), handler);
  }

  Run run() {
    return run;
  }

  /** From now on the runs tell of these values too. */
  void watch(Collection<Value> values) {
    if (watched.addAll(values)) {
      run = timeout.get().watch(watched).run(top);
      others.clear();
    }
  }

  /** The calls and assignments that follow, in the handler's method and in those that called it. */
  List<Value> steps() {
    return run.reachedAfter(handler).stream()
        .filter(
            step ->
                (step.isCall() || step.is(Kind.ASSIGN)) && handler.frame().isWithin(step.frame()))
        .filter(step -> !isInOtherClause(step))
        .toList();
  }

  /** The ways out of the top frame that the handler leads to. */
  List<Run.Exit> exits() {
    return run.exits().stream()
        .filter(exit -> exit.mayFollow().contains(handler) && !isInOtherClause(exit.at()))
        .toList();
  }

  /** Whether a watched value runs because of the failure, and not whatever the answer. */
  boolean causes(Value step) {
    if (!run.reachesAfter(handler, step)) {
      return false;
    }
    if (step.isWithin(handler)) {
      return true;
    }
    Run success = after(Outcome.SUCCESS);
    return !success.reachesAfter(request.call(), step)
        || run.tests().stream()
            .filter(test -> run.decided(test) && test.mayPrecede(step))
            .anyMatch(
                test -> {
                  boolean other = !run.mayComeOut(test, true);
                  return success.mayComeOut(test, other)
                      && !run.mayComeOut(test, other)
                      && !run.forcing(test, other).reaches(step);
                });
  }

  /** The run in which the request has another outcome. For a fallback, that of the guarded code. */
  Run after(Outcome outcome) {
    return others.computeIfAbsent(
        outcome,
        key -> {
          Frame start = isCaught() ? top : request.call().frame().root();
          Scenario scenario =
              approaching(OutcomeSimulation.of(observations, request, outcome), request, start);
          return (isCaught() ? scenario.watch(watched) : scenario).run(start);
        });
  }

  /** A test of the caught exception that the scenario cannot settle, and that decides a step. */
  Optional<Value> openTestBefore(Value step) {
    return run.tests().stream()
        .filter(test -> test.isWithin(handler) && !run.decided(test) && test.mayPrecede(step))
        .filter(test -> test.dependsOn(part -> part.is(Kind.PARAMETER) && part.isThrowable()))
        .filter(
            test -> Stream.of(true, false).anyMatch(way -> !run.forcing(test, way).reaches(step)))
        .findFirst();
  }

  /** What a later clause does with a rethrown exception is that clause's doing. */
  private boolean isInOtherClause(Value step) {
    return step.surroundings().stream()
        .anyMatch(
            around ->
                around.is(Kind.CATCH) && !handler.isWithin(around) && !around.isWithin(handler));
  }
}

package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.Unfinished;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.money.states.Meaning;
import dev.faultline.facts.retries.Senders;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.calls.Reachability;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Plays a timeout of each write below a try through one of its catch clauses. */
final class CatchClauses {
  private final Observations observations;
  private final Requests requests;
  private final Reachability acts;

  CatchClauses(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.acts = new Reachability(step -> RefusalSearch.mayAct(step, observations));
  }

  void examine(Value clause) {
    if (!mayRefuse(clause)) {
      return;
    }
    Value tried = Objects.requireNonNull(clause.parent()).child(0);
    List<Value> calls = Senders.in(observations).requestsBelow(tried);
    if (Business.isNamedForMoney(clause.frame())) {
      observations.examineSure(
          List.of(TimeoutFacts.RULE), List.of(clause), each -> examine(clause, calls));
    } else {
      examine(clause, calls);
    }
  }

  private void examine(Value clause, List<Value> calls) {
    Set<List<Node>> played = new HashSet<>();
    for (Value call : calls) {
      Value entry = Objects.requireNonNull(call.seenFrom(clause.frame()));
      if (played.add(List.of(entry.node(), call.node())) && examine(clause, call)) {
        return;
      }
    }
  }

  /** Most clauses rethrow or log, and nothing follows that could pass for a refusal. */
  private boolean mayRefuse(Value clause) {
    boolean triesNext =
        !leaves(clause)
            && clause.surroundings().stream().anyMatch(around -> around.is(Kind.FOR_EACH));
    return triesNext || stepsAfter(clause).anyMatch(this::mayAct) || mayTellCaller(clause);
  }

  private static boolean mayTellCaller(Value clause) {
    return stepsAfter(clause)
        .anyMatch(
            step ->
                step.is(Kind.RETURN) && (maySayNo(step.child(0)) || returnsFailure(step, clause)));
  }

  /** The code of a clause's method that may run once the clause has been entered. */
  private static Stream<Value> stepsAfter(Value clause) {
    Value attempt = Objects.requireNonNull(clause.parent());
    Value cleanup = attempt.frame().at(attempt.node().last());
    boolean goesOn = !leaves(clause);
    return clause.frame().values().stream()
        .filter(
            step ->
                step.isWithin(clause)
                    || step.isWithin(cleanup)
                    || (goesOn
                        && attempt.node().endsBefore(step.node())
                        && !attempt.isWithin(step)));
  }

  private static boolean leaves(Value clause) {
    List<Value> statements = clause.child(1).children();
    Value last = statements.isEmpty() ? clause : statements.get(statements.size() - 1);
    return last.is(Kind.THROW) || last.is(Kind.RETURN);
  }

  private static boolean maySayNo(Value result) {
    return !result.is(Kind.NONE)
        && (result.is(Kind.NAME)
            || result.isNullLiteral()
            || result.name().equals("empty")
            || ResultWords.refusalIn(result, call -> true).isPresent());
  }

  /**
   * Whether a statement hands callers in the sources something that is made from the caught
   * exception.
   */
  private static boolean returnsFailure(Value exit, Value clause) {
    return exit.is(Kind.RETURN)
        && exit.isWithin(clause)
        && exit.subtree().stream()
            .anyMatch(part -> part.is(Kind.NAME) && part.name().equals(clause.child(0).name()))
        && !exit.frame().method().callers().isEmpty();
  }

  private boolean mayAct(Value step) {
    return (step.isCall() || step.is(Kind.ASSIGN)) && acts.holdsBelow(step);
  }

  /** Plays the clause in its own method, and then for the callers that get its result. */
  private boolean examine(Value clause, Value call) {
    HttpCall request = requests.describe(call);
    // Where only a caller knows the request, only what that caller is told can matter.
    if (requests.hasSafeVerb(request)
        || !(new Business(request, clause.frame()).isWrite(requests)
            || (request.callerBuildsIt() && mayTellCaller(clause)))) {
      return false;
    }
    Aftermath after = Aftermath.ofClause(observations, request, clause, clause.frame());
    if (!after.happens()) {
      return false;
    }
    if (observe(after, clause.frame())) {
      return true;
    }
    Business business = new Business(request, clause.frame());
    List<Meaning> told = toldToCaller(after);
    if ((told.isEmpty()
            && after.exits().stream().noneMatch(exit -> returnsFailure(exit.at(), clause)))
        || business.onlyPrepares()) {
      return false;
    }
    if (told.stream().anyMatch(meaning -> meaning != Meaning.ERROR)) {
      return examineCallers(clause, call);
    }
    if (business.isWrite(requests) && !clause.frame().method().callers().isEmpty()) {
      observations.add(
          new ErrorResult(
              UnknownOutcome.of(request, business, clause.place(), "the catch clause")));
    }
    return false;
  }

  private static List<Meaning> toldToCaller(Aftermath after) {
    return after.handler.frame().method().isLambda()
        ? List.of()
        : after.exits().stream()
            .flatMap(exit -> ResultWords.refusalBy(exit, after.run()).stream())
            .map(word -> Meaning.of(after.handler.program(), word))
            .toList();
  }

  private boolean examineCallers(Value clause, Value call) {
    Found<Value> contexts =
        Contexts.search(
            call,
            context -> !context.equals(call) && !isReturned(Contexts.entryOf(context)),
            context -> requests.describe(context).paths());
    for (Value context : contexts.items()) {
      Frame top = context.frame().root();
      Value entry = Contexts.entryOf(context);
      HttpCall request = requests.describe(context);
      // A helper that sends any request is judged by what each of its callers sends.
      boolean matters =
          !context.equals(call)
              && (isFollowedByAct(entry)
                  || (requests.describe(call).callerAddressesIt()
                      && new Business(request, top).movesMoney()));
      if (matters
          && observe(
              Aftermath.ofClause(observations, request, clause.movedWith(call, context), top),
              top)) {
        return true;
      }
    }
    contexts.gaps().stream()
        .limit(1)
        .forEach(gap -> observations.add(new Unfinished(TimeoutFacts.RULE, clause.place(), gap)));
    return false;
  }

  private static boolean isReturned(Value call) {
    Value use = call.parent();
    return use != null
        && call.frame().returns().stream()
            .anyMatch(
                result ->
                    result.equals(call)
                        || (use.is(Kind.VARIABLE)
                            && result.is(Kind.NAME)
                            && result.name().equals(use.name())));
  }

  private boolean isFollowedByAct(Value call) {
    Value use = call.parent();
    return use != null
        && !use.is(Kind.BLOCK)
        && call.frame().values().stream()
            .filter(step -> call.node().endsBefore(step.node()) && !call.isWithin(step))
            .anyMatch(this::mayAct);
  }

  private boolean observe(Aftermath after, Frame top) {
    Business business = new Business(after.request, top);
    return after.happens()
        && business.isWrite(requests)
        && new RefusalSearch(observations, after, business)
            .observe(
                UnknownOutcome.of(
                    after.request, business, after.handler.place(), "the catch clause"));
  }

  /** One write is enough for a clause's verdict. This finds the others that share it. */
  void examineOtherWrites(Value clause) {
    for (Value call :
        Senders.in(observations).requestsBelow(Objects.requireNonNull(clause.parent()).child(0))) {
      HttpCall request = requests.describe(call);
      Business business = new Business(request, clause.frame());
      if (business.isWrite(requests)
          && !business.onlyPrepares()
          && Aftermath.ofClause(observations, request, clause, clause.frame()).happens()) {
        observations.add(
            new SharedHandler(
                clause.place(),
                request.describe(),
                Trace.callsTo(call).then(request.place(), "sends it")));
      }
    }
  }
}

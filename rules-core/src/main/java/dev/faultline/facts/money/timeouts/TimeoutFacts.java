package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.money.Notifications;
import dev.faultline.facts.money.states.Meaning;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.Trial;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Exceptions;
import dev.faultline.program.Frame;
import dev.faultline.program.Instance;
import dev.faultline.program.Method;
import dev.faultline.program.Reach;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Lets each write time out, and gathers what its catch clauses and fallbacks make of that. */
public final class TimeoutFacts {
  private static final String RULE = "timeout-as-failure";

  private final Observations observations;
  private final Requests requests;
  private final Senders senders;
  private final Reach acts;

  private TimeoutFacts(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.senders = Senders.in(observations);
    this.acts = new Reach(step -> Refusals.mayAct(step, observations));
  }

  public static void observe(Observations observations) {
    if (observations.ruleset().isOn(RULE) && !Requests.in(observations).sites().isEmpty()) {
      new TimeoutFacts(observations).observe();
      TimeoutInventory.extend(observations, RULE);
    }
  }

  private void observe() {
    Set<Value> clauses = new LinkedHashSet<>();
    Set<Value> operators = new LinkedHashSet<>();
    Set<Method> guarded = new LinkedHashSet<>();
    for (Value call : senders.calls()) {
      Exceptions.clausesAround(call).stream()
          .filter(clause -> clause.frame().equals(call.frame()) && mayRefuse(clause))
          .forEach(clauses::add);
      operators.addAll(Fallbacks.callsOn(call));
      if (Fallbacks.named(call.frame().method()).findAny().isPresent()) {
        guarded.add(call.frame().method());
      }
    }
    observations.examine(List.of(RULE), clauses, this::examineClause);
    observations.examine(List.of(RULE), operators, this::examineOperator);
    observations.examine(List.of(RULE), guarded, this::examineGuarded);
    observations.examine(List.of(RULE), requests.sites(), this::examineClient);
  }

  /** False for a clause that rethrows and does nothing else, or is followed by nothing. */
  private boolean mayRefuse(Value clause) {
    List<Value> statements = clause.child(1).children();
    boolean rethrows =
        !statements.isEmpty() && statements.get(statements.size() - 1).is(Kind.THROW);
    return !rethrows
        || clause.subtree().stream().anyMatch(step -> step.is(Kind.RETURN))
        || !acts.from(clause).isEmpty();
  }

  private void examineClause(Value clause) {
    Value tried = Objects.requireNonNull(clause.parent()).child(0);
    Set<List<Node>> played = new HashSet<>();
    for (Value call : senders.requestsBelow(tried)) {
      Value entry = Objects.requireNonNull(call.seenFrom(clause.frame()));
      if (played.add(List.of(entry.node(), call.node())) && play(clause, call, new HashSet<>())) {
        return;
      }
    }
  }

  /** Plays the clause from its chain's root, and for the callers that get its result. */
  private boolean play(Value clause, Value call, Set<Method> climbed) {
    HttpCall request = requests.describe(call);
    if (requests.hasSafeVerb(request)) {
      return false;
    }
    boolean first = climbed.isEmpty();
    Frame top = first ? clause.frame() : call.frame().root();
    Aftermath after = Aftermath.ofClause(observations, request, clause, top);
    if (!after.happens()) {
      return false;
    }
    if (isBusinessWrite(request, top)) {
      // A helper that sends any request is judged by what its callers send.
      Business business = new Business(request, top);
      boolean judgesResult = business.movesMoney() || (first && !request.callerAddressesIt());
      if (observe(after, business, clause.place(), "the catch clause", judgesResult)) {
        return true;
      }
    }
    boolean tells =
        after.exits().stream().anyMatch(exit -> Results.refusalBy(exit, after.run()).isPresent());
    if (!tells || top.method().isLambda() || !climbed.add(top.method())) {
      return false;
    }
    return call.inCallers().stream()
        .anyMatch(
            wider ->
                mayActOnResult(top.body().movedWith(call, wider).frame())
                    && play(clause.movedWith(call, wider), wider, climbed));
  }

  /** Whether the caller of a frame hands its result on, or has anything to do afterwards. */
  private boolean mayActOnResult(Frame callee) {
    Value call = callee.caller();
    Value use = call == null ? null : call.parent();
    if (call == null || use == null || use.is(Kind.BLOCK)) {
      return false;
    }
    return use.is(Kind.RETURN)
        || call.frame().values(Kind.CALL).stream()
            .filter(step -> call.node().endsBefore(step.node()) && !call.isWithin(step))
            .anyMatch(step -> !acts.from(step).isEmpty());
  }

  private void examineOperator(Value operator) {
    List<Frame> functions = Fallbacks.functionsOf(operator);
    for (Value call : senders.requestsBelow(operator)) {
      if (functions.stream().anyMatch(call.frame()::isWithin)) {
        continue;
      }
      HttpCall request = requests.describe(call);
      Instance failure =
          isBusinessWrite(request, operator.frame()) ? failureOf(request, null) : null;
      if (failure == null || !Fallbacks.takes(operator, failure)) {
        continue;
      }
      Business business = new Business(request, operator.frame());
      functions.forEach(
          function -> observe(request, business, function, failure, operator.place()));
      if (functions.isEmpty()) {
        observeConstant(request, business, operator);
      }
    }
  }

  /** As in {@code onErrorReturn(DECLINED)}. */
  private void observeConstant(HttpCall request, Business business, Value operator) {
    Optional.ofNullable(operator.argument(-1))
        .flatMap(result -> Results.refusalIn(result, call -> true))
        .filter(
            word ->
                business.movesMoney() || Meaning.of(operator.program(), word) == Meaning.DECLINED)
        .ifPresent(
            word ->
                observations.add(
                    new Refusal(
                        outcomeOf(request, business, operator.place(), "the fallback"),
                        "returns " + word + ", as for a refusal",
                        operator)));
  }

  private void examineGuarded(Method method) {
    for (Value call : senders.requestsBelow(method.frame().body())) {
      HttpCall request = requests.describe(call);
      Instance failure =
          isBusinessWrite(request, method.frame()) ? failureOf(request, method.frame()) : null;
      if (failure != null) {
        Fallbacks.namedOn(method, failure)
            .ifPresent(
                fallback ->
                    observe(
                        request,
                        new Business(request, method.frame()),
                        fallback,
                        failure,
                        fallback.method().place()));
      }
    }
  }

  private void examineClient(Value call) {
    for (Frame fallback : Fallbacks.ofClient(call)) {
      HttpCall request = requests.describe(call);
      Instance failure = isBusinessWrite(request, call.frame()) ? failureOf(request, null) : null;
      if (failure != null) {
        observe(
            request,
            new Business(request, call.frame()),
            fallback,
            failure,
            fallback.method().place());
      }
    }
  }

  /** What a timeout raises, at the request or where it leaves a frame; null if nothing does. */
  private @Nullable Instance failureOf(HttpCall request, @Nullable Frame left) {
    Trial trial = Trial.of(observations, request, Outcome.READ_TIMEOUT);
    if (left == null) {
      return trial.thrown();
    }
    return Aftermath.approaching(trial, request, left).run(left).exits().stream()
        .filter(exit -> exit.thrown() && exit.mayFollow().contains(request.call()))
        .flatMap(exit -> exit.value().values().stream())
        .map(thrown -> thrown instanceof Instance known ? known : Instance.of(Type.UNKNOWN))
        .findFirst()
        .orElse(null);
  }

  private boolean isBusinessWrite(HttpCall request, Frame top) {
    return requests.intent(request) == HttpCall.Intent.WRITE && !Notifications.isOne(request, top);
  }

  private void observe(
      HttpCall request, Business business, Frame fallback, Instance failure, Place place) {
    observe(
        Aftermath.ofFallback(observations, request, fallback, failure),
        business,
        place,
        "the fallback",
        true);
  }

  private boolean observe(
      Aftermath after, Business business, Place place, String handler, boolean judgesResult) {
    return new Refusals(observations, after, business)
        .observe(outcomeOf(after.request, business, place, handler), judgesResult);
  }

  private static UnknownOutcome outcomeOf(
      HttpCall request, Business business, Place place, String handler) {
    Trace trace =
        Trace.callsTo(request.call())
            .then(request.place(), request.describe() + " gets no answer")
            .then(place, handler + " takes over");
    return new UnknownOutcome(place, handler, request.describe(), trace, business.onlyPrepares());
  }
}

package dev.faultline.facts.retries.loops;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Retries;
import dev.faultline.facts.retries.Senders;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Flows;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Scenario;
import dev.faultline.source.SourceFile;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the loops and recursions that try a call again after it throws, where it is not known what
 * that call sends or whether a request throws what they catch.
 */
public final class UnseenRetries {
  private final Observations observations;
  private final Program program;
  private final Requests requests;

  public UnseenRetries(Observations observations) {
    this.observations = observations;
    this.program = observations.program();
    this.requests = Requests.in(observations);
  }

  public void observe() {
    Set<SourceFile> files = program.filesMentioning("catch");
    List<Value> attempts =
        program.namedClassesIn(files).stream()
            .flatMap(type -> type.writtenMethods().stream())
            .filter(method -> method.hasBody() && mayRepeatAndCatch(method))
            .flatMap(method -> method.frame().values(Kind.TRY).stream())
            .filter(attempt -> attempt.child(1).is(Kind.CATCH))
            .toList();
    observations.examine(Retries.RULES, attempts, this::examine);
    observations.examine(
        Retries.RULES, Senders.in(observations).graph.passedRound(), this::examineTurn);
  }

  /** Goes by the method's words, so that its body need not be parsed. */
  private static boolean mayRepeatAndCatch(Method method) {
    Node body = method.code().last();
    return body.mayHold("catch")
        && (body.mayHold("while")
            || body.mayHold(method.name())
            || (body.mayHold("for") && (body.mayHold("return") || body.mayHold("break"))));
  }

  /** The loop around a try, or else the recursion that one of its catch clauses starts. */
  private static @Nullable Cycle cycleAround(Value attempt) {
    Value loop =
        attempt.surroundings().stream()
            .filter(around -> around.kind().isLoop())
            .findFirst()
            .orElse(null);
    if (loop != null) {
      return loop.is(Kind.LOOP) && HandWrittenRetries.canEndEarly(loop) ? Cycle.ofLoop(loop) : null;
    }
    Method method = attempt.frame().method();
    List<Value> turns =
        attempt.subtree().stream()
            .filter(
                call ->
                    call.name().equals(method.name())
                        && !call.isWithin(attempt.child(0))
                        && call.method() == method)
            .toList();
    return turns.isEmpty() ? null : new Cycle(attempt.frame().body(), turns);
  }

  /** The calls in or just below a region that may send a request, of which nothing is known. */
  public static List<Value> unseenCallsIn(Value region, Requests requests) {
    return callsIn(region, requests).stream().filter(call -> !requests.isRequest(call)).toList();
  }

  private static List<Value> callsIn(Value region, Requests requests) {
    return new Reach(call -> requests.isRequest(call) || mayBeRemote(call, requests))
        .nearest(region, Budget.STEPS_PER_SEARCH / 10)
        .items();
  }

  private void examine(Value attempt) {
    Cycle cycle = cycleAround(attempt);
    if (cycle == null) {
      return;
    }
    List<Type> caught =
        attempt.children().stream()
            .filter(part -> part.is(Kind.CATCH))
            .flatMap(clause -> Exceptions.typesOf(clause).stream())
            .toList();
    for (Value call : callsIn(attempt.child(0), requests)) {
      boolean isRequest = requests.isRequest(call);
      if (isRequest && requests.describe(call).details().flag("own-exceptions")) {
        continue;
      }
      for (Type failure : caught) {
        if ((!isRequest || isUnmodelled(failure)) && isRetried(cycle, call, failure)) {
          Gap gap =
              isRequest
                  ? new Gap(attempt.place(), Gap.Reason.UNKNOWN_EXCEPTION, failure.name())
                  : Objects.requireNonNull(call.gap());
          String name = isRequest ? requests.describe(call).describe() : gap.what();
          Retries.in(observations)
              .addPossible(
                  cycle,
                  call.is("function") ? "the function" : name,
                  "A write may be repeated: " + name + " is retried by " + cycle.name() + ".",
                  requestsIn(call, requests),
                  List.of(gap));
          return;
        }
      }
    }
  }

  private static List<Value> requestsIn(Value call, Requests requests) {
    return call.subtree().stream().filter(requests::isRequest).toList();
  }

  /**
   * A collaborator out of sight may be a client. A static call is one only if it is handed a
   * request.
   */
  private static boolean mayBeRemote(Value call, Requests requests) {
    if (!call.is(Kind.CALL)
        || (call.property() != null && !call.is("function"))
        || call.gap() == null
        || isDataAccess(call)) {
      return false;
    } else if (call.is("function")) {
      return !Contexts.runsPassedInFunction(call) && !runsWrittenFunction(call);
    }
    Value receiver = call.receiver();
    // A helper's callers show which of the sources' own functions it runs.
    if (receiver != null
        && call.method() != null
        && receiver.origins().stream().anyMatch(Contexts::isPassedIn)
        && !call.frame().root().method().callers().isEmpty()) {
      return false;
    }
    return !requestsIn(call, requests).isEmpty()
        || (receiver != null
            && call.ownerType().isKnown()
            && (receiver.field() != null
                || receiver.origins().stream().anyMatch(Contexts::isPassedIn)));
  }

  /** Whether all that is ever stored where the function is taken from is written in the sources. */
  private static boolean runsWrittenFunction(Value call) {
    Value function = call.receiver();
    return function != null
        && function.field() != null
        && function.lineageEverywhere().origins().stream()
            .allMatch(
                origin ->
                    origin.is(Kind.LAMBDA)
                        || (origin.is(Kind.NEW) && origin.type().source() != null));
  }

  private boolean isUnmodelled(Type failure) {
    return failure.source() == null
        && !failure.name().startsWith("java.")
        && !program.models().knows(failure.name());
  }

  private static boolean isRetried(Cycle cycle, Value call, Type failure) {
    Supplier<Scenario> rounds =
        () ->
            new Scenario()
                .withoutOtherFailures()
                .after(List.of(call))
                .repeating(cycle.region(), call, 2);
    return !failure.name().equals(InterruptedException.class.getName())
        && rounds.get().failing(call, Instance.of(failure)).run(cycle.region().frame()).attempts()
            > 1
        && rounds.get().run(cycle.region().frame()).attempts() == 1
        && !Flows.dependsLocally(call, cycle::takesElement);
  }

  /** A local database write is no write in the sense of these rules. */
  private static boolean isDataAccess(Value call) {
    ClassDef owner = call.ownerType().source();
    return call.is("db-write")
        || call.is("db-statement")
        || (owner != null && owner.annotationIn("db-repository") != null);
  }

  private void examineTurn(Value turn) {
    if (turn.surroundings().stream().anyMatch(around -> around.is(Kind.CATCH))) {
      Gap gap = new Gap(turn.place(), Gap.Reason.UNKNOWN_VALUE, "where this function is run");
      Retries.in(observations)
          .addPossible(
              turn,
              "the function",
              "A write may be repeated: this call passes on the function that sends it.",
              List.of(),
              List.of(gap));
    }
  }
}

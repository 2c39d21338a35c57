package dev.faultline.facts.retries.loops;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.facts.retries.simulation.Sending;
import dev.faultline.facts.retries.simulation.Sendings;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.flow.Flows;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the requests that are written out a second time, for when the first fails. */
final class SecondCalls {
  private final Observations observations;
  private final Requests requests;
  private final HandWrittenRetries retries;

  SecondCalls(Observations observations, HandWrittenRetries retries) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.retries = retries;
  }

  /** A listener that is told of a request's failure may send it again. */
  void examineListeners(Value request) {
    for (Frame listener : request.callees()) {
      if (listener.entry() == Frame.Entry.CALLBACK
          && listener.parameters().stream().anyMatch(Value::isThrowable)) {
        pairs(
            List.of(request),
            Senders.in(observations).requestsBelow(listener.body()),
            request.frame(),
            false);
      }
    }
  }

  /** Only the nearest earlier call that sends the same is the attempt that failed. */
  void examineSecondCalls(Frame frame, Set<Value> sendingCalls) {
    List<Value> inOrder =
        sendingCalls.size() < 2
            ? List.of()
            : frame.values().stream().filter(sendingCalls::contains).toList();
    List<Value> watched = new ArrayList<>();
    for (Value later : inOrder) {
      for (int i = watched.size() - 1; i >= 0; i--) {
        Value earlier = watched.get(i);
        if (areApart(earlier, later, frame)
            && mayFollowFailure(earlier, later)
            && examinePair(earlier, later)) {
          break;
        }
      }
      if (mayBeWatched(later)) {
        watched.add(later);
      }
    }
  }

  /**
   * Whether a later call runs only in some branch after an earlier one, and in no loop of its own.
   */
  static boolean areApart(Value first, Value second, Frame frame) {
    Value earlier = Objects.requireNonNull(first.seenFrom(frame));
    Value later = Objects.requireNonNull(second.seenFrom(frame));
    boolean inLoop =
        Stream.of(earlier, later)
            .flatMap(call -> call.surroundings().stream())
            .anyMatch(
                around ->
                    around.frame().equals(frame)
                        && around.kind().isLoop()
                        && !(earlier.isWithin(around) && later.isWithin(around)));
    return isFallback(later)
        ? handlesFailureOf(later, earlier)
        : earlier.node().endsBefore(later.node()) && !inLoop && !areAlternatives(earlier, later);
  }

  /** Whether a call runs its function when a future has failed, or an {@code Optional} is empty. */
  private static boolean isFallback(Value call) {
    return (call.is("failure-callback") || call.is("when-absent")) && call.receiver() != null;
  }

  private static boolean handlesFailureOf(Value fallback, Value earlier) {
    Value outcome = Objects.requireNonNull(fallback.receiver());
    return earlier.isWithin(outcome)
        || outcome.lineage().values().stream().anyMatch(earlier::isWithin);
  }

  /** Whether a loop adds this stage to a future over and over. */
  static boolean isFolded(Value stage) {
    return stage.is("failure-callback")
        && stage.surroundings().stream()
            .anyMatch(around -> around.frame().equals(stage.frame()) && around.kind().isLoop());
  }

  /** The failure of a call whose result is dropped shows only in a catch. */
  private static boolean mayBeWatched(Value call) {
    Value use = call.parent();
    return (use != null && !use.is(Kind.BLOCK) && !use.is(Kind.RETURN))
        || !Exceptions.clausesAround(call).isEmpty();
  }

  private boolean examinePair(Value earlier, Value later) {
    boolean alike = earlier.name().equals(later.name());
    List<Value> seconds = sentBy(later);
    return Sendings.below(earlier, sentBy(earlier), observations).stream()
            .filter(calls -> pairs(calls, seconds, earlier.frame(), !alike))
            .count()
        > 0;
  }

  /** Adds the first of the later requests that repeats a sending, and says whether there is one. */
  private boolean pairs(List<Value> calls, List<Value> seconds, Frame frame, boolean needsProof) {
    Value first = calls.get(0);
    ReplyReads reply = new ReplyReads(observations, Sending.of(calls));
    for (Value second : seconds) {
      if (first.name().equals(second.name())
          && !requests.sameExchange(first).contains(second)
          && (first.frame().equals(frame)
              || second.frame().equals(frame)
              || first.node() == second.node())) {
        SecondCall retry = new SecondCall(reply, frame, second);
        if ((!needsProof || retry.hasSameAddress()) && retry.isRetry()) {
          retries.addPerCaller(
              retry,
              (moved, context) ->
                  new SecondCall(
                      moved,
                      frame.body().movedWith(first, context).frame(),
                      second.movedWith(first, context)));
          return true;
        }
      }
    }
    return false;
  }

  private List<Value> sentBy(Value call) {
    return Senders.in(observations).requestsBelow(call).stream()
        .filter(request -> call.equals(request.seenFrom(call.frame())))
        .filter(
            request ->
                request.surroundings().stream()
                    .noneMatch(
                        around ->
                            around.frame().depth() > call.frame().depth()
                                && around.frame().method() == call.frame().method()))
        .toList();
  }

  /** Whether the earlier call's failure can be seen: it is caught, or its result is tested. */
  private static boolean mayFollowFailure(Value earlier, Value later) {
    Frame frame = earlier.frame();
    boolean shortCircuits =
        later.surroundings().stream()
            .anyMatch(
                around ->
                    around.is(Kind.BINARY)
                        && around.type().isBoolean()
                        && earlier.isWithin(around));
    return shortCircuits
        || isFallback(later)
        || frame.values(Kind.TRY).stream()
            .anyMatch(
                attempt ->
                    earlier.isWithin(attempt.child(0))
                        && !later.isWithin(attempt.child(0))
                        && attempt.child(1).is(Kind.CATCH))
        || Stream.of(Kind.IF, Kind.CONDITIONAL, Kind.SWITCH)
            .flatMap(kind -> frame.values(kind).stream())
            .map(branch -> branch.child(0))
            .filter(test -> earlier.mayPrecede(test) && test.mayPrecede(later))
            .anyMatch(test -> Flows.dependsLocally(test, earlier::equals));
  }

  /** Whether two calls stand in the two branches of one test, so that only one of them runs. */
  private static boolean areAlternatives(Value earlier, Value later) {
    Value shared = earlier;
    while (!later.isWithin(shared)) {
      shared = Objects.requireNonNull(shared.parent());
    }
    boolean branches = shared.is(Kind.IF) || shared.is(Kind.CONDITIONAL) || shared.is(Kind.SWITCH);
    return branches && !earlier.isWithin(shared.child(0));
  }
}

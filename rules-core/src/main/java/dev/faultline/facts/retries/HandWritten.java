package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.Frame;
import dev.faultline.program.Reach;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the retries that are written out: loops, recursion and second calls. */
public final class HandWritten {
  /** Two calls that lead further down than this to the same request do other work besides. */
  private static final int MAX_SECOND_CALL_DEPTH = 2;

  private static final int MAX_DEPTH_BELOW_ITEMS = 2;

  private static final int MAX_DEPTH_BELOW_WORK = 3;

  /**
   * A long-running cycle that catches nothing is nearly always an engine's main loop, not a retry.
   */
  private static final int STEPS_WITHOUT_CATCH = 300_000;

  private final Observations observations;
  private final Requests requests;
  private final PerCaller perCaller;

  /** A cycle is met in many contexts. The narrowest stands for all that make the same finding. */
  private final Set<List<Object>> examined = new HashSet<>();

  public HandWritten(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.perCaller = new PerCaller(observations);
  }

  /**
   * The retries around the calls by which an interceptor passes its request on.
   *
   * @param given as in {@link Sending}
   */
  public List<Repetition> around(Frame interceptor, Function<Value, @Nullable Object> given) {
    List<Value> forwards = new Reach(requests::isForward).from(interceptor);
    List<Repetition> found = new ArrayList<>();
    for (List<Value> calls : Sendings.group(forwards, requests)) {
      Reply reply = new Reply(observations, new Sending(calls, given));
      for (Cycle cycle : cyclesAround(calls.get(0), interceptor)) {
        Stream.of(new CycleRetry(reply, cycle)).filter(CycleRetry::isRetry).forEach(found::add);
      }
      for (Value later : forwards) {
        Frame shared = sharedFrame(calls.get(0), later);
        if (!calls.contains(later) && areApart(calls.get(0), later, shared)) {
          Stream.of(new SecondCall(reply, shared, later))
              .filter(SecondCall::isRetry)
              .forEach(found::add);
        }
      }
    }
    return found;
  }

  void observe() {
    Senders senders = Senders.in(observations);
    List<Cycle> cycles = new ArrayList<>();
    senders.loops.stream().filter(HandWritten::canEndEarly).map(Cycle::ofLoop).forEach(cycles::add);
    List<Value> bodies = senders.frames.keySet().stream().map(Frame::body).toList();
    observations.examine(
        "the search for recursion",
        bodies,
        body -> Stream.ofNullable(Cycle.ofRecursion(body.frame())).forEach(cycles::add));
    cycles.sort(Comparator.comparingInt(cycle -> cycle.region().frame().depth()));
    for (Cycle cycle : cycles) {
      observations.examine(
          "the retry rules",
          List.of(cycle),
          catchesFailures(cycle) ? Budget.STEPS_PER_SITE : STEPS_WITHOUT_CATCH,
          this::examine);
    }
    observations.examine(
        "the retry rules",
        bodies,
        body ->
            examineSecondCalls(body.frame(), senders.frames.getOrDefault(body.frame(), Set.of())));
  }

  private static boolean catchesFailures(Cycle cycle) {
    return cycle.region().frame().values(Kind.CATCH).stream().anyMatch(cycle::repeats);
  }

  private void examine(Cycle cycle) {
    List<Value> reached =
        Senders.in(observations).requestsBelow(cycle.region()).stream()
            .filter(call -> cycle.repeats(call) && !cycle.isInLaterRound(call))
            .filter(call -> !isFarBelowWork(cycle, call))
            .toList();
    for (List<Value> calls : Sendings.below(cycle.region(), reached, observations)) {
      CycleRetry retry = new CycleRetry(new Reply(observations, Sending.of(calls)), cycle);
      if (examined.add(List.of(retry.place(), cycle.wayTo(calls.get(0)))) && retry.isRetry()) {
        addPerCaller(
            retry,
            (reply, context) -> new CycleRetry(reply, cycle.movedWith(calls.get(0), context)));
      }
    }
  }

  /**
   * Whether a cycle only works through items or steps, and the request lies far below it. One that
   * retries catches the failure, or speaks of hosts, delays or attempts.
   */
  private boolean isFarBelowWork(Cycle cycle, Value request) {
    Value loop = cycle.region();
    boolean overItems = loop.is(Kind.FOR_EACH);
    if (Senders.levelsBelow(loop, request)
        <= (overItems ? MAX_DEPTH_BELOW_ITEMS : MAX_DEPTH_BELOW_WORK)) {
      return false;
    }
    Vocabulary words = Vocabulary.in(observations);
    StringBuilder named = new StringBuilder(loop.frame().method().declared().name());
    (overItems ? loop.node().child(1) : loop.node())
        .forEach(node -> named.append(' ').append(node.is(Kind.LITERAL) ? "" : node.text()));
    String names = named.toString();
    return Stream.of("host-word", "wait-word", "retry-word")
            .noneMatch(role -> words.says(names, role))
        && request.surroundings().stream()
            .filter(around -> around.frame().equals(loop.frame()) && around.isWithin(loop))
            .noneMatch(around -> around.is(Kind.TRY) && around.child(1).is(Kind.CATCH));
  }

  private void examineSecondCalls(Frame frame, Set<Value> sendingCalls) {
    for (Value later : sendingCalls) {
      // Only the nearest earlier call is the attempt that failed.
      sendingCalls.stream()
          .filter(
              earlier ->
                  earlier.name().equals(later.name())
                      && areApart(earlier, later, frame)
                      && mayFollowFailure(earlier, later))
          .max(Comparator.comparingInt(earlier -> earlier.node().span().line()))
          .ifPresent(earlier -> examinePair(earlier, later));
    }
  }

  private void examinePair(Value earlier, Value later) {
    List<Value> seconds = sentBy(later);
    for (List<Value> calls : Sendings.below(earlier, sentBy(earlier), observations)) {
      Value first = calls.get(0);
      Reply reply = new Reply(observations, Sending.of(calls));
      for (Value second : seconds) {
        if (first.name().equals(second.name())
            && !requests.sameExchange(first).contains(second)
            && (first.equals(earlier) || first.node() == second.node())) {
          SecondCall retry = new SecondCall(reply, earlier.frame(), second);
          if (retry.isRetry()) {
            addPerCaller(
                retry,
                (moved, context) ->
                    new SecondCall(
                        moved,
                        earlier.movedWith(first, context).frame(),
                        second.movedWith(first, context)));
            break;
          }
        }
      }
    }
  }

  private List<Value> sentBy(Value call) {
    return Senders.in(observations).requestsBelow(call).stream()
        .filter(request -> call.equals(request.seenFrom(call.frame())))
        .filter(request -> request.frame().depth() - call.frame().depth() <= MAX_SECOND_CALL_DEPTH)
        .toList();
  }

  /** Whether the earlier call's failure can be seen: it is caught, or its result is tested. */
  private static boolean mayFollowFailure(Value earlier, Value later) {
    Frame frame = earlier.frame();
    return frame.values(Kind.TRY).stream()
            .anyMatch(
                attempt ->
                    earlier.isWithin(attempt.child(0))
                        && !later.isWithin(attempt.child(0))
                        && attempt.child(1).is(Kind.CATCH))
        || Stream.of(Kind.IF, Kind.CONDITIONAL, Kind.SWITCH)
            .flatMap(kind -> frame.values(kind).stream())
            .map(branch -> branch.child(0))
            .filter(test -> earlier.mayPrecede(test) && test.mayPrecede(later))
            .anyMatch(test -> Nearby.dependsOn(test, earlier::equals));
  }

  /** Plays the outcomes through again only for a caller that can change what the code does. */
  private void addPerCaller(
      HandWrittenRetry narrow, BiFunction<Reply, Value, HandWrittenRetry> move) {
    if (!narrow.mayResend()) {
      return;
    }
    List<Value> calls = narrow.reply.sending.calls();
    List<Value> inputs = PerCaller.operandsOf(narrow.openTests());
    Map<List<Object>, HandWrittenRetry> alike = new HashMap<>();
    alike.put(behaviour(calls.get(0), calls.get(0), inputs), narrow);
    for (Value context : perCaller.contexts(calls.get(0), inputs)) {
      Sending sending =
          Sending.of(calls.stream().map(call -> call.movedWith(calls.get(0), context)).toList());
      HandWrittenRetry moved =
          context.equals(calls.get(0))
              ? narrow
              : move.apply(new Reply(observations, sending), context);
      HttpCall request = requests.describe(context);
      List<Object> behaviour = behaviour(calls.get(0), context, inputs);
      Retries.in(observations)
          .add(moved, request, alike.computeIfAbsent(behaviour, key -> moved)::after);
    }
  }

  /**
   * Whether a later call runs only in some branch after an earlier one, and in no loop of its own.
   */
  private static boolean areApart(Value first, Value second, Frame frame) {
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
    return earlier.node().endsBefore(later.node()) && !inLoop && !areAlternatives(earlier, later);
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

  private List<Object> behaviour(Value narrow, Value context, List<Value> inputs) {
    List<Object> behaviour = new ArrayList<>(List.of(requests.describe(context).verbs()));
    inputs.forEach(input -> behaviour.add(input.movedWith(narrow, context).constant()));
    return behaviour;
  }

  private static Frame sharedFrame(Value first, Value second) {
    Frame frame = first.frame();
    while (second.seenFrom(frame) == null) {
      frame = Objects.requireNonNull(frame.caller()).frame();
    }
    return frame;
  }

  private static List<Cycle> cyclesAround(Value call, Frame top) {
    List<Cycle> cycles = new ArrayList<>();
    for (Value around : call.surroundings()) {
      if (around.frame().isWithin(top) && around.kind().isLoop()) {
        cycles.add(Cycle.ofLoop(around));
      } else if (around.frame().isWithin(top) && around.equals(around.frame().body())) {
        Stream.ofNullable(Cycle.ofRecursion(around.frame())).forEach(cycles::add);
      }
    }
    return cycles;
  }

  /** A loop that only its own counter or collection ends also goes on after a success. */
  private static boolean canEndEarly(Value loop) {
    List<Node> nodes = loop.node().child(2).subtree();
    return nodes.stream()
            .anyMatch(
                node ->
                    node.is(Kind.RETURN)
                        || node.is(Kind.BREAK)
                        || (node.is(Kind.CONTINUE) && !node.text().isEmpty()))
        || (loop.is(Kind.LOOP)
            && (!loop.name().equals("for")
                || nodes.stream().anyMatch(node -> node.is(Kind.ASSIGN))));
  }
}

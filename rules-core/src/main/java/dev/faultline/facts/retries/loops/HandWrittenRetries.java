package dev.faultline.facts.retries.loops;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Unfinished;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.PerCaller;
import dev.faultline.facts.retries.Repetition;
import dev.faultline.facts.retries.Retries;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.facts.retries.simulation.Sending;
import dev.faultline.facts.retries.simulation.Sendings;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Pipelines;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Placed;
import java.util.ArrayList;
import java.util.Arrays;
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

/**
 * Finds the retries that are written out: loops, streams, recursion, work queues and second calls.
 */
public final class HandWrittenRetries {

  private final Observations observations;
  private final Requests requests;
  private final PerCaller perCaller;
  private final KeptWork keptWork;

  /** A cycle is met in many contexts. The narrowest stands for all that make the same finding. */
  private final Set<List<Object>> examined = new HashSet<>();

  public HandWrittenRetries(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.perCaller = new PerCaller(observations);
    this.keptWork = new KeptWork(observations, this);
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
      ReplyReads reply = new ReplyReads(observations, new Sending(calls, given));
      for (Cycle cycle : cyclesAround(calls.get(0), interceptor)) {
        Stream.of(new CycleRetry(reply, cycle)).filter(CycleRetry::isRetry).forEach(found::add);
      }
      for (Value later : forwards) {
        Frame shared = Objects.requireNonNull(Frame.shared(calls.get(0), later));
        if (!calls.contains(later) && SecondCalls.areApart(calls.get(0), later, shared)) {
          Stream.of(new SecondCall(reply, shared, later))
              .filter(SecondCall::isRetry)
              .forEach(found::add);
        }
      }
    }
    return found;
  }

  public void observe() {
    Senders senders = Senders.in(observations);
    SecondCalls secondCalls = new SecondCalls(observations, this);
    List<Cycle> cycles = new ArrayList<>();
    senders.loops.stream()
        .filter(HandWrittenRetries::canEndEarly)
        .map(Cycle::ofLoop)
        .forEach(cycles::add);
    List<Value> bodies = senders.frames.keySet().stream().map(Frame::body).toList();
    observations.examine(
        Retries.RULES,
        bodies,
        body -> {
          Set<Method> group = senders.graph.recursiveGroupOf(body.frame().method());
          // A function's rounds are those of the method that it comes back through, if any.
          if (!group.isEmpty()
              && (!body.frame().method().isLambda() || group.stream().allMatch(Method::isLambda))) {
            Stream.ofNullable(Cycle.ofRecursion(body.frame(), group::contains))
                .forEach(cycles::add);
          }
        });
    // The nearest to a request first: they are the likeliest retries, and the cheapest.
    Map<Frame, Integer> order = new HashMap<>();
    senders.frames.keySet().forEach(frame -> order.put(frame, order.size()));
    cycles.sort(
        Comparator.comparingInt((Cycle cycle) -> order.getOrDefault(cycle.region().frame(), 0)));
    observations.examine(Retries.RULES, cycles, this::examine);

    observations.examine(
        Retries.RULES,
        bodies,
        body ->
            secondCalls.examineSecondCalls(
                body.frame(), senders.frames.getOrDefault(body.frame(), Set.of())));
    observations.examine(Retries.RULES, requests.sites(), secondCalls::examineListeners);
    observations.examine(Retries.RULES, bodies, keptWork::examineMethod);
    senders
        .graph
        .lost()
        .forEach(
            call ->
                observations.add(
                    new Unfinished(
                        Retries.RULES.get(0),
                        call.place(),
                        Gap.budget(call, "the code that runs this"))));
  }

  private void examine(Cycle cycle) {
    if (!mayGoByOutcome(cycle)) {
      return;
    }
    List<Value> reached =
        Senders.in(observations).requestsBelow(cycle.region()).stream()
            .filter(call -> cycle.repeats(call) && !cycle.isInLaterRound(call))
            .toList();
    List<Value> unfinished = new ArrayList<>();
    Budget budget = observations.program().budget();
    long end = budget.spent() + Budget.STEPS_PER_SITE / 3;
    for (List<Value> calls : Sendings.below(cycle.region(), reached, observations)) {
      if (budget.spent() > end || !observations.attempt(() -> examine(cycle, calls))) {
        unfinished.add(calls.get(0));
      }
    }
    if (!unfinished.isEmpty()) {
      Retries.in(observations)
          .addPossible(
              cycle,
              cycle.name(),
              "A write may be retried by " + cycle.name() + ".",
              unfinished,
              List.of(Gap.budget(cycle, "its rounds")));
    }
  }

  private void examine(Cycle cycle, List<Value> calls) {
    Value first = calls.get(0);
    CycleRetry retry = new CycleRetry(new ReplyReads(observations, Sending.of(calls)), cycle);
    if (!examined.add(List.of(retry.place(), cycle.wayTo(first)))) {
      return;
    }
    if (addIfRetry(retry, cycle)) {
      keptWork.noteRetried(first, cycle.region().frame());
      return;
    }
    boolean isUpToCallers = examineWithCallersTests(retry, cycle);
    Value end =
        keptWork.examineLoop(cycle, retry.reply) || isUpToCallers ? null : retry.unknownEnd();
    if (end != null) {
      addPerCaller(
          new OpenEndedCycle(retry.reply, cycle, end),
          (reply, context) -> new OpenEndedCycle(reply, cycle.movedWith(first, context), end));
    }
  }

  /**
   * Where a caller says which answers end the rounds, only that caller shows whether a success
   * does. Says whether that is so.
   */
  private boolean examineWithCallersTests(CycleRetry narrow, Cycle cycle) {
    Value first = narrow.reply.sending.call();
    List<Value> inputs =
        PerCaller.operandsOf(narrow.openTestsOfSuccess()).stream()
            .filter(PerCaller::isPassedIn)
            .toList();
    if (inputs.isEmpty()) {
      return false;
    }
    Set<Object> played = new HashSet<>();
    Found<Value> contexts =
        Contexts.search(
            first,
            each ->
                inputs.stream()
                    .noneMatch(input -> PerCaller.isPassedIn(input.movedWith(first, each))),
            each -> "");
    for (Value context : contexts.items()) {
      if (played.add(behaviour(first, context, inputs))) {
        Cycle moved = cycle.movedWith(first, context);
        addIfRetry(new CycleRetry(replyIn(context, narrow), moved), moved);
      }
    }
    if (!contexts.isWhole()) {
      Retries.in(observations)
          .addPossible(
              cycle,
              "callers",
              "A caller says when " + cycle.name() + " ends, and not all callers were examined.",
              List.of(first),
              contexts.gaps());
    }
    return true;
  }

  /** The reads of a retry's answer, as one caller of the retry has them. */
  private ReplyReads replyIn(Value context, HandWrittenRetry narrow) {
    Sending sending = narrow.reply.sending;
    return new ReplyReads(
        observations,
        Sending.of(
            sending.calls().stream()
                .map(call -> call.movedWith(sending.call(), context))
                .toList()));
  }

  private boolean addIfRetry(CycleRetry retry, Cycle cycle) {
    boolean isRetry = retry.isRetry();
    if (isRetry) {
      addPerCaller(
          retry,
          (reply, context) ->
              new CycleRetry(reply, cycle.movedWith(retry.reply.sending.call(), context)));
    }
    return isRetry;
  }

  /** Plays the outcomes through again only for a caller that can change what the code does. */
  void addPerCaller(HandWrittenRetry narrow, BiFunction<ReplyReads, Value, HandWrittenRetry> move) {
    if (narrow.mayResend()) {
      observations.examineSure(
          Retries.RULES, List.<Placed>of(narrow), place -> addForEachCaller(narrow, move));
    }
  }

  private void addForEachCaller(
      HandWrittenRetry narrow, BiFunction<ReplyReads, Value, HandWrittenRetry> move) {
    // Played on the retry's own steps, so that it is the retry that is undecided if they run out.
    Arrays.stream(Outcome.values()).forEach(narrow::after);
    Value request = narrow.reply.sending.call();
    List<Value> inputs = PerCaller.operandsOf(narrow.openTests());
    Map<List<Object>, HandWrittenRetry> alike = new HashMap<>();
    alike.put(behaviour(request, request, inputs), narrow);
    perCaller.examine(
        narrow.place(),
        request,
        inputs,
        context -> {
          HandWrittenRetry moved =
              context.equals(request) ? narrow : move.apply(replyIn(context, narrow), context);
          Retries.in(observations)
              .add(
                  moved,
                  requests.describe(context),
                  alike.computeIfAbsent(behaviour(request, context, inputs), key -> moved)::after);
        });
  }

  private List<Object> behaviour(Value narrow, Value context, List<Value> inputs) {
    return List.of(
        requests.describe(context).verbs(),
        PerCaller.constantsOf(
            inputs.stream().map(input -> input.movedWith(narrow, context)).toList()));
  }

  private static List<Cycle> cyclesAround(Value call, Frame top) {
    List<Cycle> cycles = new ArrayList<>();
    for (Value around : call.surroundings()) {
      if (around.frame().isWithin(top) && around.kind().isLoop()) {
        cycles.add(Cycle.ofLoop(around));
      } else if (around.frame().isWithin(top)
          && around.equals(around.frame().body())
          && !around.frame().method().isLambda()) {
        Stream.ofNullable(
                Cycle.ofRecursion(
                    around.frame(),
                    method -> method.owner().file() == around.frame().method().owner().file()))
            .forEach(cycles::add);
      }
    }
    return cycles;
  }

  /** A loop that only its own counter or collection ends also goes on after a success. */
  static boolean canEndEarly(Value loop) {
    Model stream = loop.model("iterates");
    if (stream != null) {
      return stream.text("until") != null
          || Pipelines.stagesOf(loop).stream().anyMatch(stage -> stage.name().equals("takeWhile"))
          || loop.callees().stream().anyMatch(function -> !function.values(Kind.IF).isEmpty());
    }
    List<Node> nodes = loop.node().child(2).subtree();
    return nodes.stream()
            .anyMatch(
                node ->
                    node.is(Kind.RETURN)
                        || node.is(Kind.BREAK)
                        || (node.is(Kind.CONTINUE) && !node.text().isEmpty()))
        || (loop.is(Kind.LOOP)
            && (!loop.name().equals("for")
                || !Comparisons.isComparison(loop.child(1))
                || Backlog.shrinksCollection(loop)
                || nodes.stream().anyMatch(node -> node.is(Kind.ASSIGN))));
  }

  private boolean mayGoByOutcome(Cycle cycle) {
    if (cycle.isStream() || (cycle.isLoop() && Backlog.worksOffQueue(cycle.region()))) {
      return true;
    }
    LoopExits exits = new LoopExits(cycle.region());
    return Senders.in(observations).frames.getOrDefault(cycle.region().frame(), Set.of()).stream()
        .filter(call -> call.isWithin(cycle.region()) && !cycle.turns().contains(call))
        .anyMatch(
            call ->
                exits.mayGoBy(call)
                    || cycle.turns().stream().anyMatch(turn -> turn.isWithin(call)));
  }
}

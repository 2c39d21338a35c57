package dev.faultline.facts.retries.loops;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Jobs;
import dev.faultline.facts.retries.RetrySite;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.facts.retries.simulation.Sending;
import dev.faultline.facts.retries.simulation.Sendings;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Run;
import dev.faultline.ruleset.Model;
import dev.faultline.source.Place;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Finds the retries in which a failure leaves work to be done: an item stays in its collection or
 * is put into one, or a task stays scheduled.
 */
final class KeptWork {
  private final Observations observations;
  private final HandWrittenRetries retries;
  private final Senders senders;
  private final Requests requests;
  private final Jobs jobs;
  private final TaskEnds taskEnds;
  private final FailedItems failedItems;

  /**
   * The ways to the requests that are retried, from each method on the way. One finding is enough.
   */
  private final Set<List<Node>> found = new HashSet<>();

  /** Those of them that a method retries whoever calls it. */
  private final Set<List<Node>> foundForAllCallers = new HashSet<>();

  /** Makes a retry of a request, given what moves a value to the caller that it is seen from. */
  private interface Form extends BiFunction<ReplyReads, UnaryOperator<Value>, HandWrittenRetry> {}

  KeptWork(Observations observations, HandWrittenRetries retries) {
    this.observations = observations;
    this.retries = retries;
    this.senders = Senders.in(observations);
    this.requests = Requests.in(observations);
    this.jobs = Jobs.in(observations);
    this.taskEnds = new TaskEnds(observations);
    this.failedItems = new FailedItems(observations);
  }

  /** Notes that a loop or a recursion in a frame has been found to retry a request. */
  void noteRetried(Value request, Frame frame) {
    found.add(request.routeFrom(frame));
  }

  /** Says whether a request is retried in a loop that goes on to other items after a success. */
  boolean examineLoop(Cycle cycle, ReplyReads reply) {
    Value loop = cycle.region();
    if (!loop.kind().isLoop()) {
      return false;
    }
    return examineQueues(loop, reply, loop.place()) || examineHeldBack(loop, reply);
  }

  /** The loop moves on from an item only when it has been sent. */
  private boolean examineHeldBack(Value loop, ReplyReads reply) {
    Backlog backlog = new Backlog(loop, reply.sending.call());
    List<Value> moves = loop.is(Kind.LOOP) ? backlog.moves() : List.of();
    List<Value> back = moves.isEmpty() ? List.of() : backlog.stepsBack();
    RetrySite site = new RetrySite(loop.place(), "the loop");
    if (!back.isEmpty()) {
      return addRequeue(
          reply, loop, site, (step, move) -> back.stream().map(move).anyMatch(step::equals));
    }
    return (!moves.isEmpty()
            && add(
                reply,
                (moved, move) ->
                    new CycleRetry(
                        moved, Cycle.ofLoop(move.apply(loop)), moves.stream().map(move).toList())))
        || examineSweeps(loop, reply, site);
  }

  /** Looks at a method as a whole, for what it leaves to its next run or to other code. */
  void examineMethod(Value body) {
    Frame frame = body.frame();
    // The fields of other classes may belong to objects that each run makes or loads anew.
    boolean isScheduled =
        jobs.scheduled.contains(frame.method()) && jobs.classes.contains(frame.method().owner());
    List<Value> ends = isScheduled ? taskEnds.of(frame) : List.of();
    boolean mayLeaveWork = !ends.isEmpty() || (isScheduled && Backlog.shrinksCollection(body));
    for (Value call : senders.frames.getOrDefault(frame, Set.of())) {
      List<Value> kept = FailedItems.storesAfter(call);
      boolean isQueued =
          !kept.isEmpty()
              && Backlog.takesIn(body).stream()
                  .anyMatch(
                      take ->
                          kept.stream()
                              .anyMatch(
                                  store -> Backlog.areSame(store.receiver(), take.receiver())));
      List<Value> resent =
          Stream.concat(
                  kept.stream(),
                  Stream.of(call).filter(each -> each.is("filters") && each.callees().size() == 1))
              .filter(keeper -> !failedItems.sendersOf(keeper).isEmpty())
              .toList();
      boolean isLeft =
          mayLeaveWork
              && (ends.stream().anyMatch(call::mayPrecede)
                  || Backlog.isSweep(call)
                  || !new Backlog(body, call).moves().isEmpty());
      for (Value loop : FailedItems.loopsFedBy(kept, call)) {
        examineWrites(
            call,
            reply ->
                addRequeue(
                    reply,
                    loop,
                    new RetrySite(loop.place(), "the loop"),
                    (step, move) ->
                        storedBy(step, move.apply(loop.child(0)))
                            .anyMatch(
                                item ->
                                    isJob(
                                        item,
                                        move.apply(loop.child(1)),
                                        move.apply(reply.sending.call()),
                                        move.apply(loop)))));
      }
      if (isQueued || isLeft || !resent.isEmpty()) {
        examineWrites(
            call,
            reply ->
                (isQueued && examineQueues(body, reply, call.place()))
                    || resent.stream().anyMatch(keeper -> examineSecondPass(body, reply, keeper))
                    || (isLeft && examineNextRun(body, reply, ends, call.place())));
      }
    }
  }

  private void examineWrites(Value call, Predicate<ReplyReads> isRetried) {
    List<Value> sent =
        senders.requestsBelow(call).stream()
            .filter(request -> call.equals(request.seenFrom(call.frame())))
            .toList();
    for (List<Value> calls : Sendings.below(call, sent, observations)) {
      Value request = calls.get(0);
      List<Node> route = request.routeFrom(call.frame());
      if (requests.intent(requests.describe(request)) != HttpCall.Intent.READ
          && !found.contains(route)
          && waysTo(request).noneMatch(foundForAllCallers::contains)
          && isRetried.test(new ReplyReads(observations, Sending.of(calls)))) {
        foundForAllCallers.add(route);
      }
    }
  }

  /** A job is taken from a queue, and put back there. */
  private boolean examineQueues(Value region, ReplyReads reply, Place place) {
    return Backlog.takesIn(region).stream()
        .anyMatch(
            take ->
                addRequeue(
                    reply,
                    region,
                    new RetrySite(place, "the work queue"),
                    (step, move) ->
                        storedBy(step, move.apply(Objects.requireNonNull(take.receiver())))
                            .anyMatch(
                                job ->
                                    isJob(
                                        job,
                                        move.apply(take),
                                        move.apply(reply.sending.call()),
                                        move.apply(region)))));
  }

  private static boolean isJob(Value job, Value take, Value request, Value region) {
    return job.dependsOn(take::equals)
        || Cycle.isCopy(job, take)
        || (job.is(Kind.NEW)
            && request.surroundings().stream()
                .anyMatch(
                    around ->
                        around.frame().method().owner() == job.type().source()
                            && around.isWithin(region)));
  }

  /**
   * A store or a stream's filter keeps the failed items, and later code or a job sends them to the
   * same place.
   */
  private boolean examineSecondPass(Value body, ReplyReads reply, Value keeper) {
    boolean isFilter = keeper.is("filters");
    Value region = isFilter ? keeper.callees().get(0).body() : body;
    for (Value later : failedItems.sendersOf(keeper)) {
      Value again = failedItems.sentAgain(reply.sending.call(), keeper, later);
      if (again != null) {
        return add(
            reply,
            (moved, move) ->
                new SecondPass(
                    moved,
                    move.apply(region),
                    later,
                    requests.describe(again),
                    run ->
                        isFilter
                            ? answers(run, true, moved)
                            : run.reachesAfter(moved.sending.call(), move.apply(keeper))));
      }
    }
    return false;
  }

  /** Whether a function may give an answer after the request. */
  private static boolean answers(Run run, boolean answer, ReplyReads reply) {
    return run.exits().stream()
        .anyMatch(
            exit ->
                !exit.thrown()
                    && exit.value().mayBe(answer)
                    && exit.mayFollow().contains(reply.sending.call()));
  }

  /** {@code removeIf} leaves an item for the next round if its function answers false. */
  private boolean examineSweeps(Value region, ReplyReads reply, RetrySite site) {
    Backlog backlog = new Backlog(region, reply.sending.call());
    return region.subtree().stream()
        .filter(backlog::isSweptBy)
        .flatMap(sweep -> sweep.callees().stream())
        .map(Frame::body)
        .anyMatch(
            function ->
                add(
                    reply,
                    (moved, move) ->
                        new Requeue(
                            moved, move.apply(function), site, run -> answers(run, false, moved))));
  }

  private boolean examineNextRun(Value body, ReplyReads reply, List<Value> ownEnds, Place place) {
    Value request = reply.sending.call();
    List<Value> ends =
        Stream.concat(
                ownEnds.stream()
                    .filter(end -> end.is("stops-task") || TaskEnds.shutsOut(end, request, body)),
                new Backlog(body, request).moves().stream())
            .toList();
    boolean endsOnFailure = !jobs.outlivingFailure.contains(body.frame().method());
    return (!ends.isEmpty()
            && add(
                reply,
                (moved, move) ->
                    new NextRun(
                        moved, move.apply(body), ends.stream().map(move).toList(), endsOnFailure)))
        || examineSweeps(body, reply, new RetrySite(place, "the task's next run"));
  }

  private static Stream<Value> storedBy(Value step, Value collection) {
    Model store = step.model("stores");
    return store != null && Backlog.areSame(step.receiver(), collection)
        ? step.select(store.listOr("value", "0")).stream()
        : Stream.of();
  }

  private boolean addRequeue(
      ReplyReads reply,
      Value region,
      RetrySite site,
      BiPredicate<Value, UnaryOperator<Value>> keepsItem) {
    return add(
        reply,
        (moved, move) ->
            new Requeue(
                moved,
                move.apply(region),
                site,
                run ->
                    run.reachedAfter(moved.sending.call()).stream()
                        .anyMatch(step -> keepsItem.test(step, move))));
  }

  private boolean add(ReplyReads reply, Form form) {
    Value request = reply.sending.call();
    HandWrittenRetry retry = form.apply(reply, value -> value);
    if (!retry.isRetry()) {
      return false;
    }
    waysTo(request).forEach(found::add);
    retries.addPerCaller(
        retry, (moved, context) -> form.apply(moved, value -> value.movedWith(request, context)));
    return true;
  }

  private static Stream<List<Node>> waysTo(Value request) {
    return Stream.iterate(request, Objects::nonNull, step -> step.frame().caller())
        .map(step -> request.routeFrom(step.frame()));
  }
}

package dev.faultline.facts.retries.loops;

import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.parse.Kind;
import dev.faultline.program.Budget;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Flows;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The collections that a request's item is taken from, and that outlive the code which sends it.
 */
final class Backlog {
  private final Value region;
  private final Value request;

  /** The call in the region that leads to the request. */
  private final Value sending;

  private final boolean loadsByIndex;

  Backlog(Value region, Value request) {
    this.region = region;
    this.request = request;
    this.sending = Objects.requireNonNull(request.seenFrom(region.frame()));
    this.loadsByIndex =
        region.subtree().stream().anyMatch(each -> each.is(Kind.INDEX) || each.is("loads"));
  }

  /**
   * The steps after which the item is not met again: it is taken out, or an index moves past it.
   */
  List<Value> moves() {
    List<Value> steps =
        region.subtree().stream()
            .filter(
                step ->
                    isRemoval(step)
                        || (loadsByIndex && step.is(Kind.ASSIGN) && Cycle.isNumber(step.child(0))))
            .toList();
    if (steps.stream().noneMatch(step -> followsRequest(step) && isMove(step))) {
      return List.of();
    }
    List<Value> below =
        new Reach(Backlog::isRemoval).nearest(region, Budget.STEPS_PER_SEARCH / 10).items();
    return Stream.concat(steps.stream(), below.stream()).distinct().filter(this::isMove).toList();
  }

  private boolean isMove(Value step) {
    return step.isCall() ? removesItem(step) : stepsIndex(step);
  }

  /** A step before the request, or in a loop's header, is made however the request ends. */
  private boolean followsRequest(Value step) {
    return sending.node().endsBefore(step.node())
        && !(region.is(Kind.LOOP) && step.isWithin(region.child(3)));
  }

  /**
   * The steps that undo what a loop's header does to the index, unless the list shrinks as well.
   */
  List<Value> stepsBack() {
    List<Value> steps = region.is(Kind.LOOP) ? moves() : List.of();
    return steps.stream().anyMatch(Value::isCall)
        ? List.of()
        : steps.stream()
            .filter(
                step ->
                    steps.stream()
                        .anyMatch(
                            update ->
                                update.isWithin(region.child(3))
                                    && !update.child(1).name().equals(step.child(1).name())))
            .toList();
  }

  /**
   * Whether a call goes through the items, and takes out those for which its function answers true.
   */
  boolean isSweptBy(Value call) {
    return isSweep(call)
        && request.isWithin(call)
        && outlivesRegion(Objects.requireNonNull(call.receiver()));
  }

  static boolean isSweep(Value call) {
    return call.is("takes-out") && call.is("feeds-elements");
  }

  private static boolean isRemoval(Value step) {
    return (step.is("takes-out") || step.is("takes-next")) && step.receiver() != null;
  }

  private boolean removesItem(Value removal) {
    Value receiver = Objects.requireNonNull(removal.receiver());
    Value collection = removal.is("takes-out") ? behindViews(receiver) : receiver;
    return !request.isWithin(removal)
        && outlivesRegion(collection)
        && Comparisons.operands(sending).stream().anyMatch(input -> isMadeFrom(input, collection));
  }

  private boolean stepsIndex(Value step) {
    Cycle loop = Cycle.ofLoop(region);
    return region.is(Kind.LOOP)
        && loop.counts(step)
        && Comparisons.operands(sending).stream()
            .anyMatch(
                input ->
                    Flows.dependsLocally(
                        input,
                        load ->
                            load.frame().equals(region.frame())
                                && loop.takesElement(load)
                                && load.subtree().stream()
                                    .anyMatch(
                                        index ->
                                            index.is(Kind.NAME)
                                                && index.name().equals(step.child(0).name()))));
  }

  private boolean outlivesRegion(Value collection) {
    if (isOwnField(collection)) {
      return region.subtree().stream()
          .noneMatch(step -> step.is(Kind.ASSIGN) && step.child(0).field() == collection.field());
    }
    return region.kind().isLoop()
        && collection.lineage().values().stream()
            .noneMatch(each -> !each.is(Kind.NAME) && Cycle.ofLoop(region).repeats(each));
  }

  static boolean isOwnField(Value value) {
    return value.field() != null
        && (value.is(Kind.NAME) || (value.is(Kind.FIELD) && value.child(0).is(Kind.THIS)));
  }

  /** The collection that an iterator or a view of a map stands for. */
  private static Value behindViews(Value view) {
    List<Value> origins = view.field() == null ? view.origins() : List.of();
    Value viewed =
        origins.size() == 1 && origins.get(0).is("derives") ? origins.get(0).receiver() : null;
    return viewed == null || viewed.ownerType().name().startsWith("java.util.stream.")
        ? view
        : behindViews(viewed);
  }

  private static boolean isMadeFrom(Value request, Value collection) {
    return Flows.dependsLocally(
        request,
        value ->
            collection.field() != null
                ? value.field() == collection.field()
                : collection.origins().contains(value));
  }

  static boolean areSame(@Nullable Value one, @Nullable Value other) {
    return one != null
        && other != null
        && ((one.field() != null && one.field() == other.field())
            || !Collections.disjoint(one.origins(), other.origins()));
  }

  /** Whether some code takes anything out of a collection. Goes by the code alone. */
  static boolean shrinksCollection(Value region) {
    return region.subtree().stream().anyMatch(call -> call.is("takes-out"));
  }

  /** Whether a loop's work may be kept for it even where it does not see the request's outcome. */
  static boolean worksOffQueue(Value loop) {
    return !takesIn(loop).isEmpty() || loop.subtree().stream().anyMatch(Backlog::isSweep);
  }

  /**
   * The calls by which a loop takes jobs out of a collection, or a method out of one that its
   * object keeps.
   */
  static List<Value> takesIn(Value region) {
    return region.subtree().stream()
        .filter(
            take ->
                take.is("takes-next")
                    && take.receiver() != null
                    && isCollection(Objects.requireNonNull(take.receiver()))
                    && (region.kind().isLoop()
                        ? Cycle.ofLoop(region).repeats(take)
                        : isOwnField(Objects.requireNonNull(take.receiver()))))
        .toList();
  }

  private static boolean isCollection(Value value) {
    return value.program().isSubtype(value.type(), "java.util.Collection");
  }
}

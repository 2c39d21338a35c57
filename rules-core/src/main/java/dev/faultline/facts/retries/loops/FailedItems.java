package dev.faultline.facts.retries.loops;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Jobs;
import dev.faultline.facts.retries.Senders;
import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.parse.Kind;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.ruleset.Model;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Follows the items that a keeper, which is a store or a stream's filter, sets aside for other code
 * to send.
 */
final class FailedItems {
  private final Senders senders;
  private final Requests requests;
  private final Jobs jobs;

  FailedItems(Observations observations) {
    this.senders = Senders.in(observations);
    this.requests = Requests.in(observations);
    this.jobs = Jobs.in(observations);
  }

  /**
   * The calls that store something where a call's failure is caught, or its result is tested. Goes
   * by the code alone.
   */
  static List<Value> storesAfter(Value call) {
    String result = variableOf(call);
    Stream<Value> tests =
        call.frame().values(Kind.IF).stream()
            .filter(
                branch ->
                    branch.child(0).subtree().stream()
                        .anyMatch(
                            part ->
                                part.equals(call)
                                    || (part.is(Kind.NAME) && part.name().equals(result))));
    return Stream.concat(
            Exceptions.clausesAround(call).stream()
                .filter(clause -> clause.frame().equals(call.frame())),
            tests)
        .flatMap(branch -> branch.subtree().stream())
        .filter(step -> step.is("stores") && step.receiver() != null)
        .toList();
  }

  /**
   * The calls that may send what was kept: further down in the method, or in a job of the class
   * that keeps it.
   */
  List<Value> sendersOf(Value keeper) {
    Value collection = keeper.is("stores") ? Objects.requireNonNull(keeper.receiver()) : keeper;
    Field field = collection.field();
    Frame frame =
        keeper.frame().entry() == Frame.Entry.CALLBACK
            ? Objects.requireNonNull(keeper.frame().caller()).frame()
            : keeper.frame();
    Stream<Value> below =
        senders.frames.getOrDefault(frame, Set.of()).stream()
            .filter(
                call ->
                    keeper.isWithin(call)
                        ? keeper.is("filters") && !call.equals(keeper)
                        : keeper.node().endsBefore(call.node()));
    Stream<Value> inJobs =
        field == null
            ? Stream.of()
            : field.owner().writtenMethods().stream()
                .filter(method -> jobs.methods.contains(method) && method != frame.method())
                .flatMap(method -> senders.frames.getOrDefault(method.frame(), Set.of()).stream());
    return Stream.concat(below, inJobs)
        .filter(
            call ->
                keeper.isWithin(call)
                    || mayRead(
                        call,
                        keeper.is("stores") ? collection.name() : variableOf(keeper),
                        collection))
        .toList();
  }

  /** The request by which a later call sends a kept item where it went at first; or null. */
  @Nullable Value sentAgain(Value request, Value keeper, Value later) {
    Model store = keeper.model("stores");
    List<Value> items =
        store == null
            ? Value.ifPresent(keeper.callees().get(0).onlyParameter())
            : keeper.select(store.listOr("value", "0"));
    Set<Value> kept =
        items.stream()
            .flatMap(FailedItems::withParts)
            .flatMap(item -> item.origins().stream())
            .filter(origin -> !origin.is(Kind.LITERAL) && origin.field() == null)
            .collect(Collectors.toSet());
    return !carries(request, kept)
        ? null
        : senders.requestsBelow(later).stream()
            .filter(
                again ->
                    later.equals(again.seenFrom(later.frame())) && goToSamePlace(request, again))
            .filter(
                again ->
                    carries(again, kept) || (store == null && carries(again, elementsAt(later))))
            .findFirst()
            .orElse(null);
  }

  private boolean goToSamePlace(Value first, Value second) {
    HttpCall one = requests.describe(first);
    HttpCall other = requests.describe(second);
    return one.describe().equals(other.describe())
        && one.urls().equals(other.urls())
        && (one.paths().stream().anyMatch(path -> path.matches(".*\\w.*"))
            || (first.node() == second.node() && !one.callerAddressesIt()));
  }

  /**
   * Whether a call, a loop around it or a variable before it names a collection. Goes by the code
   * alone.
   */
  private static boolean mayRead(Value call, String variable, Value collection) {
    Stream<Value> loops =
        Stream.iterate(call, Objects::nonNull, Value::parent)
            .filter(around -> around.equals(call) || around.kind().isLoop());
    Stream<Value> variables =
        call.frame().values(Kind.VARIABLE).stream()
            .filter(each -> each.node().endsBefore(call.node()));
    return Stream.concat(loops, variables)
        .flatMap(code -> code.subtree().stream())
        .anyMatch(
            name ->
                (name.is(Kind.NAME) || name.is(Kind.FIELD))
                    && name.name().equals(variable)
                    && !name.equals(collection));
  }

  /** The variable that a call's result goes into, or that of the chain of calls on it; or empty. */
  private static String variableOf(Value call) {
    Value use = call.parent();
    if (use == null) {
      return "";
    }
    return use.is(Kind.VARIABLE)
        ? use.name()
        : use.is(Kind.ASSIGN)
            ? use.child(0).name()
            : call.equals(use.receiver()) ? variableOf(use) : "";
  }

  /**
   * Whether one of some items is handed on the way to a request. A text that only mentions it is a
   * report, and no retry.
   */
  private static boolean carries(Value request, Set<Value> items) {
    return Stream.iterate(request, Objects::nonNull, step -> step.frame().caller())
        .flatMap(call -> Comparisons.operands(call).stream())
        .flatMap(FailedItems::withParts)
        .anyMatch(operand -> !Collections.disjoint(operand.origins(), items));
  }

  /**
   * The elements that a call is made for, where they come unchanged out of a collection of unknown
   * content.
   */
  private static Set<Value> elementsAt(Value call) {
    Stream<Value> ofLoops =
        Stream.iterate(call, Objects::nonNull, Value::parent)
            .filter(loop -> loop.is(Kind.FOR_EACH))
            .map(loop -> loop.child(1));
    return Stream.concat(
            ofLoops,
            call.is("feeds-elements")
                ? call.callees().stream().flatMap(function -> function.parameters().stream())
                : Stream.of())
        .flatMap(element -> element.origins().stream())
        .filter(origin -> origin.is(Kind.PARAMETER) || origin.is(Kind.VARIABLE))
        .collect(Collectors.toSet());
  }

  /** A value, and what it wraps or converts. */
  private static Stream<Value> withParts(Value value) {
    boolean wraps = value.is(Kind.NEW) || (value.arguments().size() == 1 && !value.is("formats"));
    return Stream.concat(
        Stream.of(value),
        wraps ? value.arguments().stream().flatMap(FailedItems::withParts) : Stream.of());
  }

  /**
   * The loops around a call that go through what is stored, as after {@code open = failed} in an
   * outer loop.
   */
  static List<Value> loopsFedBy(List<Value> stores, Value call) {
    return Stream.iterate(call, Objects::nonNull, Value::parent)
        .filter(
            loop ->
                loop.is(Kind.FOR_EACH)
                    && stores.stream()
                        .anyMatch(store -> Backlog.areSame(store.receiver(), loop.child(0))))
        .toList();
  }
}

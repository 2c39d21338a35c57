package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.keys.Keys;
import dev.faultline.facts.retries.loops.Cycle;
import dev.faultline.facts.retries.simulation.Comparisons;
import dev.faultline.parse.Kind;
import dev.faultline.program.Budget;
import dev.faultline.program.Found;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Looks at a retried request from as many callers as it takes to know what it is. */
public final class PerCaller {
  private final Observations observations;
  private final Requests requests;
  private final Keys keys;
  private final long maxSteps;

  public PerCaller(Observations observations) {
    this(observations, Budget.STEPS_PER_SITE);
  }

  /**
   * For a retry that is undecided for any caller, so that little is lost if not all are examined.
   */
  public static PerCaller ofDoubt(Observations observations) {
    return new PerCaller(observations, Budget.STEPS_PER_SEARCH);
  }

  private PerCaller(Observations observations, long maxSteps) {
    this.maxSteps = maxSteps;
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.keys = Keys.in(observations);
  }

  /**
   * Examines the request in each context in which it may write, and in one for each way in which it
   * reads.
   *
   * @param retry where it is undecided if not all callers can be examined
   * @param inputs further values, with the request's root, that only a caller may fix
   */
  public void examine(Place retry, Value request, List<Value> inputs, Consumer<Value> examiner) {
    for (Value context : contexts(retry, request, inputs)) {
      observations.examine(
          Retries.RULES, List.<Placed>of(() -> retry), site -> examiner.accept(context));
    }
  }

  private List<Value> contexts(Place retry, Value request, List<Value> inputs) {
    Function<Value, List<Value>> given =
        context -> inputs.stream().map(input -> input.movedWith(request, context)).toList();
    Set<Object> reads = new HashSet<>();
    Set<Value> repeats = new HashSet<>();
    Found<Value> contexts =
        Contexts.search(
            request,
            context -> {
              HttpCall call = requests.describe(context);
              boolean isGiven = given.apply(context).stream().noneMatch(PerCaller::isPassedIn);
              Object way = List.of(call.verbs(), constantsOf(given.apply(context)));
              if (isGiven && isSurelyRead(call) && reads.contains(way)) {
                return repeats.add(context);
              }
              boolean settled = isGiven && !needsCaller(call);
              if (settled && isSurelyRead(call)) {
                reads.add(way);
              }
              return settled;
            },
            context -> likeness(requests.describe(context), given.apply(context)),
            maxSteps);
    if (!contexts.isWhole()) {
      Retries.in(observations)
          .addPossible(
              () -> retry,
              "callers",
              "This request is retried, and not all of its callers were examined.",
              List.of(request),
              contexts.gaps());
      if (contexts.items().isEmpty()) {
        // How it is retried can be judged without a caller, but not whether it has a key.
        Retries.in(observations).noteUnseenCallers(request, contexts.gaps().get(0));
        return List.of(request);
      }
    }
    return contexts.items().stream().filter(context -> !repeats.contains(context)).toList();
  }

  /** A POST that reads does so by its last path segment, which a caller may still change. */
  private boolean isSurelyRead(HttpCall call) {
    return requests.hasSafeVerb(call)
        || (requests.intent(call) == HttpCall.Intent.READ && !call.callerAddressesIt());
  }

  private Object likeness(HttpCall call, List<Value> inputs) {
    return List.of(
        call.verbs(),
        requests.hasSafeVerb(call) ? List.of() : List.of(call.urls(), keys.presence(call)),
        constantsOf(inputs));
  }

  /** What each of some values may be. An element of a list may be several constants. */
  public static List<Object> constantsOf(List<Value> values) {
    return values.stream()
        .<Object>map(
            value ->
                value.container() != null
                    ? value.origins().stream()
                        .map(origin -> Optional.ofNullable(origin.constant()))
                        .toList()
                    : Optional.ofNullable(value.constant()))
        .toList();
  }

  /** The operands of tests that a caller may give a constant for. */
  public static List<Value> operandsOf(List<Value> tests) {
    return tests.stream()
        .flatMap(
            test ->
                Comparisons.isComparison(test)
                    ? test.children().stream()
                    : Stream.of(Comparisons.subjectOf(test)))
        .filter(operand -> Cycle.isNumber(operand) || operand.type().isBoolean())
        .distinct()
        .toList();
  }

  /** A write's key may be in a body that is passed in as text or as a map. */
  private boolean needsCaller(HttpCall request) {
    return request.needsCaller()
        || request.unseenObjects().stream()
            .flatMap(each -> each.origins().stream())
            .anyMatch(Contexts::mayBeKnownToCaller)
        || (requests.intent(request) == HttpCall.Intent.WRITE && keys.mayComeFromCaller(request));
  }

  public static boolean isPassedIn(Value input) {
    return input.origins().stream()
        .anyMatch(
            origin ->
                Contexts.isPassedIn(origin)
                    || ((origin.is(Kind.BINARY) || origin.is(Kind.VARIABLE))
                        && origin.dependsOn(Contexts::isPassedIn)));
  }
}

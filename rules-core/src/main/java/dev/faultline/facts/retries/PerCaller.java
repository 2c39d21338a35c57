package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Contexts;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks at a retried request from as many callers as it takes to know what it is. */
public final class PerCaller {
  private static final int MAX_LEVELS = 5;
  private static final int MAX_CONTEXTS = 30;
  private static final int FEW_CONTEXTS = 6;

  private final Requests requests;
  private final Keys keys;

  public PerCaller(Observations observations) {
    this.requests = Requests.in(observations);
    this.keys = Keys.in(observations);
  }

  /**
   * The request in each of its contexts.
   *
   * @param inputs further values, with the request's root, that only a caller may fix
   */
  public List<Value> contexts(Value request, List<Value> inputs) {
    List<Value> fixed = new ArrayList<>();
    Predicate<Value> lacksInput =
        context -> inputs.stream().anyMatch(input -> isPassedIn(input.movedWith(request, context)));
    widen(request, MAX_LEVELS, lacksInput, () -> fixed.size() >= MAX_CONTEXTS, fixed);
    List<Value> all = new ArrayList<>();
    for (Value start : fixed) {
      List<Value> found = new ArrayList<>();
      widen(
          start,
          MAX_LEVELS,
          context -> needsCaller(requests.describe(context)),
          () -> areEnough(found),
          found);
      all.addAll(found);
    }
    return all;
  }

  private static void widen(
      Value context,
      int levels,
      Predicate<Value> wanted,
      BooleanSupplier enough,
      List<Value> done) {
    List<Value> wider = levels > 0 && wanted.test(context) ? callersOf(context) : List.of();
    if (wider.isEmpty()) {
      done.add(context);
    }
    for (Value each : wider) {
      if (!enough.getAsBoolean()) {
        widen(each, levels - 1, wanted, enough, done);
      }
    }
  }

  /**
   * Many callers share one finding, so the search can end once one of them writes without a key.
   */
  private boolean areEnough(List<Value> contexts) {
    return contexts.size() >= MAX_CONTEXTS
        || (contexts.size() >= FEW_CONTEXTS
            && contexts.stream()
                .map(requests::describe)
                .anyMatch(
                    each ->
                        requests.intent(each) == HttpCall.Intent.WRITE
                            && keys.presence(each) == Answer.NO));
  }

  /** The operands of tests that a caller may give a constant for. */
  static List<Value> operandsOf(List<Value> tests) {
    return tests.stream()
        .flatMap(
            test -> Comparisons.isComparison(test) ? test.children().stream() : Stream.of(test))
        .filter(operand -> Cycle.isNumber(operand) || Reply.isBoolean(operand))
        .distinct()
        .toList();
  }

  /** A recursive call is a later round of the same context, not another context. */
  private static List<Value> callersOf(Value context) {
    Cycle recursion = Cycle.ofRecursion(context.frame().root());
    Set<Node> turns =
        recursion == null
            ? Set.of()
            : recursion.turns().stream().map(Value::node).collect(Collectors.toSet());
    return context.inCallers().stream()
        .filter(wider -> !turns.contains(entryOf(wider, context).node()))
        .toList();
  }

  private static Value entryOf(Value wider, Value narrow) {
    Frame entered = narrow.frame().root().body().movedWith(narrow, wider).frame();
    return Objects.requireNonNull(entered.caller());
  }

  /** A write's key may be in a body that is passed in as text or as a map. */
  private boolean needsCaller(HttpCall request) {
    return request.needsCaller()
        || (requests.intent(request) == HttpCall.Intent.WRITE && keys.mayComeFromCaller(request));
  }

  private static boolean isPassedIn(Value input) {
    return input.origins().stream()
        .anyMatch(
            origin ->
                Contexts.isPassedIn(origin)
                    || (origin.is(Kind.BINARY) && origin.dependsOn(Contexts::isPassedIn)));
  }
}

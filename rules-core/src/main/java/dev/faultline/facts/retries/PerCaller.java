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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks at a retried request from as many callers as it takes to know what it is. */
public final class PerCaller {
  private static final int MAX_LEVELS = 5;
  private static final int MAX_CONTEXTS = 30;
  private static final int FEW_CONTEXTS = 6;

  private final Observations observations;
  private final Requests requests;
  private final Keys keys;

  public PerCaller(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
    this.keys = Keys.in(observations);
  }

  /**
   * The request in each of its contexts.
   *
   * @param inputs further values, with the request's root, that only a caller may fix
   */
  public List<Value> contexts(Value request, List<Value> inputs) {
    Sample fixed = new Sample(sample -> sample.size() >= MAX_CONTEXTS);
    fixed.widen(
        request,
        MAX_LEVELS,
        context ->
            inputs.stream().anyMatch(input -> isPassedIn(input.movedWith(request, context))));
    Sample all = new Sample(this::areEnough);
    for (Value start : fixed.contexts) {
      all.widen(start, MAX_LEVELS, context -> needsCaller(requests.describe(context)));
    }
    boolean mayMissWrite = all.isCutShort && !isOnlyRead(request);
    if ((fixed.isCutShort || mayMissWrite) && all.contexts.stream().noneMatch(this::isKeyless)) {
      observations.undecided(
          request.place(),
          "This request is retried, and only some of its callers were examined: it has more than "
              + MAX_LEVELS
              + " levels of them, or more than "
              + MAX_CONTEXTS
              + " call paths.");
    }
    return all.contexts;
  }

  /** Some of the contexts of a request. Each call of {@link #widen} adds at least one. */
  private final class Sample {
    final List<Value> contexts = new ArrayList<>();
    final Predicate<List<Value>> isEnough;
    boolean isCutShort;

    Sample(Predicate<List<Value>> isEnough) {
      this.isEnough = isEnough;
    }

    void widen(Value context, int levels, Predicate<Value> wanted) {
      List<Value> wider = wanted.test(context) ? callersOf(context) : List.of();
      if (wider.isEmpty() || levels == 0) {
        isCutShort |= !wider.isEmpty();
        contexts.add(context);
        return;
      }
      for (int i = 0; i < wider.size(); i++) {
        if (i > 0 && isEnough.test(contexts) && !bringsNewVerb(wider.get(i))) {
          isCutShort = true;
        } else {
          widen(wider.get(i), levels - 1, wanted);
        }
      }
    }

    /**
     * A helper may treat each HTTP method differently, so no sample is enough without all of them.
     */
    private boolean bringsNewVerb(Value context) {
      Set<String> verbs = requests.describe(context).verbs();
      return !verbs.isEmpty()
          && contexts.stream().noneMatch(each -> requests.describe(each).verbs().equals(verbs));
    }
  }

  /**
   * Many callers share one finding, so the search can end once one of them writes without a key.
   */
  private boolean areEnough(List<Value> contexts) {
    return contexts.size() >= MAX_CONTEXTS
        || (contexts.size() >= FEW_CONTEXTS && contexts.stream().anyMatch(this::isKeyless));
  }

  private boolean isKeyless(Value context) {
    HttpCall request = requests.describe(context);
    return requests.intent(request) == HttpCall.Intent.WRITE && keys.presence(request) == Answer.NO;
  }

  private boolean isOnlyRead(Value context) {
    return requests.describe(context).verbs().equals(Set.of("GET"));
  }

  /** The operands of tests that a caller may give a constant for. */
  static List<Value> operandsOf(List<Value> tests) {
    return tests.stream()
        .flatMap(
            test -> Comparisons.isComparison(test) ? test.children().stream() : Stream.of(test))
        .filter(operand -> Cycle.isNumber(operand) || operand.type().isBoolean())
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

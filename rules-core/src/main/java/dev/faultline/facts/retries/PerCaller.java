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
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks at a retried request from as many callers as it takes to know what it is. */
public final class PerCaller {
  private static final int MAX_LEVELS = 5;
  private static final int MAX_CONTEXTS = 100;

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
    List<Value> done = new ArrayList<>();
    List<Value> open = List.of(request);
    for (int level = 0; !open.isEmpty(); level++) {
      List<Value> next = new ArrayList<>();
      for (Value context : open) {
        boolean room = level < MAX_LEVELS && done.size() + next.size() < MAX_CONTEXTS;
        boolean wanted =
            room
                && (needsCaller(requests.describe(context))
                    || inputs.stream()
                        .anyMatch(input -> isPassedIn(input.movedWith(request, context))));
        List<Value> wider = wanted ? callersOf(context) : List.of();
        next.addAll(wider);
        if (wider.isEmpty()) {
          done.add(context);
        }
      }
      open = next;
    }
    return done;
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

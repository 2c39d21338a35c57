package dev.faultline.program.calls;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Budget;
import dev.faultline.program.Field;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Heap;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The one walker of callers. It judges a site in a shared helper per caller, but only as far up as
 * the verdict needs.
 */
public final class Contexts {
  /** Paths multiply, so one method is climbed through for only so many contexts that differ. */
  private static final int CONTEXTS_PER_METHOD = 12;

  /** Each context has steps of its own, so that a costly caller does not hide the next. */
  private static final int STEPS_PER_CONTEXT = Budget.STEPS_PER_SEARCH * 3;

  /** Enough for some callers of a sure site, however little the searches before it have left. */
  private static final int STEPS_FOR_SURE_SITE = Budget.STEPS_PER_SEARCH * 4;

  private static final int MANY_CONTEXTS = 100;

  /** All searches of callers share one reserve. */
  private static final Budget.Account CALLERS = new Budget.Account("callers", false);

  private Contexts() {}

  /** As {@link #search}, for a verdict that is of no use unless every context was seen. */
  public static List<Value> widen(Value site, Predicate<Value> settled) {
    Found<Value> contexts = search(site, settled, context -> context);
    if (!contexts.isWhole()) {
      throw Budget.exhausted();
    }
    return contexts.items();
  }

  /**
   * The site in the narrowest contexts that are {@code settled}, breadth first. Where the callers
   * run out first, the widest context is given, so test the results again. A recursive call is a
   * later round of one context, and no other.
   *
   * @param likeness sums up what an unsettled context leaves open. Of those that begin in one
   *     method and are alike, only the first is widened
   */
  public static Found<Value> search(
      Value site, Predicate<Value> settled, Function<Value, Object> likeness) {
    return search(site, settled, likeness, Budget.STEPS_PER_SITE);
  }

  /** The same in at most some steps, which leaves more of the reserve to other searches. */
  public static Found<Value> search(
      Value site, Predicate<Value> settled, Function<Value, Object> likeness, long maxSteps) {
    long least = site.program().budget.account().isSure() ? STEPS_FOR_SURE_SITE : 0;
    Walk walk = new Walk(settled, likeness);
    walk.open.add(site);
    if (!site.program()
        .budget
        .drawingOn(CALLERS, steps -> walk.takes(Math.min(Math.max(steps, least), maxSteps)))) {
      walk.gaps.add(Gap.budget(site, "all of its callers"));
    }
    return new Found<>(walk.done.isEmpty() ? walk.circular : walk.done, List.copyOf(walk.gaps));
  }

  private static final class Walk {
    final Predicate<Value> settled;
    final Function<Value, Object> likeness;
    final Deque<Value> open = new ArrayDeque<>();
    final List<Value> done = new ArrayList<>();

    /** The contexts whose callers are all further down in them: later rounds of a recursion. */
    final List<Value> circular = new ArrayList<>();

    final Set<Gap> gaps = new LinkedHashSet<>();
    final Map<Method, Set<Object>> widened = new HashMap<>();

    Walk(Predicate<Value> settled, Function<Value, Object> likeness) {
      this.settled = settled;
      this.likeness = likeness;
    }

    /** Visits contexts for some steps, and says whether none is left. */
    boolean takes(long steps) {
      Budget budget = open.element().program().budget;
      long end = budget.spent() + steps;
      while (!open.isEmpty() && budget.spent() < end) {
        Value context = open.poll();
        if (!budget.allows(STEPS_PER_CONTEXT, () -> visit(context))) {
          gaps.add(Gap.budget(entryOf(context), "this caller"));
        }
      }
      return open.isEmpty();
    }

    void visit(Value context) {
      Method top = context.frame().root().method();
      if (settled.test(context)) {
        done.add(context);
        return;
      }
      List<Value> callers = context.inCallers();
      List<Value> wider = withoutRecursion(callers, context);
      Set<Object> alike = widened.computeIfAbsent(top, key -> new HashSet<>());
      if (wider.isEmpty()) {
        (callers.isEmpty() || isOwnCaller(top) ? done : circular).add(context);
      } else if (alike.add(likeness.apply(context))) {
        if (alike.size() > CONTEXTS_PER_METHOD) {
          gaps.add(Gap.budget(top, "the paths that lead through " + top));
          done.add(context);
        } else {
          // Where not all callers can be seen, some verdicts are of more use than many halves.
          if (open.size() < MANY_CONTEXTS) {
            open.addAll(wider);
          } else {
            for (int i = wider.size() - 1; i >= 0; i--) {
              open.addFirst(wider.get(i));
            }
          }
        }
      }
    }
  }

  private static boolean isOwnCaller(Method method) {
    return method.callers().stream().allMatch(call -> call.frame().root().method() == method);
  }

  /** Those of a context's callers that are not in it already. */
  private static List<Value> withoutRecursion(List<Value> callers, Value context) {
    Set<Method> below = new HashSet<>();
    for (Value at = context; at != null; at = at.frame().caller()) {
      below.add(at.frame().method());
    }
    return callers.stream()
        .filter(wider -> !below.contains(wider.frame().root().method()))
        .toList();
  }

  /**
   * The call in a context's outermost method that leads to it, or the site itself if it is there.
   */
  public static Value entryOf(Value context) {
    return Objects.requireNonNull(context.seenFrom(context.frame().root()));
  }

  /**
   * Whether a value is a parameter of its chain's outermost method, of which only a caller knows
   * more.
   */
  public static boolean isPassedIn(Value value) {
    return value.is(Kind.PARAMETER)
        && value.frame().caller() == null
        && value.node().parent() == value.frame().method().code();
  }

  /** Whether a call runs a function that only a caller knows. */
  public static boolean runsPassedInFunction(Value call) {
    Value function = call.is(Kind.CALL) && call.is("function") ? call.receiver() : null;
    return function != null && function.origins().stream().anyMatch(Contexts::isPassedIn);
  }

  /**
   * Whether a caller may know more of an origin: it is passed in, or it is a field that the
   * outermost method's object, or one that is passed in, was made with.
   */
  public static boolean mayBeKnownToCaller(Value origin) {
    Field field = origin.field();
    Value holder = field == null || !field.is(Modifier.FINAL) ? null : origin.container();
    if (field == null || holder == null) {
      return isPassedIn(origin);
    }
    return holder.origins().stream()
            .anyMatch(object -> object.is(Kind.METHOD) || isPassedIn(object))
        && field.assignedValues().stream()
            .anyMatch(
                given -> Heap.isHandedIn(given) && !given.frame().method().callers().isEmpty());
  }
}

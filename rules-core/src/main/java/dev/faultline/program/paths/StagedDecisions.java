package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Budget;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@link Decisions} for code that is too large to be run once for each of its tests. A test is
 * forced in its own method first, and in the caller only if that changes how the method ends.
 */
public final class StagedDecisions {
  /** Code whose run takes no more steps than this is run as a whole, which knows every argument. */
  private static final int STEPS_OF_SMALL_RUN = Budget.STEPS_PER_SITE / 1000;

  private static final Set<Kind> JUMPS =
      Set.of(Kind.RETURN, Kind.THROW, Kind.BREAK, Kind.CONTINUE, Kind.YIELD);

  private final Frame root;
  private final Supplier<Scenario> scenario;
  private final boolean small;
  private final Map<Frame, Decisions> byFrame = new HashMap<>();
  private final Map<List<Object>, Boolean> changesEnding = new HashMap<>();

  /** The scenario watches the sites that will be asked about. */
  public StagedDecisions(Frame root, Supplier<Scenario> scenario) {
    this.root = root;
    this.scenario = scenario;
    Budget budget = root.body().program().budget();
    long before = budget.spent();
    in(root);
    this.small = budget.spent() - before <= STEPS_OF_SMALL_RUN;
  }

  /** The run of the whole in which nothing is forced. */
  public Run run() {
    return in(root).run();
  }

  /** False if one of the run's tests is sure to make no difference to any site. */
  public boolean mayDecide(Value test) {
    return in(root).mayDecide(test);
  }

  /** The outcome that a test must have for a site to run, or null if it runs either way. */
  public @Nullable Decision by(Value test, Value site) {
    if (!mayDecide(test) || !test.mayPrecede(site) || !run().reaches(site)) {
      return null;
    }
    Value branch = small ? null : ifAround(test);
    if (branch != null
        && !site.isWithin(branch.child(0))
        && (site.isWithin(branch) || isEarlyExit(branch, site))) {
      return leadingTo(site.isWithin(branch.child(1)), test);
    }
    if (branch != null
        && !site.isWithin(branch)
        && branch.subtree().stream().noneMatch(StagedDecisions::mayTellLaterCode)) {
      return null;
    }
    Frame frame = small ? root : test.frame();
    while (!frame.equals(root) && (frame.method().isLambda() || !site.frame().isWithin(frame))) {
      Value caller = frame.caller();
      if (caller == null || (!frame.method().isLambda() && !changesEnding(test, frame))) {
        return null;
      }
      frame = caller.frame();
    }
    Decisions local = in(frame);
    return local.run().reaches(site)
        ? local.by(test, site).stream().findFirst().orElse(null)
        : null;
  }

  /**
   * The {@code if} whose condition a test is, or is a logical part of. Its shape can spare a run.
   */
  private static @Nullable Value ifAround(Value test) {
    Value outer = test.parent();
    if (outer != null && isLogical(outer)) {
      return ifAround(outer);
    }
    return outer != null && outer.is(Kind.IF) && outer.child(0).equals(test) ? outer : null;
  }

  private static boolean mayTellLaterCode(Value step) {
    Method called = step.method();
    return JUMPS.contains(step.kind())
        || step.is(Kind.ASSIGN)
        || step.is("requires")
        || (called != null && called.hasBody() && !called.nodes(Kind.THROW).isEmpty());
  }

  private static boolean isEarlyExit(Value branch, Value site) {
    Node body = branch.node().child(1);
    Node last = body.is(Kind.BLOCK) && !body.children().isEmpty() ? body.last() : body;
    Value block = branch.parent();
    return (last.is(Kind.RETURN) || last.is(Kind.THROW))
        && block != null
        && block.is(Kind.BLOCK)
        && site.isWithin(block);
  }

  /**
   * The outcome that a part must have for its whole condition to have one, or null if either may
   * do.
   */
  private static @Nullable Decision leadingTo(boolean outcome, Value test) {
    Value outer = test.parent();
    if (outer == null || !isLogical(outer)) {
      return new Decision(test, outcome);
    }
    Decision whole = leadingTo(outcome, outer);
    if (whole == null || outer.is(Kind.UNARY)) {
      return whole == null ? null : new Decision(test, !whole.outcome());
    }
    return whole.outcome() == outer.name().equals("&&")
        ? new Decision(test, whole.outcome())
        : null;
  }

  private static boolean isLogical(Value value) {
    return value.is(Kind.UNARY)
        ? value.name().equals("!")
        : (value.is(Kind.BINARY) && (value.name().equals("&&") || value.name().equals("||")));
  }

  private Decisions in(Frame frame) {
    return byFrame.computeIfAbsent(frame, key -> new Decisions(frame, scenario));
  }

  /**
   * Whether one outcome of a test leaves a method fewer results, all of them known, or none at all.
   */
  private boolean changesEnding(Value test, Frame frame) {
    return changesEnding.computeIfAbsent(
        List.of(test, frame),
        key -> {
          Run free = in(frame).run();
          return Stream.of(true, false)
              .map(outcome -> resultsOf(free.forcing(test, outcome)))
              .anyMatch(
                  results ->
                      !results.contains(Possible.ANYTHING) && !results.equals(resultsOf(free)));
        });
  }

  private static Set<Object> resultsOf(Run run) {
    return run.exits().stream()
        .filter(exit -> !exit.thrown())
        .flatMap(exit -> exit.value().values().stream())
        .collect(Collectors.toSet());
  }
}

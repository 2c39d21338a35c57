package dev.faultline.program;

import dev.faultline.program.Decisions.Decision;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * {@link Decisions} for code that is too large to be run once for each of its tests. A test is forced in
 * its own method first, and in the caller only if that changes how the method ends.
 */
public final class StagedDecisions {
  /** Code whose run takes no more steps than this is run as a whole, which knows every argument. */
  private static final int STEPS_OF_SMALL_RUN = Budget.STEPS_PER_SITE / 1000;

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
    Frame frame = small ? root : test.frame();
    while (!frame.equals(root) && (frame.method().isLambda() || !site.frame().isWithin(frame))) {
      Value caller = frame.caller();
      if (caller == null || (!frame.method().isLambda() && !changesEnding(test, frame))) {
        return null;
      }
      frame = caller.frame();
    }
    Decisions local = in(frame);
    return local.run().reaches(site) ? local.by(test, site).stream().findFirst().orElse(null) : null;
  }

  private Decisions in(Frame frame) {
    return byFrame.computeIfAbsent(frame, key -> new Decisions(frame, scenario));
  }

  /** Whether one outcome of a test leaves a method fewer results, all of them known, or none at all. */
  private boolean changesEnding(Value test, Frame frame) {
    return changesEnding.computeIfAbsent(
        List.of(test, frame),
        key -> {
          Run free = in(frame).run();
          return Stream.of(true, false)
              .map(outcome -> resultsOf(free.forcing(test, outcome)))
              .anyMatch(results -> !results.contains(Possible.ANYTHING) && !results.equals(resultsOf(free)));
        });
  }

  private static Set<Object> resultsOf(Run run) {
    return run.exits().stream()
        .filter(exit -> !exit.thrown())
        .flatMap(exit -> exit.value().values().stream())
        .collect(Collectors.toSet());
  }
}

package dev.faultline.program.paths;

import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Answers "runs only if": which tests decide whether some sites run, early exits and helpers
 * included.
 */
public final class Decisions {
  private final Frame frame;
  private final Supplier<Scenario> scenario;
  private final Run free;
  private final Map<Decision, Run> forcing = new HashMap<>();
  private final Map<Decision, Run> forced = new HashMap<>();

  /** A site runs only if {@code test} comes out as {@code outcome}. */
  public record Decision(Value test, boolean outcome) {}

  /** Prepares to ask about sites that lie in or below a frame. */
  public Decisions(Frame frame, Collection<Value> sites) {
    this(frame, () -> new Scenario().watch(sites));
  }

  /** The same, in a scenario that watches the sites. */
  public Decisions(Frame frame, Supplier<Scenario> scenario) {
    this.frame = frame;
    this.scenario = scenario;
    this.free = scenario.get().run(frame);
  }

  /** For one site, from the root of its chain of calls. */
  public static List<Decision> of(Value site, Predicate<Value> candidate) {
    return new Decisions(site.frame().root(), List.of(site)).deciding(site, candidate);
  }

  /**
   * Whether one outcome of a condition, or of a switch's selector, leads to one of the sites and
   * another does not.
   */
  public static boolean decides(Value test, Collection<Value> sites) {
    return test.program().gatekeepers.decides(test, sites);
  }

  /** The run in which nothing is assumed. */
  public Run run() {
    return free;
  }

  /** Those of the candidate tests that can keep a site from running. */
  public List<Decision> deciding(Value site, Predicate<Value> candidate) {
    List<Decision> decisions = new ArrayList<>();
    for (Value test : free.reaches(site) ? free.tests() : Set.<Value>of()) {
      if (mayDecide(test) && test.mayPrecede(site) && candidate.test(test)) {
        decisions.addAll(by(test, site));
      }
    }
    return decisions;
  }

  /** False if one of the run's tests is sure to make no difference to any site. */
  public boolean mayDecide(Value test) {
    return free.decided(test) || free.influence.matters(test);
  }

  /** The outcomes that one test must have for a site, which the free run reaches, to run. */
  public List<Decision> by(Value test, Value site) {
    return Stream.of(new Decision(test, true), new Decision(test, false))
        .filter(
            decision ->
                !forcing
                    .computeIfAbsent(decision, key -> free.forcing(test, !key.outcome()))
                    .reaches(site))
        .toList();
  }

  /** The run in which one test always comes out one way. */
  public Run when(Value test, boolean outcome) {
    return forced.computeIfAbsent(
        new Decision(test, outcome), key -> scenario.get().assume(test, outcome).run(frame));
  }
}

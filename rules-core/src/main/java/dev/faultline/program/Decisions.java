package dev.faultline.program;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Answers "runs only if": which tests decide whether some sites run, early exits and helpers
 * included.
 */
public final class Decisions {
  private final Frame frame;
  private final Collection<Value> sites;
  private final Run free;
  private final Map<Decision, Run> forcing = new HashMap<>();
  private final Map<Decision, Run> forced = new HashMap<>();

  /** A site runs only if {@code test} comes out as {@code outcome}. */
  public record Decision(Value test, boolean outcome) {}

  /** Prepares to ask about sites that lie in or below a frame. */
  public Decisions(Frame frame, Collection<Value> sites) {
    this.frame = frame;
    this.sites = sites;
    this.free = new Scenario().watch(sites).run(frame);
  }

  /** For one site, from the root of its chain of calls. */
  public static List<Decision> of(Value site, Predicate<Value> candidate) {
    return new Decisions(site.frame().root(), List.of(site)).deciding(site, candidate);
  }

  /** The run in which nothing is assumed. */
  public Run run() {
    return free;
  }

  /** Those of the candidate tests that can keep a site from running. */
  public List<Decision> deciding(Value site, Predicate<Value> candidate) {
    List<Decision> decisions = new ArrayList<>();
    for (Value test : free.reaches(site) ? free.tests() : Set.<Value>of()) {
      if ((free.decided(test) || free.influence.matters(test))
          && test.mayPrecede(site)
          && candidate.test(test)) {
        for (boolean outcome : new boolean[] {true, false}) {
          if (!forcing
              .computeIfAbsent(
                  new Decision(test, !outcome), key -> free.forcing(test, key.outcome()))
              .reaches(site)) {
            decisions.add(new Decision(test, outcome));
          }
        }
      }
    }
    return decisions;
  }

  /** The run in which one test always comes out one way. */
  public Run when(Value test, boolean outcome) {
    return forced.computeIfAbsent(
        new Decision(test, outcome),
        key -> new Scenario().watch(sites).assume(test, outcome).run(frame));
  }
}

package dev.faultline.program.paths;

import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What can happen in a {@link Scenario}. It records calls, assignments, catches, jumps and watched
 * values.
 */
public final class Run {
  private final Scenario scenario;
  private final Value start;
  private final List<Value> watched;
  final Influence influence = new Influence();
  final Map<Value, State> arrivals = new LinkedHashMap<>();
  final Map<Value, Possible> tests = new LinkedHashMap<>();
  final List<Gap> gaps = new ArrayList<>(0);
  final List<Exit> exits = new ArrayList<>();
  public int attempts;
  boolean cutShort;
  boolean atRest;

  /**
   * One way out of the frame that was run.
   *
   * @param at the return or throw statement, the failing call, or the body if it just ends
   * @param value what is returned or thrown
   * @param mayFollow the watched values that may have run before
   */
  public record Exit(Value at, boolean thrown, Possible value, Set<Value> mayFollow) {}

  Run(Scenario scenario, Value start) {
    this.scenario = scenario;
    this.start = start;
    this.watched = List.copyOf(scenario.watched);
  }

  /**
   * The same run with one of its {@link #tests} always coming out one way. It is far quicker than a
   * new scenario, but only tells of watched values and exits.
   */
  public Run forcing(Value test, boolean outcome) {
    Possible found = tests.getOrDefault(test, Possible.UNKNOWN);
    boolean onlyRemovesPaths = found.mayBe(outcome);
    if (onlyRemovesPaths && !(found.mayBe(!outcome) && influence.matters(test))) {
      return this;
    }
    return new Interpreter(
            scenario, start, new Interpreter.Forced(test, outcome, influence, onlyRemovesPaths))
        .run();
  }

  public boolean reaches(Value value) {
    return arrivals.containsKey(value);
  }

  /** All that was recorded, in the order of first arrival. */
  public Set<Value> reached() {
    return arrivals.keySet();
  }

  /**
   * Whether some path runs the watched {@code first} and then {@code later}, which may be the same.
   */
  public boolean reachesAfter(Value first, Value later) {
    State state = arrivals.get(later);
    return state != null && state.may().get(index(first));
  }

  /** The watched values that may have run before {@code later}. */
  public Set<Value> mayPrecede(Value later) {
    State state = arrivals.get(later);
    return state == null ? Set.of() : passed(state);
  }

  /** All that may run after the watched {@code first}. */
  public List<Value> reachedAfter(Value first) {
    return arrivals.keySet().stream().filter(later -> reachesAfter(first, later)).toList();
  }

  /** Whether the watched {@code first} has run on every path to {@code later}. */
  public boolean alwaysBefore(Value first, Value later) {
    State state = arrivals.get(later);
    return state != null && state.must().get(index(first));
  }

  /** The conditions that were evaluated, compound ones and their parts, and the {@code CASE}s. */
  public Set<Value> tests() {
    return tests.keySet();
  }

  /** Whether one of the {@link #tests} may have had an outcome. */
  public boolean mayComeOut(Value test, boolean outcome) {
    return tests.getOrDefault(test, Possible.UNKNOWN).mayBe(outcome);
  }

  /** Whether one of the {@link #tests} had a known value each time. */
  public boolean decided(Value test) {
    return tests.getOrDefault(test, Possible.UNKNOWN).isKnown();
  }

  /**
   * In how many {@link Scenario#repeating} rounds, one after the other, the attempt can be made.
   */
  public int attempts() {
    return attempts;
  }

  /** Whether more rounds could have followed those that were run. */
  public boolean wasCutShort() {
    return cutShort;
  }

  /**
   * Whether the rounds of a loop were cut short because one of them changed nothing that is known.
   */
  public boolean cameToRest() {
    return atRest;
  }

  /** Where the steps ran out, so that the run went on with less known. */
  public List<Gap> gaps() {
    return gaps;
  }

  public List<Exit> exits() {
    return exits;
  }

  Set<Value> passed(State state) {
    return state.may().stream()
        .mapToObj(watched::get)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private int index(Value value) {
    int index = watched.indexOf(value);
    if (index < 0) {
      throw new IllegalArgumentException(value + " is not watched");
    }
    return index;
  }
}

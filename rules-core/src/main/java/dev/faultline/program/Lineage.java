package dev.faultline.program;

import dev.faultline.parse.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The expressions, variables, parameters and fields through which one value has been copied. */
public final class Lineage {
  private static final int MAX_VALUES = 2000;

  private final Value start;

  /** Each value with the one that it was copied to. */
  private final Map<Value, Value> copiedTo = new LinkedHashMap<>();

  private final List<Value> origins = new ArrayList<>();

  /**
   * Follows a value back.
   *
   * @param everywhere whether to go on through all callers, setters and bean definitions
   * @param stop the values at which to stop, which then count as origins
   */
  public Lineage(Value start, boolean everywhere, Predicate<Value> stop) {
    this.start = start;
    Backflow backflow = start.program().backflow;
    Deque<Value> open = new ArrayDeque<>(List.of(start));
    copiedTo.put(start, start);
    while (!open.isEmpty()) {
      Value value = open.poll();
      boolean full = copiedTo.size() > MAX_VALUES;
      if (full) {
        start.program().limitReached(start, "its value has more than " + MAX_VALUES + " sources");
      }
      boolean stopped = full || stop.test(value);
      Backflow.Step step = stopped ? Backflow.Step.ORIGIN : backflow.step(value);
      List<Value> beyond =
          everywhere && step.open() && !stopped ? backflow.elsewhere(value) : List.of();
      if (step.open() && beyond.isEmpty()) {
        origins.add(value);
      }
      Stream.concat(step.from().stream(), beyond.stream())
          .filter(source -> copiedTo.putIfAbsent(source, value) == null)
          .forEach(open::add);
    }
  }

  /** All of them, the nearest first, starting with the value itself. */
  public Set<Value> values() {
    return copiedTo.keySet();
  }

  public List<Value> origins() {
    return origins;
  }

  /** The way from one of the {@link #values} to the value itself, both included. */
  public List<Value> pathFrom(Value source) {
    List<Value> path = new ArrayList<>(List.of(source));
    for (Value value = source; !value.equals(start); path.add(value)) {
      value = Objects.requireNonNull(copiedTo.get(value));
    }
    return path;
  }

  /**
   * What one of the origins is built from, and what has been put into it by the time that it is
   * read.
   */
  public List<Value> contentsOf(Value origin) {
    return Stream.concat(
            Parts.builtFrom(origin).stream(),
            Parts.added(origin, start).stream().map(Parts.Entry::value))
        .toList();
  }

  /** The origins that are calls, and the calls made on the value before it is read. */
  public List<Value> shapingCalls() {
    Set<Value> calls = new LinkedHashSet<>();
    origins.stream().filter(Value::isCall).forEach(calls::add);
    origins.stream()
        .filter(origin -> !origin.is(Kind.LITERAL))
        .forEach(origin -> calls.addAll(Parts.callsOn(origin, start)));
    values().stream()
        .filter(value -> value.is(Kind.CALL) && value.method() == null)
        .forEach(calls::add);
    return List.copyOf(calls);
  }
}

package dev.faultline.program;

import dev.faultline.parse.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Searches backwards from a value for a source that flows into it. */
public final class Flows {
  private static final int MAX_VALUES = 1500;

  private Flows() {}

  /**
   * A source that the sink is, or holds as a part or as text, through any caller.
   *
   * @return the path from the source to the sink, or an empty list if there is none
   */
  public static List<Value> path(Value sink, Predicate<Value> source, Predicate<Value> stop) {
    Map<Value, List<Value>> onward = new HashMap<>(Map.of(sink, List.of()));
    Deque<Value> open = new ArrayDeque<>(List.of(sink));
    while (!open.isEmpty() && hasRoom(sink, onward.size())) {
      Value value = open.poll();
      List<Value> rest = onward.getOrDefault(value, List.of());
      Lineage lineage = new Lineage(value, true, source.or(stop));
      for (Value origin : lineage.origins()) {
        List<Value> path = Stream.concat(lineage.pathFrom(origin).stream(), rest.stream()).toList();
        if (stop.test(origin)) {
          continue;
        }
        if (source.test(origin)) {
          return path;
        }
        Value collection = origin.property() == null ? origin.container() : null;
        Stream.concat(lineage.contentsOf(origin).stream(), Stream.ofNullable(collection))
            .filter(part -> onward.putIfAbsent(part, path) == null)
            .forEach(open::add);
      }
    }
    return List.of();
  }

  /**
   * The nearest value that passes the test among all that a value's data is computed from, or null.
   */
  public static @Nullable Value dependency(Value value, Predicate<Value> source) {
    Visited seen = new Visited(value);
    for (int i = 0; i < seen.size() && hasRoom(value, seen.size()); i++) {
      if (source.test(seen.get(i))) {
        return seen.get(i);
      }
      seen.addAll(inputs(seen.get(i)));
    }
    return null;
  }

  /**
   * What a value is copied or computed from, one step back. Code out of sight may use all that it
   * gets.
   */
  public static List<Value> inputs(Value value) {
    Backflow.Step step = value.program().backflow.step(value);
    List<Value> inputs = new ArrayList<>(step.from());
    if (step.open()) {
      inputs.addAll(Value.ifPresent(value.container()));
      if (value.isCall()) {
        inputs.addAll(value.select(List.of("receiver", "arguments")));
      } else if (value.is(Kind.BINARY)
          || value.is(Kind.UNARY)
          || value.is(Kind.ARRAY)
          || value.is(Kind.INSTANCE_OF)) {
        inputs.addAll(value.children());
      } else if (value.is(Kind.LAMBDA)) {
        inputs.addAll(
            value.frame().inner(value.program().declarations.methodOf(value.node())).returns());
      }
      if (value.is(Kind.NEW) || value.is(Kind.ARRAY)) {
        // Whoever reads it may do so at the very end.
        Parts.added(value, value.frame().root().body()).forEach(entry -> inputs.add(entry.value()));
      }
    }
    if (value.is(Kind.CASE)) {
      inputs.add(Objects.requireNonNull(value.parent()).child(0));
    } else if (value.is(Kind.CALL) && value.method() == null && !step.open()) {
      inputs.addAll(value.arguments());
    }
    return inputs;
  }

  private static boolean hasRoom(Value start, int size) {
    if (size > MAX_VALUES) {
      start.program().limitReached(start, "its data has more than " + MAX_VALUES + " sources");
    }
    return size <= MAX_VALUES;
  }
}

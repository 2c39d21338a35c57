package dev.faultline.program.flow;

import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import dev.faultline.program.calls.CallGaps;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Searches backwards from a value for a source that flows into it. */
public final class Flows {

  private Flows() {}

  /**
   * The nearest value that passes the test among all that a value's data is computed from, or null.
   */
  public static @Nullable Value dependency(Value value, Predicate<Value> source) {
    Visited seen = new Visited(value);
    for (int i = 0; i < seen.size(); i++) {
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
    if (step.open() || (Containers.isLoad(value) && !Containers.hasConstantKey(value))) {
      inputs.addAll(Value.ifPresent(value.container()));
    }
    if (step.open()) {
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
    } else if (value.is(Kind.CALL)
        && !step.open()
        && value.method() == null
        && !CallGaps.isInSources(value)) {
      inputs.addAll(value.arguments());
    }
    return inputs;
  }

  /**
   * Whether a value's data comes from a source within its own chain of calls. What other code
   * stores in a field is nothing that this chain computes.
   */
  public static boolean dependsLocally(Value value, Predicate<Value> source) {
    return dependsLocally(value, source, List.of());
  }

  /** The same, without a look behind some values. */
  public static boolean dependsLocally(Value value, Predicate<Value> source, List<Value> ends) {
    return new Dependence(source, ends::contains).test(value);
  }
}

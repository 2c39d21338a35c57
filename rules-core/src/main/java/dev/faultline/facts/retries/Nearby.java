package dev.faultline.facts.retries;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Contexts;
import dev.faultline.program.Field;
import dev.faultline.program.Flows;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.Visited;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Follows a value's data back within its own chain of calls. What other code stores in a field is
 * nothing that this retry computes, and looking for it would read much of the program.
 */
final class Nearby {
  private static final int MAX_VALUES = 300;

  private Nearby() {}

  static boolean dependsOn(Value value, Predicate<Value> source) {
    return dependsOn(value, source, List.of());
  }

  /** What a request is built from says nothing about its answer, so the search ends at these. */
  static boolean dependsOn(Value value, Predicate<Value> source, List<Value> requests) {
    Frame root = value.frame().root();
    Visited seen = new Visited(value);
    for (int i = 0; i < seen.size(); i++) {
      boolean goesOn = seen.size() < MAX_VALUES && !requests.contains(seen.get(i));
      if (source.test(seen.get(i))) {
        return true;
      }
      for (Value input : goesOn ? inputs(seen.get(i), root) : List.<Value>of()) {
        if (input.frame().root().equals(root)) {
          seen.add(input);
        }
      }
    }
    return false;
  }

  private static List<Value> inputs(Value value, Frame root) {
    Field field = value.field();
    Value holder = field == null ? null : value.container();
    if (field == null || (holder != null && holder.is(Kind.METHOD) && field.is(Modifier.PRIVATE))) {
      return Flows.inputs(value);
    }
    if (holder == null) {
      return List.of();
    }
    List<Value> inputs = new ArrayList<>(List.of(holder));
    if (holder.origins().stream()
        .allMatch(origin -> origin.frame().root().equals(root) && !Contexts.isPassedIn(origin))) {
      inputs.addAll(holder.stored(field.name()));
    }
    return inputs;
  }
}

package dev.faultline.facts.retries;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Contexts;
import dev.faultline.program.Field;
import dev.faultline.program.Flows;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Follows a value's data back within its own chain of calls. What other code stores in a field is
 * nothing that this retry computes, and looking for it would read much of the program.
 */
final class Nearby {
  private static final int MAX_VALUES = 300;

  private Nearby() {}

  static boolean dependsOn(Value value, Predicate<Value> source) {
    Frame root = value.frame().root();
    Set<Value> seen = new HashSet<>(List.of(value));
    Deque<Value> open = new ArrayDeque<>(seen);
    while (!open.isEmpty() && seen.size() < MAX_VALUES) {
      Value next = open.poll();
      if (source.test(next)) {
        return true;
      }
      inputs(next, root)
          .filter(input -> input.frame().root().equals(root) && seen.add(input))
          .forEach(open::add);
    }
    return open.stream().anyMatch(source);
  }

  private static Stream<Value> inputs(Value value, Frame root) {
    Field field = value.field();
    Value holder = field == null ? null : value.container();
    if (field == null || (holder != null && holder.is(Kind.METHOD) && field.is(Modifier.PRIVATE))) {
      return Flows.inputs(value).stream();
    }
    boolean madeHere =
        holder != null
            && holder.origins().stream()
                .allMatch(
                    origin -> origin.frame().root().equals(root) && !Contexts.isPassedIn(origin));
    return Stream.concat(
        Stream.ofNullable(holder),
        holder != null && madeHere ? holder.stored(field.name()).stream() : Stream.empty());
  }
}

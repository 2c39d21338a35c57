package dev.faultline.facts.callbacks.storage;

import dev.faultline.parse.Kind;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Flows;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;

/**
 * The sources of one kind that a value is computed from, each with the properties that are read
 * from it on the way: {@code repository.find(id).getStatus() == PAID} has the find, with "status".
 */
public final class Upstream {
  /** A test or a written value with more inputs than this is no simple function of a source. */
  private static final int MAX_VALUES = 400;

  /** A source, and the columns read from it; none if it is used as a whole. */
  public record Use(Value source, Set<String> columns) {}

  private Upstream() {}

  /** Stays within the value's own chain of calls, and does not look behind a source. */
  public static List<Use> of(Value value, Predicate<Value> isSource) {
    Frame root = value.frame().root();
    List<Use> uses = new ArrayList<>();
    Set<Use> seen = new HashSet<>();
    Deque<Use> open = new ArrayDeque<>(List.of(new Use(value, Set.of())));
    while (!open.isEmpty() && seen.size() < MAX_VALUES) {
      Use next = open.poll();
      if (next.source().is(Kind.LITERAL)
          || !next.source().frame().root().equals(root)
          || !seen.add(next)) {
        continue;
      }
      if (isSource.test(next.source())) {
        uses.add(next);
      } else {
        Set<String> columns = withColumnOf(next.source(), next.columns());
        Flows.inputs(next.source()).forEach(input -> open.add(new Use(input, columns)));
        enumAskedBy(next.source()).ifPresent(constant -> open.add(new Use(constant, columns)));
      }
    }
    return uses;
  }

  public static boolean has(Value value, Predicate<Value> isSource) {
    return !of(value, isSource).isEmpty();
  }

  /**
   * An enum's constants may each have their own body for a method, so its result tells which one
   * was asked.
   */
  private static Optional<Value> enumAskedBy(Value call) {
    ClassDef owner = call.is(Kind.CALL) ? call.ownerType().source() : null;
    return owner != null && owner.isEnum()
        ? Optional.ofNullable(call.receiver())
        : Optional.empty();
  }

  private static Set<String> withColumnOf(Value read, Set<String> columns) {
    String property = read.property();
    boolean ofJdk =
        read.isCall() && !read.is("loads") && read.ownerType().name().startsWith("java.");
    if (property == null || ofJdk || columns.size() > 2) {
      return columns;
    }
    Set<String> more = new TreeSet<>(columns);
    more.add(Table.column(property));
    return more;
  }
}

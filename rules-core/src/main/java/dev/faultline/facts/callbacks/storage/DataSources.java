package dev.faultline.facts.callbacks.storage;

import dev.faultline.parse.Kind;
import dev.faultline.program.Budget;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Found;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Edge;
import dev.faultline.program.flow.FlowSearch;
import dev.faultline.program.flow.FlowSpec;
import dev.faultline.program.flow.Route;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The sources of one kind that a value is computed from, each with the properties that are read
 * from it on the way: {@code repository.find(id).getStatus() == PAID} has the find, with "status".
 */
public final class DataSources implements FlowSpec<Set<String>> {
  /** A handler asks this of each of its tests. */
  private static final int STEPS = Budget.STEPS_PER_SEARCH / 20;

  private final List<Use> uses = new ArrayList<>();
  private final Frame root;
  private final Predicate<Value> isSource;

  /** A source, and the columns read from it; none if it is used as a whole. */
  public record Use(Value source, Set<String> columns) {}

  private DataSources(Frame root, Predicate<Value> isSource) {
    this.root = root;
    this.isSource = isSource;
  }

  /** Stays within the value's own chain of calls, and does not look behind a source. */
  public static List<Use> of(Value value, Predicate<Value> isSource) {
    return search(value, isSource).items();
  }

  /** The nearest sources, with a gap if the steps ran out before the farthest. */
  public static Found<Use> search(Value value, Predicate<Value> isSource) {
    DataSources spec = new DataSources(value.frame().root(), isSource);
    boolean whole =
        value
            .program()
            .budget()
            .allowsShare(STEPS, () -> FlowSearch.backward(spec).from(value, Set.of()));
    return new Found<>(
        spec.uses, whole ? List.of() : List.of(Gap.budget(value, "all that this value rests on")));
  }

  @Override
  public @Nullable Set<String> visit(Route<Set<String>> route, Trail<Set<String>> trail) {
    Value value = route.value();
    if (value.is(Kind.LITERAL) || !value.frame().root().equals(root)) {
      return null;
    }
    if (isSource.test(value)) {
      uses.add(new Use(value, route.state()));
      return null;
    }
    Set<String> columns = withColumnOf(value, route.state());
    choosersOf(value).forEach(chooser -> trail.follow(route, chooser, columns));
    return columns;
  }

  @Override
  public Set<String> step(Route<Set<String>> route, Edge edge, Trail<Set<String>> trail) {
    return route.state();
  }

  @Override
  public boolean follows(Route<Set<String>> route, Edge.Via via) {
    return via != Edge.Via.CALLER;
  }

  /**
   * What picks a value without flowing into it: a selector, an enum constant with its own body, a
   * key, a filter.
   */
  private static List<Value> choosersOf(Value value) {
    if (value.is(Kind.CASE)) {
      return List.of(Objects.requireNonNull(value.parent()).child(0));
    }
    ClassDef owner = value.is(Kind.CALL) ? value.ownerType().source() : null;
    if (owner != null && owner.isEnum()) {
      return value.select(List.of("receiver"));
    }
    return value.is(Kind.CALL)
            && value.method() == null
            && value.callees().stream().noneMatch(callee -> callee.entry() == Frame.Entry.CALL)
        ? value.select(List.of("receiver", "arguments", "lambda"))
        : List.of();
  }

  /** The two properties nearest to the source are kept: a column, and a part of what it holds. */
  private static Set<String> withColumnOf(Value read, Set<String> columns) {
    String property = read.property();
    boolean ofJdk =
        read.isCall() && !read.is("loads") && read.ownerType().name().startsWith("java.");
    if (property == null || ofJdk) {
      return columns;
    }
    Set<String> nearest = new LinkedHashSet<>(List.of(Table.column(property)));
    columns.stream().limit(1).forEach(nearest::add);
    return nearest;
  }
}

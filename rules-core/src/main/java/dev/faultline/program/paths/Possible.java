package dev.faultline.program.paths;

import dev.faultline.program.Symbol;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The values that an expression may have in a {@link Scenario}: constants, {@link Instance}s or
 * unknown.
 */
public record Possible(Set<Object> values) {
  /** The member that stands for anything at all. */
  public static final Object ANYTHING =
      new Object() {
        @Override
        public String toString() {
          return "unknown";
        }
      };

  /** A number of which it is only known that it is one or more. */
  static final Object POSITIVE = new Symbol("long", "positive");

  public static final Possible UNKNOWN = of(ANYTHING);
  static final Possible NOTHING = new Possible(Set.of());
  private static final Possible TRUE = new Possible(Set.of(true));
  private static final Possible FALSE = new Possible(Set.of(false));
  private static final int MAX_VALUES = 12;

  public static Possible of(@Nullable Object value) {
    return value == null
        ? UNKNOWN
        : value instanceof Boolean truth ? (truth ? TRUE : FALSE) : new Possible(Set.of(value));
  }

  @SuppressWarnings("ReferenceEquality") // A shortcut: most values are the one that is unknown.
  public boolean isKnown() {
    return this != UNKNOWN && !values.contains(ANYTHING);
  }

  /** As a test, {@code false} and null fail, and all else passes. */
  public boolean mayBe(boolean truth) {
    for (Object value : values) {
      if (value.equals(ANYTHING) || truth != (value.equals(false) || value.equals(Symbol.NULL))) {
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("ReferenceEquality") // A shortcut: most values are the one that is unknown.
  public Possible or(Possible other) {
    if (this == other || values.isEmpty()) {
      return other;
    }
    if (other == NOTHING || values.containsAll(other.values)) {
      return this;
    }
    Set<Object> both = new LinkedHashSet<>(values);
    both.addAll(other.values);
    return both.size() > MAX_VALUES ? UNKNOWN : new Possible(both);
  }

  /** Applies a function, which gives null where it cannot tell, to each known value. */
  Possible map(Function<Object, @Nullable Object> function) {
    return flatMap(value -> of(function.apply(value)));
  }

  Possible flatMap(Function<Object, Possible> function) {
    Possible result = NOTHING;
    for (Object value : values) {
      result = result.or(value.equals(ANYTHING) ? UNKNOWN : function.apply(value));
    }
    return result;
  }

  /** The same values, with {@code value} in place of the unknown one. */
  Possible knownAs(Object value) {
    return values.stream()
        .map(each -> of(each.equals(ANYTHING) ? value : each))
        .reduce(NOTHING, Possible::or);
  }

  Possible truth() {
    return map(value -> !value.equals(false) && !value.equals(Symbol.NULL));
  }

  Possible not() {
    return truth().map(value -> value.equals(false));
  }

  Possible equalTo(Possible other) {
    return flatMap(left -> other.map(right -> equal(left, right)));
  }

  private static @Nullable Boolean equal(Object left, Object right) {
    if (left.equals(Symbol.NULL) || right.equals(Symbol.NULL)) {
      return left.equals(right);
    }
    if (left instanceof Symbol first && right instanceof Symbol second) {
      return first.type().equals(second.type()) ? (Boolean) first.equals(second) : null;
    }
    boolean comparable = left.getClass() == right.getClass() && !(left instanceof Instance);
    return comparable ? (Boolean) left.equals(right) : null;
  }
}

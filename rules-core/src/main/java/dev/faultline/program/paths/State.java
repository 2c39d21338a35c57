package dev.faultline.program.paths;

import dev.faultline.program.Field;
import dev.faultline.program.Value;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What is known at one point of a {@link Run}. Never changed once made.
 *
 * @param known by local variable or {@link Slot}; what is missing is unknown
 * @param may the watched values that have run on some path here
 * @param must those that have run on every path
 */
public record State(Known known, BitSet may, BitSet must) {
  static final State START = new State(Known.NOTHING, new BitSet(), new BitSet());

  /**
   * A field of the object made at {@code creation}, or with none of a static or a bean.
   *
   * @param absent what it holds on a path that has not set it; no part of its identity
   */
  public record Slot(@Nullable Value creation, Field field, Possible absent) {
    /** An object that only one path made keeps its fields, since only that path can refer to it. */
    public Slot(@Nullable Value creation, Field field) {
      this(creation, field, creation == null ? Possible.UNKNOWN : Possible.NOTHING);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Slot slot
          && field == slot.field
          && Objects.equals(creation, slot.creation);
    }

    @Override
    public int hashCode() {
      return 31 * Objects.hashCode(creation) + field.hashCode();
    }
  }

  /** Null stands for a point that no path reaches. */
  @SuppressWarnings("ReferenceEquality") // A shortcut: most joins are of one state with itself.
  static @Nullable State join(@Nullable State first, @Nullable State second) {
    if (first == null || second == null || first == second) {
      return first == null ? second : first;
    }
    boolean knowTheSame = first.known.equals(second.known);
    Known known = knowTheSame ? first.known : first.known.or(second.known, State::onOtherPath);
    if (first.may.equals(second.may) && first.must.equals(second.must)) {
      return knowTheSame ? first : new State(known, first.may, first.must);
    }
    BitSet may = (BitSet) first.may.clone();
    may.or(second.may);
    BitSet must = (BitSet) first.must.clone();
    must.and(second.must);
    return new State(known, may, must);
  }

  State with(Object key, Possible value) {
    if (!(key instanceof Slot) && value.equals(orUnknown(known.get(key)))) {
      return this;
    }
    return new State(known.with(key, value), may, must);
  }

  @SuppressWarnings("ReferenceEquality") // Later shortcuts depend on a state staying the same one.
  State without(Predicate<Object> keys) {
    Known kept = known.without(keys);
    return kept == known ? this : new State(kept, may, must);
  }

  /**
   * Gives up on whatever has changed since an earlier state, so that a loop needs no more rounds.
   */
  State widenedFrom(State earlier) {
    Known widened =
        known.map(
            i ->
                known.value(i).equals(earlier.known.getAt(known, i))
                    ? known.value(i)
                    : Possible.UNKNOWN);
    return new State(widened, may, must);
  }

  /**
   * Whether a statement has changed a variable or field. The objects that it made do not count,
   * since nothing refers to them otherwise.
   */
  @SuppressWarnings("ReferenceEquality") // A shortcut: most statements leave the map as it is.
  boolean knowsOtherThan(State earlier, Value statement) {
    if (known == earlier.known) {
      return false;
    }
    for (int i = 0; i < known.size(); i++) {
      Possible before = earlier.known.getAt(known, i);
      boolean isNew =
          before == null
              && known.key(i) instanceof Slot slot
              && slot.creation() != null
              && slot.creation().isWithin(statement);
      if (!isNew && !known.value(i).equals(orUnknown(before))) {
        return true;
      }
    }
    return false;
  }

  /** Only what has run. */
  State orderOnly() {
    return known.size() == 0 ? this : new State(Known.NOTHING, may, must);
  }

  State passing(int watchedIndex) {
    BitSet nowMay = (BitSet) may.clone();
    BitSet nowMust = (BitSet) must.clone();
    nowMay.set(watchedIndex);
    nowMust.set(watchedIndex);
    return new State(known, nowMay, nowMust);
  }

  private static Possible onOtherPath(Object key) {
    return key instanceof Slot slot ? slot.absent() : Possible.UNKNOWN;
  }

  private static Possible orUnknown(@Nullable Possible value) {
    return value == null ? Possible.UNKNOWN : value;
  }
}

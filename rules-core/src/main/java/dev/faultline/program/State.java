package dev.faultline.program;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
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
record State(Map<Object, Possible> known, BitSet may, BitSet must) {
  static final State START = new State(Map.of(), new BitSet(), new BitSet());

  /** A field of the object made at {@code creation}, or with none of a static or a bean. */
  record Slot(@Nullable Value creation, Field field) {
    // Written out, since the generated ones are slow until the JIT has compiled them.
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
    if (first.may.equals(second.may)
        && first.must.equals(second.must)
        && first.known.equals(second.known)) {
      return first;
    }
    Map<Object, Possible> known = first.known;
    if (!known.equals(second.known)) {
      known = new HashMap<>();
      first.addJoined(second, known);
      second.addJoined(first, known);
    }
    BitSet may = (BitSet) first.may.clone();
    may.or(second.may);
    BitSet must = (BitSet) first.must.clone();
    must.and(second.must);
    return new State(known, may, must);
  }

  State with(Object key, Possible value) {
    if (value.equals(known.getOrDefault(key, Possible.UNKNOWN)) && !(key instanceof Slot)) {
      return this;
    }
    Map<Object, Possible> changed = new HashMap<>(known);
    changed.put(key, value);
    return new State(changed, may, must);
  }

  State without(Predicate<Object> keys) {
    Map<Object, Possible> kept = null;
    for (Object key : known.keySet()) {
      if (keys.test(key)) {
        kept = kept == null ? new HashMap<>(known) : kept;
        kept.remove(key);
      }
    }
    return kept == null ? this : new State(kept, may, must);
  }

  /**
   * Gives up on whatever has changed since an earlier state, so that a loop needs no more rounds.
   */
  State widenedFrom(State earlier) {
    Map<Object, Possible> widened = new HashMap<>(known);
    widened.replaceAll(
        (key, value) -> value.equals(earlier.known.get(key)) ? value : Possible.UNKNOWN);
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
    for (Map.Entry<Object, Possible> entry : known.entrySet()) {
      Possible before = earlier.known.get(entry.getKey());
      boolean isNew =
          before == null
              && entry.getKey() instanceof Slot slot
              && slot.creation() != null
              && slot.creation().isWithin(statement);
      if (!isNew && !entry.getValue().equals(before == null ? Possible.UNKNOWN : before)) {
        return true;
      }
    }
    return false;
  }

  /** Only what has run. */
  State orderOnly() {
    return known.isEmpty() ? this : new State(Map.of(), may, must);
  }

  State passing(int watchedIndex) {
    BitSet nowMay = (BitSet) may.clone();
    BitSet nowMust = (BitSet) must.clone();
    nowMay.set(watchedIndex);
    nowMust.set(watchedIndex);
    return new State(known, nowMay, nowMust);
  }

  private void addJoined(State other, Map<Object, Possible> joined) {
    known.forEach(
        (key, value) -> {
          // An object that only one path made keeps its fields, since only that path can refer to
          // it.
          Possible missing =
              key instanceof Slot slot && slot.creation() != null
                  ? Possible.NOTHING
                  : Possible.UNKNOWN;
          joined.putIfAbsent(key, value.or(other.known.getOrDefault(key, missing)));
        });
  }
}

package dev.faultline.facts.callbacks.work;

import dev.faultline.program.Value;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Compares the values of two expressions. */
public final class Copies {
  private Copies() {}

  /** Two reads of one property, as two calls of a getter are, or copies of one value. */
  public static boolean areSame(Value first, Value second) {
    if (readSameProperty(first, second)) {
      return true;
    }
    List<Value> origins = first.origins();
    List<Value> others = second.origins();
    if (origins.size() != 1 || others.size() != 1) {
      return Set.copyOf(origins).equals(Set.copyOf(others))
          && origins.stream().allMatch(origin -> origin.constant() == null);
    }
    return origins.equals(others) || readSameProperty(origins.get(0), others.get(0));
  }

  private static boolean readSameProperty(Value first, Value second) {
    Value holder = first.container();
    Value other = second.container();
    return first.property() != null
        && Objects.equals(first.property(), second.property())
        && holder != null
        && other != null
        && !Collections.disjoint(holder.origins(), other.origins());
  }
}

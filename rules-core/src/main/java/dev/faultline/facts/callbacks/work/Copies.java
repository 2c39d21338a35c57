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
    List<Value> origins = first.origins();
    List<Value> others = second.origins();
    if (origins.size() != 1 || others.size() != 1) {
      return Set.copyOf(origins).equals(Set.copyOf(others))
          && origins.stream().allMatch(origin -> origin.constant() == null);
    }
    Value own = origins.get(0);
    Value other = others.get(0);
    Value holder = own.container();
    Value otherHolder = other.container();
    return own.equals(other)
        || (own.property() != null
            && Objects.equals(own.property(), other.property())
            && holder != null
            && otherHolder != null
            && !Collections.disjoint(holder.origins(), otherHolder.origins()));
  }
}

package dev.faultline.facts.logs;

import dev.faultline.program.Lineage;
import dev.faultline.program.Value;
import java.util.List;

/**
 * One step of a value's {@link Lineage}.
 *
 * @param sources what it is a direct copy of
 * @param origin whether it is also made right here, or comes from out of sight
 */
record Copies(List<Value> sources, boolean origin) {

  static Copies of(Value value) {
    Lineage step = new Lineage(value, false, each -> !each.equals(value));
    List<Value> values = List.copyOf(step.values());
    return new Copies(values.subList(1, values.size()), step.origins().contains(value));
  }
}

package dev.faultline.facts.defaults;

import dev.faultline.program.Value;
import java.util.List;

/** Finds the system properties that the sources set. */
final class SystemProperties {
  private SystemProperties() {}

  static boolean isAnySet(List<String> names, Value near) {
    return !names.isEmpty()
        && near.program().calls("system-property").stream()
            .filter(call -> call.frame().applications().overlaps(near.frame().applications()))
            .flatMap(call -> call.select(List.of("0")).stream())
            .anyMatch(name -> name.texts().stream().anyMatch(names::contains));
  }
}

package dev.faultline.facts.logs.wire;

import dev.faultline.facts.logs.names.SensitiveNames;
import java.util.Arrays;

/** Reads the profile expressions of annotations and settings files. */
final class Profiles {
  private Profiles() {}

  /**
   * Whether an expression such as {@code dev}, {@code local | test} or {@code !prod} rules out
   * production.
   */
  static boolean isDevelopment(String expression, SensitiveNames vocabulary) {
    return !expression.isBlank()
        && Arrays.stream(expression.split("[,|]", -1))
            .allMatch(
                choice ->
                    Arrays.stream(choice.split("&", -1))
                        .anyMatch(name -> rulesOutProduction(name, vocabulary)));
  }

  private static boolean rulesOutProduction(String name, SensitiveNames vocabulary) {
    return vocabulary.has(name, name.contains("!") ? "production-profile" : "development-profile");
  }
}

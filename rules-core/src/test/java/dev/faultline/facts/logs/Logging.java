package dev.faultline.facts.logs;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Writes the class around a test's members, so that each test shows only what matters. */
final class Logging {
  private Logging() {}

  /**
   * A class with an SLF4J logger named {@code log}, which imports java.util, Lombok and the given
   * names.
   */
  static String classWith(String members, String... imports) {
    return Arrays.stream(imports)
            .map(name -> "import " + name + ";\n")
            .collect(Collectors.joining())
        + "import java.util.*;\nimport lombok.*;\n@lombok.extern.slf4j.Slf4j\nclass Shop {\n"
        + members
        + "}\n";
  }
}

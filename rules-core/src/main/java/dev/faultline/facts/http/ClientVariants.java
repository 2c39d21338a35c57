package dev.faultline.facts.http;

import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import dev.faultline.source.SourceFile;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Picks the implementation behind a declarative client, where that decides what it throws. */
final class ClientVariants {
  private static final Pattern NUMBER = Pattern.compile("\\d{1,9}");

  private ClientVariants() {}

  /** The details by which the implementation in use differs from the library's own entry. */
  static Map<String, List<String>> detailsFor(Value call, String library) {
    return call.program().models().role("http-client-variant").stream()
        .filter(variant -> variant.signature().toString().equals(library) && isInUse(variant, call))
        .findFirst()
        .map(Model::details)
        .orElse(Map.of());
  }

  /**
   * An artifact may be followed by its first version that counts. A version that is not known is a
   * recent one.
   */
  private static boolean isInBuild(String artifact, SourceFile file, Program program) {
    String[] parts = artifact.split(" +", 2);
    String version = program.sources().library(file, parts[0]);
    return version != null
        && (version.isEmpty()
            || parts.length == 1
            || Arrays.compare(numbersOf(version), numbersOf(parts[1])) >= 0);
  }

  private static int[] numbersOf(String version) {
    return NUMBER
        .matcher(version)
        .results()
        .mapToInt(number -> Integer.parseInt(number.group()))
        .toArray();
  }

  private static boolean isInUse(Model variant, Value call) {
    SourceFile file = call.place().file();
    if (variant.list("returns").contains(call.type().name())
        || variant.list("artifact").stream()
            .anyMatch(artifact -> isInBuild(artifact, file, call.program()))) {
      return true;
    }
    return TypesInUse.distance(call, variant.list("uses"))
            .compareTo(TypesInUse.distance(call, variant.list("unless")))
        < 0;
  }
}

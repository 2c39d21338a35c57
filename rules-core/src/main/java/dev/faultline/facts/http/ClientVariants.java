package dev.faultline.facts.http;

import dev.faultline.program.Value;
import dev.faultline.ruleset.Model;
import dev.faultline.source.SourceFile;
import java.util.List;
import java.util.Map;

/** Picks the implementation behind a declarative client, where that decides what it throws. */
final class ClientVariants {
  private ClientVariants() {}

  /** The details by which the implementation in use differs from the library's own entry. */
  static Map<String, List<String>> detailsFor(Value call, String library) {
    return call.program().models().role("http-client-variant").stream()
        .filter(variant -> variant.signature().toString().equals(library) && isInUse(variant, call))
        .findFirst()
        .map(Model::details)
        .orElse(Map.of());
  }

  private static boolean isInUse(Model variant, Value call) {
    SourceFile file = call.place().file();
    if (variant.list("returns").contains(call.type().name())
        || variant.list("artifact").stream()
            .anyMatch(artifact -> call.program().sources().library(file, artifact) != null)) {
      return true;
    }
    return TypesInUse.distance(call, variant.list("uses"))
            .compareTo(TypesInUse.distance(call, variant.list("unless")))
        < 0;
  }
}

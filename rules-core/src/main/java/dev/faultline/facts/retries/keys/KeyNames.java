package dev.faultline.facts.retries.keys;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.program.Words;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Ruleset;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The names that are idempotency keys in one request: the ruleset's, and those of its provider. */
final class KeyNames {
  private KeyNames() {}

  static List<String> of(HttpCall request, Ruleset ruleset) {
    Set<String> names =
        new LinkedHashSet<>(
            ruleset.option("retry-on-write", "idempotencyKeys", request.place().file().path()));
    Set<String> replaced = new HashSet<>();
    List<String> operation = namesOf(request);
    for (Model key : request.call().program().models().role("idempotency-key")) {
      boolean isItsOwn =
          key.list("in").stream()
              .anyMatch(piece -> operation.stream().anyMatch(name -> name.contains(piece)));
      if (isItsOwn || !key.flag("only-there")) {
        names.add(key.signature().toString());
      }
      if (isItsOwn) {
        key.list("replaces").forEach(name -> replaced.add(Words.joined(name)));
      }
    }
    names.removeIf(name -> replaced.contains(Words.joined(name)));
    return List.copyOf(names);
  }

  private static List<String> namesOf(HttpCall request) {
    return Stream.of(
            request.urls().stream(),
            request.operations().stream()
                .filter(each -> !each.isJavaMethod())
                .map(HttpCall.Operation::name),
            request.keyHolders().stream()
                .filter(holder -> holder.type().source() == null)
                .map(holder -> holder.type().name()))
        .flatMap(names -> names)
        .toList();
  }
}

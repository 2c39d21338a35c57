package dev.faultline.report;

import dev.faultline.rules.Remedy;
import dev.faultline.rules.Verdict;
import dev.faultline.source.Hashes;
import dev.faultline.source.Place;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives one name to the findings that one edit would mend. */
final class Causes {
  private final Path root;
  private final Map<List<?>, String> names = new HashMap<>();
  private final Map<String, Integer> copies = new HashMap<>();

  Causes(Path root) {
    this.root = root;
  }

  /** The name holds no line number. Ask in a stable order, since like causes are counted off. */
  String of(Verdict verdict) {
    Remedy remedy = verdict.remedy();
    Place place = remedy.steps().isEmpty() ? verdict.place() : remedy.steps().get(0).place();
    List<Object> change = List.of(verdict.rule(), place);
    String name = names.getOrDefault(remedy.changes(), names.get(change));
    if (name == null) {
      String file = Root.relative(root, place.file().path());
      String key = String.join("\0", file, verdict.rule(), place.member());
      name = Hashes.hex(key + "\0" + copies.merge(key, 1, Integer::sum)).substring(0, 12);
    }
    names.putIfAbsent(change, name);
    if (!remedy.changes().isEmpty()) {
      names.putIfAbsent(remedy.changes(), name);
    }
    return name;
  }
}

package dev.faultline.report.harm;

import dev.faultline.report.Root;
import dev.faultline.report.quote.Excerpts;
import dev.faultline.rules.Remedy;
import dev.faultline.rules.Verdict;
import dev.faultline.source.Hashes;
import dev.faultline.source.Place;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives one name to the findings that one edit, or one decision, would mend. */
public final class Causes {
  private final Path root;
  private final Map<Object, String> names = new HashMap<>();
  private final Map<String, Integer> copies = new HashMap<>();
  private final Siblings siblings;

  public Causes(Path root, List<Verdict> verdicts, Excerpts excerpts) {
    siblings = new Siblings(verdicts, excerpts);
    this.root = root;
  }

  /** The name holds no line number. Ask in a stable order, since like causes are counted off. */
  public String of(Verdict verdict) {
    Remedy remedy = verdict.remedy();
    Place place = remedy.steps().isEmpty() ? verdict.place() : remedy.steps().get(0).place();
    Object change =
        siblings.of(verdict).map(Object.class::cast).orElse(List.of(verdict.rule(), place));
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

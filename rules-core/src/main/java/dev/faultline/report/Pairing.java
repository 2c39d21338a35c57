package dev.faultline.report;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Pairs today's findings with earlier ones, one to one, so that a second copy of an old fault is
 * left over.
 */
final class Pairing {
  private final IdentityHashMap<Entry, Identity> pairs = new IdentityHashMap<>();
  private final List<Entry> today;
  private List<Identity> unpaired;

  /**
   * Pairs them.
   *
   * @param gone whether a file no longer exists, so that its findings may have moved with its code
   */
  Pairing(List<Entry> today, List<Identity> earlier, Predicate<Path> gone) {
    this.today = today;
    unpaired = earlier;
    pair(id -> key(id.file().toString(), id, id.code()), id -> true);
    pair(id -> key(id.file().toString(), id, ""), id -> true);
    pair(id -> key(String.valueOf(id.file().getFileName()), id, ""), id -> gone.test(id.file()));
  }

  /** Today's findings that are not new. */
  Set<Entry> old() {
    return pairs.keySet();
  }

  /** The earlier findings that have no counterpart today. */
  List<Identity> unpaired() {
    return unpaired;
  }

  private void pair(Function<Identity, String> key, Predicate<Identity> eligible) {
    Map<String, Deque<Entry>> waiting = new HashMap<>();
    for (Entry entry : today) {
      if (!pairs.containsKey(entry)) {
        waiting.computeIfAbsent(key.apply(entry.identity()), any -> new ArrayDeque<>()).add(entry);
      }
    }
    List<Identity> left = new ArrayList<>();
    for (Identity earlier : unpaired) {
      Deque<Entry> candidates = waiting.get(key.apply(earlier));
      if (candidates != null && !candidates.isEmpty() && eligible.test(earlier)) {
        pairs.put(candidates.remove(), earlier);
      } else {
        left.add(earlier);
      }
    }
    unpaired = left;
  }

  /** Normalised, since file systems differ in how they spell an accented letter. */
  private static String key(String file, Identity id, String code) {
    String parts = String.join("\0", file, id.member(), id.rule(), id.subject(), code);
    return Normalizer.normalize(parts, Normalizer.Form.NFC);
  }
}

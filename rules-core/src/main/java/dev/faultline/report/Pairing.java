package dev.faultline.report;

import java.nio.file.Path;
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
  private final Map<Entry, Identity> pairs = new IdentityHashMap<>();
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
    pair(id -> id, id -> true);
    pair(id -> List.of(id.file(), id.rule(), id.member(), id.subject()), id -> true);
    pair(
        id ->
            List.of(String.valueOf(id.file().getFileName()), id.rule(), id.member(), id.subject()),
        id -> gone.test(id.file()));
  }

  /** Today's findings that are not new. */
  Set<Entry> old() {
    return pairs.keySet();
  }

  /** The earlier findings that have no counterpart today. */
  List<Identity> unpaired() {
    return unpaired;
  }

  private void pair(Function<Identity, Object> key, Predicate<Identity> eligible) {
    Map<Object, Deque<Entry>> waiting = new HashMap<>();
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
}

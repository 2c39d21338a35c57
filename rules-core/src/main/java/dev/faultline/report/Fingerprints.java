package dev.faultline.report;

import dev.faultline.source.Hashes;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;

/** A distinct name for each finding of a report, which stays the same when its code moves. */
public final class Fingerprints {
  private final IdentityHashMap<Entry, String> byEntry = new IdentityHashMap<>();

  public Fingerprints(Report report) {
    Map<String, Integer> copies = new HashMap<>();
    for (Entry entry : report.all()) {
      Identity id = entry.identity();
      String key = String.join("\0", report.path(id.file()), id.rule(), id.member(), id.subject());
      int copy = copies.merge(key, 1, Integer::sum);
      byEntry.put(entry, Hashes.hex(key + "\0" + copy).substring(0, 20));
    }
  }

  public String of(Entry entry) {
    return Objects.requireNonNull(byEntry.get(entry));
  }
}

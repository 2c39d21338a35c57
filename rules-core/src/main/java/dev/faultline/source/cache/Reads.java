package dev.faultline.source.cache;

import dev.faultline.source.Skipped;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Use;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What has been read of each file in one check. Thread-safe. */
public final class Reads {
  private final Map<SourceFile, Read> reads = new ConcurrentHashMap<>();
  private final Map<SourceFile, Skipped> skipped = new ConcurrentHashMap<>();
  private final Set<SourceFile> changed = ConcurrentHashMap.newKeySet();

  /** The content's checksum is that of the first read. */
  public record Read(Use use, long checksum, boolean namesFaultline) {}

  public void add(SourceFile file, Use use, SourceFile.Content content) {
    reads.compute(
        file,
        (key, earlier) -> {
          if (earlier == null) {
            return new Read(use, content.checksum(), namesFaultline(content.text()));
          }
          if (earlier.checksum() != content.checksum()) {
            changed.add(file);
          }
          return use.compareTo(earlier.use()) > 0
              ? new Read(use, earlier.checksum(), earlier.namesFaultline())
              : earlier;
        });
  }

  public void parsing(SourceFile file, Skipped blocks) {
    skipped.put(file, blocks);
  }

  Skipped skippedIn(SourceFile file) {
    return Objects.requireNonNull(skipped.get(file));
  }

  public @Nullable Read of(SourceFile file) {
    return reads.get(file);
  }

  /** Whether a file was edited between two reads. */
  public boolean sawChange() {
    return !changed.isEmpty();
  }

  public boolean sawChange(SourceFile file) {
    return changed.contains(file);
  }

  private static boolean namesFaultline(String text) {
    return text.contains("aultline") || text.contains("aultLine") || text.contains("AULTLINE");
  }
}

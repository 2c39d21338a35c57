package dev.faultline.fix;

import dev.faultline.FaultlineException;
import dev.faultline.report.AtomicFiles;
import dev.faultline.source.Checksums;
import dev.faultline.source.Limits;
import dev.faultline.source.SourceModule;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The files that may be edited, as they were on disk before the first check read them. */
final class Originals {
  static final String CHANGED = "it changed after it was read";

  private static final String MARK = "\uFEFF";

  private final Map<Path, Known> known = new HashMap<>();
  private final Map<Path, String> texts = new HashMap<>();

  private record Known(Charset encoding, long checksum) {}

  Originals(List<SourceModule> modules) {
    for (SourceModule module : modules) {
      for (SourceModule.Entry file : module.files()) {
        if (file.requested() && file.origin() == SourceModule.Origin.MAIN) {
          known.put(file.path(), new Known(module.encoding(), checksumOnDisk(file.path())));
        }
      }
    }
  }

  /** Reads a file, and returns null if it can be edited or else why it cannot. */
  @Nullable String open(Path file) {
    Known before = known.get(file);
    if (before == null) {
      return "it lies outside the paths that were given";
    } else if (texts.containsKey(file)) {
      return null;
    }
    try {
      byte[] bytes = Files.readAllBytes(file);
      String text = new String(bytes, before.encoding());
      if (Checksums.of(ByteBuffer.wrap(bytes)) != before.checksum()) {
        return CHANGED;
      } else if (!Files.isWritable(file)) {
        return "it is read-only";
      } else if (!Arrays.equals(text.getBytes(before.encoding()), bytes)) {
        return "its bytes would not all survive as " + before.encoding();
      }
      texts.put(file, text);
      return null;
    } catch (IOException e) {
      return "it cannot be read: " + e;
    }
  }

  /** An opened file's text, without its byte order mark. */
  String text(Path file) {
    return Objects.requireNonNull(texts.get(file)).substring(mark(file).length());
  }

  /** An opened file's byte order mark, or nothing. */
  String mark(Path file) {
    return Objects.requireNonNull(texts.get(file)).startsWith(MARK) ? MARK : "";
  }

  boolean canEncode(Path file, String text) {
    return knownOf(file).encoding().newEncoder().canEncode(text);
  }

  boolean hasChanged(Path file) {
    return known.containsKey(file) && checksumOnDisk(file) != knownOf(file).checksum();
  }

  /** Replaces a file whole or not at all. */
  void write(Path file, String text) {
    if (hasChanged(file)) {
      throw new FaultlineException("Left alone, since " + CHANGED + ".");
    }
    AtomicFiles.write(file, (mark(file) + text).getBytes(knownOf(file).encoding()));
  }

  private Known knownOf(Path file) {
    return Objects.requireNonNull(known.get(file));
  }

  /** What cannot be read matches nothing that can, and the check reports it. */
  private static long checksumOnDisk(Path file) {
    try {
      return Files.size(file) > Limits.MAX_FILE_MEGABYTES << 20
          ? -1
          : Checksums.of(ByteBuffer.wrap(Files.readAllBytes(file)));
    } catch (IOException e) {
      return -1;
    }
  }
}

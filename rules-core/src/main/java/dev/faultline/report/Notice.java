package dev.faultline.report;

import java.nio.file.Path;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/** Something that the user should know although the check went on. It may concern no one file. */
public record Notice(@Nullable Path file, int line, String message) {
  static final Comparator<Notice> ORDER =
      Comparator.comparing(Notice::file, Comparator.nullsFirst(Comparator.<Path>naturalOrder()))
          .thenComparingInt(Notice::line)
          .thenComparing(Notice::message);
}

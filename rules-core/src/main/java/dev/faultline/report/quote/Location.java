package dev.faultline.report.quote;

import java.nio.file.Path;
import java.util.Comparator;

/**
 * A short stretch of one line.
 *
 * @param endColumn the column after the last character
 */
public record Location(QuotedFile source, int line, int column, int endColumn) {
  public static final Comparator<Location> ORDER =
      Comparator.comparing(Location::file)
          .thenComparingInt(Location::line)
          .thenComparingInt(Location::column);

  public Path file() {
    return source.path();
  }

  /** The line with credentials hidden, or nothing if the file could not be read. */
  public String code() {
    return String.join("", source.shown(line, line));
  }
}

package dev.faultline.report;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;

/**
 * A short stretch of one line, with the lines around it.
 *
 * @param endColumn the column after the last character
 * @param excerpt the lines from {@code firstLine} on, with credentials hidden
 */
public record Location(
    Path file, int line, int column, int endColumn, int firstLine, List<String> excerpt) {
  static final Comparator<Location> ORDER =
      Comparator.comparing(Location::file)
          .thenComparingInt(Location::line)
          .thenComparingInt(Location::column);

  /** The line itself, or nothing if the file could not be read. */
  String code() {
    int index = line - firstLine;
    return index < excerpt.size() ? excerpt.get(index) : "";
  }
}

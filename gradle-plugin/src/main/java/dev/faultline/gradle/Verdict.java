package dev.faultline.gradle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.gradle.api.logging.LogLevel;
import org.gradle.api.logging.Logger;

/**
 * What one {@code faultlineCheck} prints, and why it fails if it does. A line starts with its kind.
 */
final class Verdict {
  enum Kind {
    LIFECYCLE,
    WARN,
    ERROR,
    FAILURE
  }

  private final List<String> lines;

  Verdict() {
    this(new ArrayList<>());
  }

  private Verdict(List<String> lines) {
    this.lines = lines;
  }

  static Verdict read(Path file) throws IOException {
    return new Verdict(Files.readAllLines(file));
  }

  void write(Path file) throws IOException {
    Files.write(file, lines);
  }

  void add(Kind kind, String line) {
    lines.add(kind + " " + line);
  }

  void print(Logger log) {
    for (String line : lines) {
      if (kindOf(line) != Kind.FAILURE) {
        log.log(LogLevel.valueOf(kindOf(line).name()), textOf(line));
      }
    }
  }

  /** Empty if the projects have passed. */
  String failure() {
    return lines.stream()
        .filter(line -> kindOf(line) == Kind.FAILURE)
        .map(Verdict::textOf)
        .collect(Collectors.joining("\n"));
  }

  private static Kind kindOf(String line) {
    return Kind.valueOf(line.substring(0, line.indexOf(' ')));
  }

  private static String textOf(String line) {
    return line.substring(line.indexOf(' ') + 1);
  }
}

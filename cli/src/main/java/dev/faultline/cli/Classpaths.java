package dev.faultline.cli;

import dev.faultline.FaultlineException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads class paths as the {@code java} launcher does. */
final class Classpaths {
  private Classpaths() {}

  static List<Path> parse(List<String> classpaths) {
    return classpaths.stream()
        .flatMap(classpath -> Arrays.stream(classpath.strip().split(File.pathSeparator, -1)))
        .filter(entry -> !entry.isBlank())
        .flatMap(entry -> expand(entry).stream())
        .toList();
  }

  /** {@code lib/*} stands for the jars in {@code lib}. */
  private static List<Path> expand(String entry) {
    if (!entry.endsWith("*")) {
      return List.of(Path.of(entry));
    }
    Path folder = Path.of(entry.substring(0, entry.length() - 1));
    try (Stream<Path> files = Files.list(folder)) {
      return files
          .filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
          .sorted()
          .toList();
    } catch (IOException e) {
      throw new FaultlineException("Cannot list the jars in " + entry + ": " + e, e);
    }
  }
}

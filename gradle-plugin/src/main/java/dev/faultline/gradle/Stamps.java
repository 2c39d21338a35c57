package dev.faultline.gradle;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;

/** Notes, beside the verdicts, the state of the settings files on which they rest. */
final class Stamps {
  private static final String FILE_NAME = "stamps.txt";

  private Stamps() {}

  static void write(Path verdicts, Collection<Path> files) throws IOException {
    Files.write(
        verdicts.resolve(FILE_NAME), files.stream().map(file -> lineOf(file.toFile())).toList());
  }

  /** The next build then analyses again. */
  static void delete(Path verdicts) throws IOException {
    Files.deleteIfExists(verdicts.resolve(FILE_NAME));
  }

  static boolean hold(Path verdicts) {
    try {
      return Files.readAllLines(verdicts.resolve(FILE_NAME)).stream()
          .allMatch(line -> line.equals(lineOf(new File(line.substring(line.indexOf(' ') + 1)))));
    } catch (IOException absent) {
      return false;
    }
  }

  private static String lineOf(File file) {
    return file.length() + "@" + file.lastModified() + " " + file;
  }
}

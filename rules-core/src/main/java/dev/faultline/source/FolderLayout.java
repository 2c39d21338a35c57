package dev.faultline.source;

import dev.faultline.FaultlineException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the modules and files in a folder without running its build. */
public final class FolderLayout {
  private FolderLayout() {}

  public static List<SourceModule> of(Path folder, List<Path> classpath, Charset encoding) {
    Path root = folder.toAbsolutePath().normalize();
    try (Stream<Path> files = Files.walk(root)) {
      List<SourceModule.Entry> entries =
          files
              .filter(Files::isRegularFile)
              .sorted()
              .map(file -> new SourceModule.Entry(file, originOf(root.relativize(file))))
              .toList();
      return List.of(
          new SourceModule(
              String.valueOf(root.getFileName()),
              root,
              entries,
              Set.of(),
              true,
              classpath,
              encoding));
    } catch (IOException | UncheckedIOException e) {
      throw new FaultlineException("Cannot list " + folder + ": " + e, e);
    }
  }

  private static SourceModule.Origin originOf(Path relative) {
    return ("/" + relative).replace('\\', '/').contains("/src/test/")
        ? SourceModule.Origin.TEST
        : SourceModule.Origin.MAIN;
  }
}

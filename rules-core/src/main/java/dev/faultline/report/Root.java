package dev.faultline.report;

import dev.faultline.source.SourceModule;
import dev.faultline.source.layout.BuildRoot;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The root of a project, where its baseline lies and to which paths in reports are relative. */
public final class Root {
  private Root() {}

  /** The git root at or above a folder, else the top aggregator, else the folder. */
  public static Path of(Path folder) {
    Path start = folder.toAbsolutePath().normalize();
    return git(start).orElseGet(() -> BuildRoot.of(start));
  }

  /** The root of the folder that holds all these modules. */
  public static Path of(List<SourceModule> modules) {
    return of(common(modules.stream().map(SourceModule::directory).toList()));
  }

  /** The deepest folder that holds all of these, or the first if they lie on different drives. */
  static Path common(List<Path> folders) {
    for (Path above = folders.get(0); above != null; above = above.getParent()) {
      Path candidate = above;
      if (folders.stream().allMatch(folder -> folder.startsWith(candidate))) {
        return candidate;
      }
    }
    return folders.get(0);
  }

  public static Optional<Path> git(Path folder) {
    return Stream.iterate(folder, Objects::nonNull, Path::getParent)
        .filter(above -> Files.exists(above.resolve(".git")))
        .findFirst();
  }

  public static String relative(Path root, Path file) {
    Path relative = Objects.equals(root.getRoot(), file.getRoot()) ? root.relativize(file) : file;
    String path = relative.toString().replace(File.separatorChar, '/');
    return path.isEmpty() ? "." : path;
  }
}

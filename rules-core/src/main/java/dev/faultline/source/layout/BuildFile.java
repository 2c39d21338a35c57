package dev.faultline.source.layout;

import dev.faultline.source.SourceFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a module's build file says, as far as that shows without running the build. */
public sealed interface BuildFile permits Pom, GradleScript {
  /** The names of build files, the preferred one first. */
  List<String> NAMES =
      List.of(
          "pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

  Path directory();

  String name();

  /** Those of the given modules that this one's main code depends on. */
  List<BuildFile> dependenciesAmong(Collection<BuildFile> modules);

  /** The version, or an empty text, of each {@code group:artifact} that the main code uses. */
  Map<String, String> libraries();

  boolean isDeployable();

  /** The declared encoding of the sources, or null. */
  @Nullable String encoding();

  /** The output folder and the test roots, as far as the build file names them. */
  Map<Path, Zone> folders();

  /** The folders that it has compiled as main code, beside the usual one. */
  List<Path> sourceRoots();

  /** The folders of the modules that it includes. */
  List<Path> moduleFolders();

  Path output();

  /** Adds to {@link #folders} the modules and source roots that the conventions would pass over. */
  default Map<Path, Zone> zones() {
    Map<Path, Zone> zones = new HashMap<>(folders());
    for (Path module : moduleFolders()) {
      if (module.startsWith(directory()) && !Zone.of(module, directory(), zones).holdsMainCode()) {
        zones.put(module, Zone.LOOSE);
      }
    }
    for (Path root : sourceRoots()) {
      if (!directory().startsWith(root)
          && !(root.startsWith(directory()) && Zone.of(root, directory(), zones).holdsMainCode())) {
        zones.put(root, Zone.ofSourceRoot(root, directory(), output()));
      }
    }
    return zones;
  }

  /** A path as a build file writes it, unless this system cannot hold it. */
  static Optional<Path> resolve(Path folder, String path) {
    try {
      return Optional.of(folder.resolve(path.replace('\\', '/')).normalize());
    } catch (InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** The build file in a folder, or null. */
  static @Nullable Path in(Path folder) {
    return NAMES.stream()
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .findFirst()
        .orElse(null);
  }

  static boolean isOne(Path file) {
    return NAMES.contains(Zone.name(file)) && Files.isRegularFile(file);
  }

  /** A build file's text. All that is read from it is ASCII or a folder's name. */
  static String text(Path file) throws IOException {
    return SourceFile.withoutMark(new String(Files.readAllBytes(file), StandardCharsets.UTF_8));
  }

  /**
   * Of several candidates, as in a checkout with two copies of a build, the nearest to a folder.
   */
  static Optional<BuildFile> nearest(Path folder, Stream<BuildFile> candidates) {
    return candidates.min(
        Comparator.comparingInt(each -> folder.relativize(each.directory()).getNameCount()));
  }
}

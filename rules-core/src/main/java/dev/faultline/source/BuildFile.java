package dev.faultline.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a module's build file says, as far as that shows without running the build. */
sealed interface BuildFile permits Pom, GradleScript {
  /** The names of build files, the preferred one first. */
  List<String> NAMES =
      List.of(
          "pom.xml", "build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts");

  Path directory();

  String name();

  /** Those of the given modules that this one's main code depends on. */
  List<BuildFile> dependenciesAmong(Collection<BuildFile> modules);

  boolean isDeployable();

  /** The declared encoding of the sources, or null. */
  @Nullable String encoding();

  /** The folders that the build file gives a meaning. */
  Map<Path, Zone> folders();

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

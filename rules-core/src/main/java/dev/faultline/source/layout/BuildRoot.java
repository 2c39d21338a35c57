package dev.faultline.source.layout;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds the top of the build that a module belongs to. */
public final class BuildRoot {
  private BuildRoot() {}

  /** The folder of the top aggregator or Gradle root project; the module's own if there is none. */
  public static Path of(Path moduleDirectory) {
    Path module = moduleDirectory.toAbsolutePath().normalize();
    Path file = BuildFile.in(module);
    if (file == null) {
      return module;
    }
    return file.endsWith("pom.xml")
        ? Objects.requireNonNull(topPom(file).getParent())
        : GradleScript.rootOf(module);
  }

  public static boolean hasBuildFile(Path folder) {
    return BuildFile.in(folder) != null;
  }

  /** The outermost POM that lists this one as a module, directly or not; else this one. */
  public static Path topPom(Path pomFile) {
    Map<Path, Pom> known = new HashMap<>();
    Set<Path> climbed = new HashSet<>();
    Path top = pomFile.toAbsolutePath().normalize();
    while (climbed.add(top)) {
      top = aggregatorOf(top, known).orElse(top);
    }
    return top;
  }

  /** An aggregator lies above its module, or beside it as its parent. */
  private static Optional<Path> aggregatorOf(Path file, Map<Path, Pom> known) {
    Stream<Path> above = Stream.iterate(file.getParent(), Objects::nonNull, Path::getParent);
    Stream<Path> parents = read(file, known).stream().flatMap(Pom::lineage).map(Pom::directory);
    return Stream.concat(above, parents)
        .map(folder -> folder.resolve("pom.xml"))
        .filter(each -> read(each, known).filter(pom -> pom.modules().contains(file)).isPresent())
        .findFirst();
  }

  private static Optional<Pom> read(Path file, Map<Path, Pom> known) {
    try {
      return Optional.of(Pom.read(file, known));
    } catch (IOException missingOrMalformed) {
      return Optional.empty();
    }
  }
}

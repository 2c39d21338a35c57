package dev.faultline.source.layout;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The folders of a module, as its build tool names them. */
public record ModuleRoots(
    Path directory, Path output, List<Path> sources, List<Path> resources, List<Path> tests) {
  Map<Path, Zone> zones() {
    Map<Path, Zone> zones = new LinkedHashMap<>();
    zones.put(output, Zone.OUTPUT);
    sources.forEach(root -> zones.putIfAbsent(root, Zone.ofSourceRoot(root, directory, output)));
    // A resource folder such as "." or "target/site" is there for packaging, and holds no sources.
    Predicate<Path> written = root -> !root.startsWith(output) && !directory.startsWith(root);
    resources.stream()
        .filter(written)
        .filter(root -> !isCompiled(root))
        .forEach(root -> zones.putIfAbsent(root, Zone.RESOURCES));
    tests.stream()
        .filter(written)
        .filter(root -> !isCompiled(root) || isTestByName(root))
        .forEach(root -> zones.putIfAbsent(root, Zone.TEST));
    // The plugins of these languages need not announce their folders.
    Stream.of("kotlin", "scala", "groovy")
        .map(language -> directory.resolve("src/main/" + language))
        .forEach(root -> zones.putIfAbsent(root, Zone.CODE));
    return zones;
  }

  /** Inside a source root, as a folder of MyBatis mappers may be, the Java is main code. */
  private boolean isCompiled(Path folder) {
    return sources.stream().anyMatch(folder::startsWith);
  }

  /** As {@code src/test} is where all of {@code src} is the source root. */
  private boolean isTestByName(Path folder) {
    return folder.startsWith(directory) && Zone.of(folder, directory, Map.of()) == Zone.TEST;
  }
}

package dev.faultline.maven;

import dev.faultline.Problem;
import dev.faultline.source.FileWalk;
import dev.faultline.source.FileWalk.Listing;
import dev.faultline.source.SourceModule.Entry;
import dev.faultline.source.SourceModule.Origin;
import dev.faultline.source.Zone;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/**
 * A project's files at one moment of the build. Two are equal if a check would read the same.
 *
 * @param modified when each written file last changed, since a formatter may run in the build
 */
record Snapshot(List<Entry> files, Map<Path, Long> modified, List<Problem> problems) {
  /**
   * Lists a project's files.
   *
   * @param withOutput whether to include what was generated into the project's output folder
   */
  static Snapshot of(MavenProject project, Charset encoding, boolean withOutput) {
    Path directory = Reactor.directory(project);
    Path output = Reactor.output(project);
    Map<Path, Zone> roots = roots(project, directory, output);
    if (!withOutput) {
      roots.replaceAll((root, zone) -> root.startsWith(output) ? Zone.IGNORED : zone);
    }
    FileWalk walk = new FileWalk();
    roots.forEach(walk::declare);
    roots.forEach((root, zone) -> walk.add(root, zone, directory));
    Listing listing = walk.finish().get(directory);
    return listing == null ? new Snapshot(List.of(), Map.of(), List.of()) : of(listing, encoding);
  }

  private static Snapshot of(Listing listing, Charset encoding) {
    List<Entry> files = new ArrayList<>();
    Map<Path, Long> modified = new HashMap<>();
    for (Entry file : listing.files()) {
      if (file.origin() == Origin.GENERATED) {
        files.add(pinned(file, encoding));
      } else {
        files.add(file);
        modified.put(file.path(), file.path().toFile().lastModified());
      }
    }
    files.sort(Comparator.comparing(Entry::path));
    return new Snapshot(files, modified, listing.problems());
  }

  /** Generators rewrite unchanged files, in a parallel build even while the check reads them. */
  private static Entry pinned(Entry file, Charset encoding) {
    try {
      return new Entry(
          file.path(), file.origin(), true, new String(Files.readAllBytes(file.path()), encoding));
    } catch (IOException e) {
      return file; // The check will try again, and report the cause.
    }
  }

  private static Map<Path, Zone> roots(MavenProject project, Path directory, Path output) {
    Map<Path, Zone> roots = new LinkedHashMap<>();
    roots.put(output, Zone.OUTPUT);
    folders(
            directory,
            project.getCompileSourceRoots(),
            Configurations.addedSources(project, "add-source"))
        .forEach(root -> roots.putIfAbsent(root, Zone.ofSourceRoot(root, directory, output)));
    // A resource folder such as "." or "target/site" is there for packaging, and holds no sources.
    Predicate<Path> written = root -> !root.startsWith(output) && !directory.startsWith(root);
    folders(directory, directories(project.getResources()), List.of())
        .filter(written)
        .forEach(root -> roots.putIfAbsent(root, Zone.RESOURCES));
    Stream.concat(
            folders(
                directory,
                project.getTestCompileSourceRoots(),
                Configurations.addedSources(project, "add-test-source")),
            folders(directory, directories(project.getTestResources()), List.of()))
        .filter(written)
        .forEach(root -> roots.putIfAbsent(root, Zone.TEST));
    return roots;
  }

  private static List<String> directories(List<Resource> resources) {
    return new ArrayList<>(resources).stream().map(Resource::getDirectory).toList();
  }

  private static Stream<Path> folders(Path directory, List<String> known, List<String> toCome) {
    // A copy, because another thread's plugin may be adding to the project's list.
    return Stream.concat(new ArrayList<>(known).stream(), toCome.stream())
        .filter(Objects::nonNull)
        .map(folder -> directory.resolve(folder).normalize());
  }
}

package dev.faultline.maven;

import dev.faultline.ModuleFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.model.Resource;
import org.apache.maven.project.MavenProject;

/** The build's projects' files, kept up to date as the build generates code. */
final class ReactorSources {
  private final Reactor reactor;
  private final Configurations configurations;

  private final Map<MavenProject, ModuleFiles> snapshots = new HashMap<>();
  private final Set<MavenProject> settled = new HashSet<>();

  ReactorSources(Reactor reactor, Configurations configurations) {
    this.reactor = reactor;
    this.configurations = configurations;
  }

  /**
   * Looks again at the project whose turn it is, and at those that were built since the last look.
   *
   * @return whether any file is new, changed or gone
   */
  boolean refresh(MavenProject current) {
    boolean changed = false;
    for (MavenProject project : reactor.projects()) {
      if (project.equals(current) || !settled.contains(project)) {
        boolean ready = project.equals(current) || !reactor.isPending(project);
        if (ready || !snapshots.containsKey(project)) {
          // What "clean" is about to delete must not fail an earlier module, or it would stay.
          ModuleFiles now = list(project, ready || !reactor.awaitsClean(project));
          changed |= !now.equals(snapshots.put(project, now));
        }
        if (ready) {
          settled.add(project);
        }
      }
    }
    return changed;
  }

  ModuleFiles of(MavenProject project) {
    return Objects.requireNonNull(snapshots.get(project));
  }

  private ModuleFiles list(MavenProject project, boolean withOutput) {
    ModuleFiles.Builder files =
        ModuleFiles.in(Reactor.directory(project), Reactor.output(project))
            .sources(
                paths(
                    copy(project.getCompileSourceRoots()),
                    Configurations.addedSources(project, "add-source"),
                    Configurations.compiledRoots(project)))
            .resources(paths(folders(project.getResources())))
            .tests(
                paths(
                    copy(project.getTestCompileSourceRoots()),
                    Configurations.addedSources(project, "add-test-source"),
                    folders(project.getTestResources())));
    configurations.encoding(project).ifPresent(files::encoding);
    return (withOutput ? files : files.withoutOutput()).list();
  }

  private static List<String> folders(List<Resource> resources) {
    return copy(resources).stream().map(Resource::getDirectory).toList();
  }

  /** Another thread's plugin may be adding to the project's list. */
  private static <T> List<T> copy(List<T> live) {
    return new ArrayList<>(live);
  }

  @SafeVarargs
  private static List<Path> paths(List<String>... folders) {
    return Stream.of(folders).flatMap(List::stream).filter(Objects::nonNull).map(Path::of).toList();
  }
}

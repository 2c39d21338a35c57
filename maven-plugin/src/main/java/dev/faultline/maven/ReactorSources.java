package dev.faultline.maven;

import dev.faultline.source.Applications;
import dev.faultline.source.FolderLayout;
import dev.faultline.source.SourceModule;
import dev.faultline.source.SourceModule.Entry;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;

/** The build's projects as source modules, kept up to date as the build generates code. */
final class ReactorSources {
  private final Reactor reactor;
  private final Configurations configurations;
  private final Jars jars;
  private final Map<MavenProject, Snapshot> snapshots = new HashMap<>();
  private final Set<MavenProject> settled = new HashSet<>();

  ReactorSources(Reactor reactor, Configurations configurations, Jars jars) {
    this.reactor = reactor;
    this.configurations = configurations;
    this.jars = jars;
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
          Snapshot now =
              Snapshot.of(project, encoding(project), ready || !reactor.awaitsClean(project));
          changed |= !now.equals(snapshots.put(project, now));
        }
        if (ready) {
          settled.add(project);
        }
      }
    }
    return changed;
  }

  int javaFiles(MavenProject project) {
    return (int)
        snapshot(project).files().stream()
            .filter(
                file ->
                    file.origin() != SourceModule.Origin.TEST
                        && file.path().toString().endsWith(".java"))
            .count();
  }

  /** Every project as a module. Those that are not checked are only followed into. */
  List<SourceModule> modules(Set<MavenProject> checked) {
    Set<Path> taken = new HashSet<>();
    List<SourceModule> modules = new ArrayList<>();
    // A folder that several projects share goes to the first, and checked projects come first.
    for (MavenProject project :
        reactor.projects().stream()
            .sorted(Comparator.comparing(each -> !checked.contains(each)))
            .toList()) {
      List<Entry> files =
          snapshot(project).files().stream()
              .filter(file -> taken.add(file.path()))
              .map(
                  file ->
                      new Entry(file.path(), file.origin(), checked.contains(project), file.text()))
              .toList();
      modules.add(module(project, files));
    }
    modules.sort(Comparator.comparing(SourceModule::directory));
    return modules;
  }

  private SourceModule module(MavenProject project, List<Entry> files) {
    Jars.Resolved libraries = jars.libraries(project);
    return new SourceModule(
        reactor.name(project),
        Reactor.directory(project),
        files,
        project.getDependencies().stream()
            .filter(dependency -> !"test".equals(dependency.getScope()))
            .flatMap(
                dependency ->
                    reactor.find(dependency.getGroupId(), dependency.getArtifactId()).stream())
            .map(reactor::name)
            .collect(Collectors.toCollection(TreeSet::new)),
        Applications.isDeployable(
            project.getPackaging(),
            project.getBuildPlugins().stream().map(Plugin::getArtifactId).toList()),
        libraries.jars(),
        encoding(project),
        snapshot(project).problems(),
        Stream.concat(reactor.warnings().stream(), libraries.warnings().stream()).toList());
  }

  private Snapshot snapshot(MavenProject project) {
    return Objects.requireNonNull(snapshots.get(project));
  }

  private Charset encoding(MavenProject project) {
    return configurations
        .encoding(project)
        .map(name -> FolderLayout.charset(name, Reactor.directory(project)))
        .orElse(StandardCharsets.UTF_8);
  }
}

package dev.faultline.maven;

import dev.faultline.Build;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultProjectBuildingRequest;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.apache.maven.project.ProjectBuildingException;
import org.apache.maven.project.ProjectBuildingRequest;
import org.apache.maven.project.ProjectBuildingResult;

/**
 * Every project of the build, those too that {@code -pl} or a start in a child folder leave out.
 */
final class Reactor {
  private final MavenSession session;
  private final Map<String, MavenProject> projects = new TreeMap<>();
  private final Map<String, Long> artifactIdUses;
  private final List<String> warnings = new ArrayList<>();
  private final Set<MavenProject> selected;
  private final MavenProject top;

  Reactor(MavenSession session, ProjectBuilder builder) {
    this.session = session;
    this.selected = new LinkedHashSet<>(session.getProjects());
    File start = session.getRequest().getPom();
    Path topPom = Build.topPom(start.toPath());
    if (!topPom.equals(normalized(start)) || !session.getRequest().isRecursive()) {
      read(topPom, builder).forEach(project -> projects.put(key(project), project));
    }
    session.getAllProjects().forEach(project -> projects.put(key(project), project));
    artifactIdUses =
        projects.values().stream()
            .collect(Collectors.groupingBy(MavenProject::getArtifactId, Collectors.counting()));
    top =
        projects.values().stream()
            .filter(project -> directory(project).equals(topPom.getParent()))
            .findFirst()
            .orElse(session.getTopLevelProject());
  }

  Collection<MavenProject> projects() {
    return projects.values();
  }

  /** The outermost aggregator. */
  MavenProject top() {
    return top;
  }

  /** The projects that this run of Maven builds. */
  Set<MavenProject> selected() {
    return selected;
  }

  List<String> warnings() {
    return warnings;
  }

  /** A project's name in reports. */
  String name(MavenProject project) {
    return artifactIdUses.getOrDefault(project.getArtifactId(), 0L) > 1
        ? key(project)
        : project.getArtifactId();
  }

  Optional<MavenProject> find(String groupId, String artifactId) {
    return Optional.ofNullable(projects.get(groupId + ":" + artifactId));
  }

  /** Whether this run has yet to finish a project. */
  boolean isPending(MavenProject project) {
    return session.getResult().getBuildSummary(project) == null && selected.contains(project);
  }

  /** Whether this run may still delete a project's output folder. */
  boolean awaitsClean(MavenProject project) {
    return session.getGoals().stream().anyMatch(goal -> goal.endsWith("clean"))
        && isPending(project);
  }

  /** Whether this run installs a module without waiting for another project. */
  boolean installsRegardlessOf(MavenProject other, MavenProject module) {
    return session.getGoals().stream().anyMatch(goal -> goal.matches("(.*:)?(install|deploy)"))
        && !module.equals(other)
        && !session.getProjectDependencyGraph().getUpstreamProjects(module, true).contains(other);
  }

  /**
   * The nearest folder, from a project's own up to the top project's, in which a relative path
   * exists. That lets a parent POM name one file for modules at any depth.
   */
  Optional<Path> locate(MavenProject project, String path) {
    if (new File(path).isAbsolute()) {
      return Optional.of(Path.of(path));
    }
    Stream<Path> upwards =
        Stream.iterate(
            directory(project),
            folder -> folder != null && folder.startsWith(directory(top)),
            Path::getParent);
    return Stream.concat(upwards, Stream.of(directory(project), directory(top)))
        .map(folder -> new File(folder.toFile(), path))
        .filter(File::isFile)
        .map(Reactor::normalized)
        .findFirst();
  }

  /** The innermost of some projects that has this one among its modules, at any depth. */
  static Optional<MavenProject> nearestAggregator(
      MavenProject project, Collection<MavenProject> candidates) {
    return candidates.stream()
        .filter(candidate -> modulesOf(candidate).contains(project))
        .min(Comparator.comparingInt(candidate -> modulesOf(candidate).size()));
  }

  static Path directory(MavenProject project) {
    return normalized(project.getBasedir());
  }

  static Path output(MavenProject project) {
    return directory(project).resolve(project.getBuild().getDirectory()).normalize();
  }

  private List<MavenProject> read(Path topPom, ProjectBuilder builder) {
    ProjectBuildingRequest request =
        new DefaultProjectBuildingRequest(session.getProjectBuildingRequest())
            .setResolveDependencies(false)
            .setProcessPlugins(false);
    try {
      return builder.build(List.of(topPom.toFile()), true, request).stream()
          .map(ProjectBuildingResult::getProject)
          .toList();
    } catch (ProjectBuildingException e) {
      warnings.add(
          "Maven cannot load the build at "
              + topPom
              + ", so calls into its other modules are not followed: "
              + e.getMessage());
      return List.of();
    }
  }

  private static List<MavenProject> modulesOf(MavenProject project) {
    return Objects.requireNonNullElse(project.getCollectedProjects(), List.of());
  }

  private static String key(MavenProject project) {
    return project.getGroupId() + ":" + project.getArtifactId();
  }

  private static Path normalized(File file) {
    return file.toPath().toAbsolutePath().normalize();
  }
}

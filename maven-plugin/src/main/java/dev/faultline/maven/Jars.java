package dev.faultline.maven;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.RepositoryUtils;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.DependencyManagement;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.ArtifactTypeRegistry;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.DependencyFilter;
import org.eclipse.aether.repository.RemoteRepository;
import org.eclipse.aether.resolution.ArtifactResult;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;
import org.eclipse.aether.resolution.DependencyResult;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the libraries of any project at any time. Maven's own resolution does so only in the
 * project's turn, and fails on a sibling that was never built; siblings are read as sources here.
 */
final class Jars {
  private final RepositorySystem system;
  private final RepositorySystemSession session;
  private final Reactor reactor;
  private final Map<List<Object>, Resolved> resolved = new HashMap<>();

  /** The jars that were found, and a warning for each failure. */
  record Resolved(List<Path> jars, List<String> warnings) {
    static final Resolved NONE = new Resolved(List.of(), List.of());
  }

  Jars(RepositorySystem system, RepositorySystemSession session, Reactor reactor) {
    this.system = system;
    this.session = session;
    this.reactor = reactor;
  }

  /** What a project's main code compiles and runs with. */
  Resolved libraries(MavenProject project) {
    List<Dependency> wanted =
        project.getDependencies().stream()
            .filter(dependency -> !"test".equals(dependency.getScope()))
            .filter(
                dependency ->
                    reactor.find(dependency.getGroupId(), dependency.getArtifactId()).isEmpty())
            .toList();
    DependencyManagement management = project.getDependencyManagement();
    return resolve(
        wanted,
        management == null || wanted.isEmpty() ? List.of() : management.getDependencies(),
        project.getRemoteProjectRepositories(),
        Use.LIBRARY);
  }

  /** The jars that a project adds to the plugin. */
  Resolved ofPlugin(MavenProject project) {
    return resolve(
        Configurations.pluginDependencies(project),
        List.of(),
        project.getRemotePluginRepositories(),
        Use.PLUGIN);
  }

  private enum Use {
    LIBRARY,
    PLUGIN
  }

  private Resolved resolve(
      List<Dependency> wanted,
      List<Dependency> managed,
      List<RemoteRepository> repositories,
      Use use) {
    if (wanted.isEmpty()) {
      return Resolved.NONE;
    }
    ArtifactTypeRegistry types = session.getArtifactTypeRegistry();
    CollectRequest graph = new CollectRequest().setRepositories(repositories);
    wanted.forEach(each -> graph.addDependency(RepositoryUtils.toDependency(each, types)));
    managed.forEach(each -> graph.addManagedDependency(RepositoryUtils.toDependency(each, types)));
    DependencyFilter filter = (node, parents) -> use == Use.PLUGIN || isLibrary(node.getArtifact());
    return resolved.computeIfAbsent(
        List.of(use, graph.getDependencies(), graph.getManagedDependencies(), repositories),
        key -> resolve(new DependencyRequest(graph, filter)));
  }

  private Resolved resolve(DependencyRequest request) {
    try {
      return new Resolved(files(system.resolveDependencies(session, request)), List.of());
    } catch (DependencyResolutionException e) {
      return new Resolved(
          files(e.getResult()),
          List.of("Some jars cannot be resolved and were left out: " + e.getMessage()));
    }
  }

  private boolean isLibrary(@Nullable Artifact artifact) {
    return artifact != null
        && artifact.getExtension().equals("jar")
        && reactor.find(artifact.getGroupId(), artifact.getArtifactId()).isEmpty();
  }

  private static List<Path> files(DependencyResult result) {
    return result.getArtifactResults().stream()
        .filter(ArtifactResult::isResolved)
        .map(each -> each.getArtifact().getFile().toPath())
        .toList();
  }
}

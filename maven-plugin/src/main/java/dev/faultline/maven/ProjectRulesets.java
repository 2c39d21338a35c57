package dev.faultline.maven;

import dev.faultline.Rules;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.project.MavenProject;

/** Finds each project's ruleset. Projects that use the same one get the same instance. */
final class ProjectRulesets {
  private final Reactor reactor;
  private final Jars jars;
  private final List<String> ownJars;
  private final Map<List<Object>, Rules> loaded = new HashMap<>();

  /** With the project for which Maven has made this plugin's class loader. */
  ProjectRulesets(Reactor reactor, Jars jars, MavenProject current) {
    this.reactor = reactor;
    this.jars = jars;
    this.ownJars = pluginJars(current);
  }

  /** The ruleset that the settings name, else the project's nearest file, else the default. */
  Rules of(MavenProject project, Settings settings) {
    String named = settings.ruleset();
    String name =
        named != null
            ? reactor.locate(settings.project(), named).map(Path::toString).orElse(named)
            : Rules.nearest(Reactor.directory(project));
    return loaded.computeIfAbsent(
        List.of(name, pluginJars(settings.project())),
        key ->
            Rules.read(name, Reactor.directory(settings.project()), otherJars(settings.project())));
  }

  /** The jars of a project's plugin block, unless they are on this plugin's own classpath. */
  private List<Path> otherJars(MavenProject project) {
    return pluginJars(project).equals(ownJars) ? List.of() : jars.ofPlugin(project).jars();
  }

  private static List<String> pluginJars(MavenProject project) {
    return Configurations.pluginDependencies(project).stream()
        .map(jar -> jar.getManagementKey() + ":" + jar.getVersion())
        .toList();
  }
}

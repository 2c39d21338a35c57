package dev.faultline.maven;

import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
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
  private final Map<List<Object>, Ruleset> loaded = new HashMap<>();

  /** With the project for which Maven has made this plugin's class loader. */
  ProjectRulesets(Reactor reactor, Jars jars, MavenProject current) {
    this.reactor = reactor;
    this.jars = jars;
    this.ownJars = pluginJars(current);
  }

  /** The ruleset that the settings name, else the project's nearest file, else the default. */
  Ruleset of(MavenProject project, Settings settings) {
    String named = settings.ruleset();
    String name =
        named != null
            ? reactor.locate(settings.project(), named).map(Path::toString).orElse(named)
            : RulesetLoader.nearest(Reactor.directory(project))
                .map(Path::toString)
                .orElse(RulesetLoader.DEFAULT);
    return loaded.computeIfAbsent(
        List.of(name, pluginJars(settings.project())),
        key -> loader(settings.project()).read(name, Reactor.directory(settings.project())));
  }

  private RulesetLoader loader(MavenProject project) {
    return pluginJars(project).equals(ownJars)
        ? RulesetLoader.withClassLoader(ProjectRulesets.class.getClassLoader())
        : RulesetLoader.withJars(jars.ofPlugin(project).jars());
  }

  private static List<String> pluginJars(MavenProject project) {
    return Configurations.pluginDependencies(project).stream()
        .map(jar -> jar.getManagementKey() + ":" + jar.getVersion())
        .toList();
  }
}

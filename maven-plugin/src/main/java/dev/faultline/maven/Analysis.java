package dev.faultline.maven;

import dev.faultline.Build;
import dev.faultline.BuildModule;
import dev.faultline.FaultlineException;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Describes a Maven build to the engine. */
final class Analysis {
  private final Reactor reactor;
  private final Jars jars;
  private final ReactorSources sources;
  private final ProjectRulesets rulesets;

  /** With the project in whose turn the plugin first runs. */
  Analysis(Reactor reactor, Configurations configurations, Jars jars, MavenProject first) {
    this.reactor = reactor;
    this.jars = jars;
    this.sources = new ReactorSources(reactor, configurations);
    this.rulesets = new ProjectRulesets(reactor, jars, first);
  }

  ReactorSources sources() {
    return sources;
  }

  /** Whether a project's ruleset can be read now. A later step of the build may yet provide it. */
  boolean hasRuleset(MavenProject project, Settings settings) {
    try {
      rulesets.of(project, settings);
      return true;
    } catch (FaultlineException notYet) {
      return false;
    }
  }

  /** Every project as a module. Those that are not checked are only followed into. */
  Build build(Map<MavenProject, Settings> checked, @Nullable Path cache) {
    return new Build(
        reactor.projects().stream().map(project -> module(project, checked.get(project))).toList(),
        cache);
  }

  private BuildModule module(MavenProject project, @Nullable Settings settings) {
    Jars.Resolved libraries = jars.libraries(project);
    BuildModule.Builder module =
        BuildModule.builder(reactor.name(project), sources.of(project))
            .dependsOn(
                project.getDependencies().stream()
                    .filter(dependency -> !"test".equals(dependency.getScope()))
                    .flatMap(
                        dependency ->
                            reactor
                                .find(dependency.getGroupId(), dependency.getArtifactId())
                                .stream())
                    .map(reactor::name)
                    .toList())
            .deployable(
                BuildModule.isDeployable(
                    project.getPackaging(),
                    project.getBuildPlugins().stream().map(Plugin::getArtifactId).toList()))
            .classpath(libraries.jars())
            .warnings(
                Stream.concat(reactor.warnings().stream(), libraries.warnings().stream()).toList());
    if (settings != null) {
      module
          .checkedBy(rulesets.of(project, settings))
          .failOn(settings.failOn())
          .baseline(baselineOf(settings))
          .since(settings.since());
    }
    return module.build();
  }

  private @Nullable Path baselineOf(Settings settings) {
    String named = settings.baseline();
    return named == null
        ? null
        : reactor
            .locate(settings.project(), named)
            .orElse(Reactor.directory(reactor.top()).resolve(named));
  }
}

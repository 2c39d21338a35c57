package dev.faultline.maven;

import java.util.List;
import java.util.stream.Stream;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.project.MavenProject;

/**
 * Hands an aggregator's {@code check} down to its modules, as a parent's is inherited. Maven builds
 * an aggregator that is not the parent last, so its own check would come after their install. Maven
 * runs this before the build if the plugin block has {@code <extensions>true</extensions>}.
 */
public final class AggregatorExtension extends AbstractMavenLifecycleParticipant {
  @Override
  public void afterProjectsRead(MavenSession session) {
    Configurations configurations = new Configurations(session);
    List<MavenProject> checking =
        session.getProjects().stream().filter(Configurations::declaresCheck).toList();
    for (MavenProject module : session.getProjects()) {
      if (!checking.contains(module) && !configurations.ofLifecycle(module).skip()) {
        Reactor.nearestAggregator(module, checking)
            .ifPresent(aggregator -> handDown(aggregator, module));
      }
    }
  }

  private static void handDown(MavenProject aggregator, MavenProject module) {
    Plugin from = aggregator.getPlugin(Configurations.PLUGIN);
    Plugin to = module.getPlugin(Configurations.PLUGIN);
    if (to == null) {
      to = from.clone();
      to.setExecutions(null);
      module.getBuild().addPlugin(to);
      module.getBuild().flushPluginMap();
    } else {
      to.setExtensions(from.isExtensions()); // So that both share one copy of the plugin.
      from.getDependencies().forEach(to::addDependency);
    }
    Configurations.checks(from).map(AggregatorExtension::onlyCheck).forEach(to::addExecution);
    to.flushExecutionMap();

    aggregator.getProperties().stringPropertyNames().stream()
        .filter(name -> name.startsWith(Configurations.PROPERTY_PREFIX))
        .forEach(
            name -> module.getProperties().putIfAbsent(name, aggregator.getProperties().get(name)));
    // The plugin, or a ruleset's jar, may lie in a repository that only the aggregator names.
    module.setPluginArtifactRepositories(
        Stream.of(module, aggregator)
            .flatMap(project -> project.getPluginArtifactRepositories().stream())
            .distinct()
            .toList());
  }

  private static PluginExecution onlyCheck(PluginExecution execution) {
    PluginExecution copy = execution.clone();
    copy.setId("aggregator-" + execution.getId());
    copy.setGoals(List.of("check"));
    return copy;
  }
}

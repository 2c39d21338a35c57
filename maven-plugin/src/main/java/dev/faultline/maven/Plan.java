package dev.faultline.maven;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.apache.maven.project.MavenProject;

/**
 * Which projects this run checks, and how. Until a project's turn comes, its settings are what its
 * POM says.
 */
final class Plan {
  private final Reactor reactor;
  private final Configurations configurations;
  private final Map<MavenProject, Settings> runs = new LinkedHashMap<>();

  private Plan(Reactor reactor, Configurations configurations) {
    this.reactor = reactor;
    this.configurations = configurations;
  }

  /** For a {@code check} that runs in the lifecycle of the projects that bind it. */
  static Plan ofLifecycle(Reactor reactor, Configurations configurations) {
    Plan plan = new Plan(reactor, configurations);
    reactor.selected().stream()
        .filter(Configurations::declaresCheck)
        .forEach(project -> plan.runs.put(project, configurations.ofLifecycle(project)));
    return plan;
  }

  /** For a {@code check} that is named on the command line, and so runs in every project. */
  static Plan ofCommandLine(Reactor reactor, Configurations configurations, String executionId) {
    Plan plan = new Plan(reactor, configurations);
    reactor
        .selected()
        .forEach(
            project -> plan.runs.put(project, configurations.ofCommandLine(project, executionId)));
    return plan;
  }

  /** For a baseline or a fix, which must cover what either kind of {@code check} would find. */
  static Plan ofWholeBuild(Reactor reactor, Configurations configurations) {
    Plan plan = ofLifecycle(reactor, configurations);
    reactor.selected().stream()
        .filter(project -> plan.answering(project).isEmpty())
        .toList()
        .forEach(project -> plan.runs.put(project, configurations.ofLifecycle(project)));
    return plan;
  }

  /** Takes the settings that Maven has handed to a goal, and says whether they were foreseen. */
  boolean confirm(Settings settings) {
    return settings.equals(runs.put(settings.project(), settings));
  }

  /** The projects to check, in the order of the build. */
  Map<MavenProject, Settings> checked() {
    Map<MavenProject, Settings> checked = new LinkedHashMap<>();
    for (MavenProject project : reactor.selected()) {
      answering(project)
          .filter(settings -> !settings.skip())
          .filter(
              settings -> runs.containsKey(project) || !configurations.ofLifecycle(project).skip())
          .ifPresent(settings -> checked.put(project, settings));
    }
    return checked;
  }

  /**
   * The run that answers for a project: its own, else that of its nearest aggregator. Otherwise a
   * plugin block in an aggregator that is not the parent would pass without reading a file.
   */
  private Optional<Settings> answering(MavenProject project) {
    return Optional.ofNullable(runs.get(project))
        .or(() -> Reactor.nearestAggregator(project, runs.keySet()).map(runs::get));
  }
}

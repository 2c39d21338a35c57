package dev.faultline.maven;

import dev.faultline.FailOn;
import dev.faultline.FaultlineException;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/** A goal that works on a ruleset and reads none of the project's sources. */
abstract class RulesetMojo extends AbstractMojo {
  private final MavenSession session;
  private final MavenProject project;
  private final ProjectBuilder projectBuilder;
  private final RepositorySystem repositories;

  /**
   * A built-in name, a file, or {@code classpath:PATH}. By default the ruleset that {@code check}
   * uses in this module.
   */
  @Parameter(property = "faultline.ruleset")
  private @Nullable String ruleset;

  RulesetMojo(
      MavenSession session,
      MavenProject project,
      ProjectBuilder projectBuilder,
      RepositorySystem repositories) {
    this.session = session;
    this.project = project;
    this.projectBuilder = projectBuilder;
    this.repositories = repositories;
  }

  /** Does the goal's work. The project's libraries are resolved only if it asks for them. */
  abstract void execute(Ruleset loaded, Supplier<Jars.Resolved> libraries)
      throws MojoFailureException;

  @Override
  public void execute() throws MojoFailureException {
    Settings own = new Settings(project, false, FailOn.ERROR, ruleset, null, null);
    try {
      if (project.getFile() == null) {
        execute(
            RulesetLoader.withJars(List.of()).readOrNearest(own.ruleset(), Path.of("")),
            () -> new Jars.Resolved(List.of(), List.of()));
      } else {
        Reactor reactor = new Reactor(session, projectBuilder);
        Jars jars = new Jars(repositories, session.getRepositorySession(), reactor);
        Settings settings =
            own.ruleset() != null ? own : new Configurations(session).ofLifecycle(project);
        execute(
            new ProjectRulesets(reactor, jars, project).of(project, settings),
            () -> jars.libraries(project));
      }
    } catch (FaultlineException e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }
}

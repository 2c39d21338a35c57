package dev.faultline.maven;

import dev.faultline.FailOn;
import dev.faultline.FaultlineException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.SessionData;
import org.jspecify.annotations.Nullable;

/** Checks the build's sources, prints the findings, writes the reports and fails on errors. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends AbstractMojo {
  private final MavenSession session;
  private final MavenProject project;
  private final MojoExecution execution;
  private final ProjectBuilder projectBuilder;
  private final RepositorySystem repositories;

  /** Leaves this module unchecked. Calls into it from other modules are still followed. */
  @Parameter(property = "faultline.skip", defaultValue = "false")
  private boolean skip;

  /** The lowest level that fails the build: {@code error}, {@code warning} or {@code never}. */
  @Parameter(property = "faultline.failOn", defaultValue = "error")
  private String failOn = "error";

  /**
   * A built-in ruleset, a file, or {@code classpath:PATH} in a dependency of the plugin. By default
   * the module's nearest {@code faultline.yml}, else {@code recommended}.
   */
  @Parameter(property = "faultline.ruleset")
  private @Nullable String ruleset;

  /**
   * The file of accepted findings. By default {@code faultline-baseline.json} in the git root, else
   * in the top project, if it exists.
   */
  @Parameter(property = "faultline.baseline")
  private @Nullable String baseline;

  /** A git ref. Only findings that the code at that ref did not have count. */
  @Parameter(property = "faultline.since")
  private @Nullable String since;

  /** Keeps parsed files between builds, in {@code target/faultline-cache} of the top project. */
  @Parameter(property = "faultline.cache", defaultValue = "true")
  private boolean cache;

  @Inject
  CheckMojo(
      MavenSession session,
      MavenProject project,
      MojoExecution execution,
      ProjectBuilder projectBuilder,
      RepositorySystem repositories) {
    this.session = session;
    this.project = project;
    this.execution = execution;
    this.projectBuilder = projectBuilder;
    this.repositories = repositories;
  }

  @Override
  public void execute() throws MojoFailureException {
    if (skip) {
      getLog().info("Faultline is skipped.");
      return;
    }
    try {
      FailOn level = Configurations.failOn(failOn);
      buildCheck()
          .turn(new Settings(project, false, level, ruleset, baseline, since), cache, getLog());
    } catch (FaultlineException e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }

  /**
   * The one check of this build. Modules that give the plugin different dependencies each get a
   * copy of its classes, and so of the check; these share only what has been printed.
   */
  @SuppressWarnings("unchecked") // Only this method writes under these keys.
  private BuildCheck buildCheck() {
    SessionData data = session.getRepositorySession().getData();
    data.set("dev.faultline.printed", null, ConcurrentHashMap.newKeySet());
    Set<Object> printed = (Set<Object>) data.get("dev.faultline.printed");
    boolean onCommandLine = execution.getSource() == MojoExecution.Source.CLI;
    Object key = List.of(BuildCheck.class, onCommandLine);
    synchronized (CheckMojo.class) {
      if (data.get(key) == null) {
        data.set(key, newBuildCheck(onCommandLine, new FindingLog(printed)));
      }
      return (BuildCheck) data.get(key);
    }
  }

  private BuildCheck newBuildCheck(boolean onCommandLine, FindingLog findings) {
    Reactor reactor = new Reactor(session, projectBuilder);
    Configurations configurations = new Configurations(session);
    Jars jars = new Jars(repositories, session.getRepositorySession(), reactor);
    Plan plan =
        onCommandLine
            ? Plan.ofCommandLine(reactor, configurations, execution.getExecutionId())
            : Plan.ofLifecycle(reactor, configurations);
    return new BuildCheck(
        reactor,
        plan,
        new Analysis(reactor, configurations, jars, project),
        new OutputFiles(session, reactor),
        findings);
  }
}

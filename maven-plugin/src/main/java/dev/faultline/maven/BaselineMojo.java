package dev.faultline.maven;

import dev.faultline.BaselineChange;
import dev.faultline.FaultlineException;
import dev.faultline.report.Baseline;
import dev.faultline.report.Report;
import dev.faultline.report.TextReport;
import java.nio.file.Path;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.eclipse.aether.RepositorySystem;

/**
 * Records today's findings, so that only new ones fail {@code check}. Each module's {@code skip},
 * {@code ruleset} and {@code baseline} are those of its {@code check} goal.
 */
@Mojo(name = "baseline", aggregator = true, threadSafe = true)
public final class BaselineMojo extends AbstractMojo {
  private final MavenSession session;
  private final MavenProject project;
  private final ProjectBuilder projectBuilder;
  private final RepositorySystem repositories;

  /** Only removes the entries whose findings are gone, and admits no new finding. */
  @Parameter(property = "faultline.prune", defaultValue = "false")
  private boolean prune;

  /** Keeps parsed files between builds, in {@code target/faultline-cache} of the top project. */
  @Parameter(property = "faultline.cache", defaultValue = "true")
  private boolean cache;

  @Inject
  BaselineMojo(
      MavenSession session,
      MavenProject project,
      ProjectBuilder projectBuilder,
      RepositorySystem repositories) {
    this.session = session;
    this.project = project;
    this.projectBuilder = projectBuilder;
    this.repositories = repositories;
  }

  @Override
  public void execute() throws MojoFailureException {
    try {
      Reactor reactor = new Reactor(session, projectBuilder);
      Configurations configurations = new Configurations(session);
      Map<MavenProject, Settings> checked = Plan.ofBaseline(reactor, configurations).checked();
      if (checked.isEmpty()) {
        getLog().info("Faultline is skipped.");
        return;
      }
      Jars jars = new Jars(repositories, session.getRepositorySession(), reactor);
      Analysis analysis = new Analysis(reactor, configurations, jars, project);
      analysis.sources().refresh(project);
      Report report =
          analysis.everything(
              checked, cache ? new OutputFiles(session, reactor).cache(project) : null);
      TextReport.notes(report).forEach(getLog()::warn);
      analysis.byBaseline(report, checked).forEach(this::write);
    } catch (FaultlineException e) {
      throw new MojoFailureException(e.getMessage(), e);
    }
  }

  private void write(Path file, Report report) {
    BaselineChange change = prune ? Baseline.prune(report, file) : Baseline.record(report, file);
    getLog().info(change.summary());
  }
}

package dev.faultline.maven;

import dev.faultline.BaselineChange;
import dev.faultline.report.Baseline;
import dev.faultline.report.Report;
import dev.faultline.report.render.TextReport;
import java.nio.file.Path;
import java.util.Map;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/**
 * Records today's findings, so that only new ones fail {@code check}. Each module's {@code skip},
 * {@code ruleset} and {@code baseline} are those of its {@code check} goal.
 */
@Mojo(name = "baseline", aggregator = true, threadSafe = true)
public final class BaselineMojo extends FaultlineMojo {
  /** Only removes the entries whose findings are gone, and admits no new finding. */
  @Parameter(property = "faultline.prune", defaultValue = "false")
  private boolean prune;

  /** Keeps work between builds, in {@code target/faultline-cache} of the top project. */
  @Parameter(property = "faultline.cache", defaultValue = "true")
  private boolean cache;

  @Inject
  BaselineMojo(Turn turn) {
    super(turn);
  }

  @Override
  void execute(Turn turn) {
    Reactor reactor = turn.readReactor();
    Map<MavenProject, Settings> checked = Plan.ofBaseline(reactor, turn.configurations()).checked();
    if (checked.isEmpty()) {
      saySkipped();
      return;
    }
    Analysis analysis = turn.analysis(reactor);
    analysis.sources().refresh(turn.project());
    OutputFiles output = new OutputFiles(turn.session(), reactor);
    Report report = analysis.everything(checked, cache ? output.cache(turn.project()) : null);
    TextReport.notes(report).forEach(getLog()::warn);
    analysis.byBaseline(report, checked).forEach(this::write);
  }

  private void write(Path file, Report report) {
    BaselineChange change = prune ? Baseline.prune(report, file) : Baseline.record(report, file);
    getLog().info(change.summary());
  }
}

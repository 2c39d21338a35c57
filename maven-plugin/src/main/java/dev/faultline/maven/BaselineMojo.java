package dev.faultline.maven;

import dev.faultline.Build;
import dev.faultline.Messages;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Records today's findings, so that only new ones fail {@code check}. Each module's {@code skip},
 * {@code ruleset} and {@code baseline} are those of its {@code check} goal.
 */
@Mojo(name = "baseline", aggregator = true, threadSafe = true)
public final class BaselineMojo extends WholeBuildMojo {
  /** Only removes the entries whose findings are gone, and admits no new finding. */
  @Parameter(property = "faultline.prune", defaultValue = "false")
  private boolean prune;

  @Inject
  BaselineMojo(Turn turn) {
    super(turn);
  }

  @Override
  void execute(Build build) {
    Build.BaselineUpdate update = prune ? build.pruneBaselines() : build.recordBaselines();
    update.warnings().forEach(getLog()::warn);
    update.changes().forEach(change -> getLog().info(Messages.printable(change.summary())));
  }
}

package dev.faultline.maven;

import dev.faultline.Build;
import dev.faultline.FixResult;
import dev.faultline.Messages;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/**
 * Mends the findings that have edits. Each module's {@code skip}, {@code ruleset}, {@code baseline}
 * and {@code since} are those of its {@code check} goal.
 */
@Mojo(name = "fix", aggregator = true, threadSafe = true)
public final class FixMojo extends WholeBuildMojo {
  /** Prints the changes as a diff, and writes nothing. */
  @Parameter(property = "faultline.diff", defaultValue = "false")
  private boolean diff;

  @Inject
  FixMojo(Turn turn) {
    super(turn);
  }

  @Override
  void execute(Build build) throws MojoFailureException {
    FixResult result = diff ? build.previewFix() : build.fix();
    if (diff) {
      result.diff().lines().map(Messages::printable).forEach(getLog()::info);
    }
    result.render().lines().forEach(getLog()::info);
    if (!result.problems().isEmpty()) {
      throw new MojoFailureException(
          "The fix is not whole: " + FindingLog.line(result.problems().get(0)));
    }
  }
}

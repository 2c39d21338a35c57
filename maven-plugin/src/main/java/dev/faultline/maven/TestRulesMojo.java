package dev.faultline.maven;

import dev.faultline.Rules;
import java.util.function.Supplier;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;

/** Runs a ruleset's examples: each bad one must be reported by its rule, and no good one. */
@Mojo(name = "test-rules", defaultPhase = LifecyclePhase.TEST, threadSafe = true)
public final class TestRulesMojo extends RulesetMojo {
  /** Skips the examples. */
  @Parameter(property = "faultline.skip", defaultValue = "false")
  private boolean skip;

  /** Skips them along with the project's other tests. */
  @Parameter(property = "skipTests", defaultValue = "false")
  private boolean skipTests;

  /** Does the same. */
  @Parameter(property = "maven.test.skip", defaultValue = "false")
  private boolean skipAllTests;

  @Inject
  TestRulesMojo(Turn turn) {
    super(turn);
  }

  @Override
  void execute(Turn turn) throws MojoFailureException {
    if (skip || skipTests || skipAllTests) {
      saySkipped();
    } else {
      super.execute(turn);
    }
  }

  @Override
  void execute(Rules loaded, Supplier<Jars.Resolved> libraries) throws MojoFailureException {
    Jars.Resolved resolved = libraries.get();
    resolved.warnings().forEach(getLog()::warn);
    Rules.Examples outcome = loaded.test(resolved.jars());
    outcome.warnings().forEach(getLog()::warn);
    outcome.failures().forEach(getLog()::error);
    if (!outcome.passed()) {
      throw new MojoFailureException(outcome.summary());
    }
    getLog().info(outcome.summary());
  }
}

package dev.faultline.maven;

import dev.faultline.engine.RuleTests;
import dev.faultline.ruleset.Ruleset;
import java.util.function.Supplier;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectBuilder;
import org.eclipse.aether.RepositorySystem;

/** Runs a ruleset's examples: each bad one must be reported by its rule, and no good one. */
@Mojo(name = "test-rules", defaultPhase = LifecyclePhase.TEST, threadSafe = true)
public final class TestRulesMojo extends RulesetMojo {
  /** Skips the examples. */
  @Parameter(property = "faultline.skip", defaultValue = "false")
  private boolean skip;

  @Inject
  TestRulesMojo(
      MavenSession session,
      MavenProject project,
      ProjectBuilder projectBuilder,
      RepositorySystem repositories) {
    super(session, project, projectBuilder, repositories);
  }

  @Override
  public void execute() throws MojoFailureException {
    if (skip) {
      getLog().info("Faultline is skipped.");
    } else {
      super.execute();
    }
  }

  @Override
  void execute(Ruleset loaded, Supplier<Jars.Resolved> libraries) throws MojoFailureException {
    Jars.Resolved resolved = libraries.get();
    resolved.warnings().forEach(getLog()::warn);
    RuleTests.Outcome outcome = new RuleTests(loaded, resolved.jars()).run();
    outcome.warnings().forEach(getLog()::warn);
    outcome.failures().forEach(getLog()::error);
    if (!outcome.passed()) {
      throw new MojoFailureException(outcome.summary());
    }
    getLog().info(outcome.summary());
  }
}

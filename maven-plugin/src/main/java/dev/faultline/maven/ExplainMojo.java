package dev.faultline.maven;

import dev.faultline.Rules;
import java.util.function.Supplier;
import javax.inject.Inject;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/** Shows what a rule reports, why, and how to fix it. Without a rule, lists them all. */
@Mojo(name = "explain", aggregator = true, requiresProject = false, threadSafe = true)
public final class ExplainMojo extends RulesetMojo {
  /** The id of the rule. */
  @Parameter(property = "faultline.rule")
  private @Nullable String rule;

  @Inject
  ExplainMojo(Turn turn) {
    super(turn);
  }

  @Override
  void execute(Rules loaded, Supplier<Jars.Resolved> libraries) {
    if (rule == null || rule.isBlank()) {
      loaded.list().lines().forEach(getLog()::info);
      getLog().info("Add -Dfaultline.rule=ID to read about one rule.");
    } else {
      loaded.explain(rule.strip()).lines().forEach(getLog()::info);
    }
  }
}

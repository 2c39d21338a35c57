package dev.faultline.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code faultline explain}. */
@Command(name = "explain", description = "Show what a rule reports, why, and how to fix it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class ExplainCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "RULE", description = "The rule's id, as 'faultline rules' lists it.")
  private String rule;

  @Mixin private RulesetOptions ruleset;

  @Override
  public Integer call() {
    ruleset.load().explain(rule).lines().forEach(spec.commandLine().getOut()::println);
    return Main.PASSED;
  }
}

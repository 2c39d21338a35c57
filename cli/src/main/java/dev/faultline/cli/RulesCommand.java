package dev.faultline.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code faultline rules}. */
@Command(name = "rules", description = "List the rules with their levels.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class RulesCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;
  @Mixin private RulesetOptions ruleset;

  @Override
  public Integer call() {
    ruleset.load().list().lines().forEach(spec.commandLine().getOut()::println);
    return Main.PASSED;
  }
}

package dev.faultline.cli;

import dev.faultline.Rules;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code faultline test}. */
@Command(
    name = "test",
    description = "Run a ruleset's examples: each bad one must be reported, and no good one.",
    exitCodeList = {
      "0:Every example passed.",
      "1:An example failed.",
      "2:The ruleset has mistakes, or no examples."
    })
@SuppressWarnings("NullAway.Init") // picocli sets the fields
final class TestCommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  @Parameters(paramLabel = "RULESET", description = "A file, classpath:PATH or a built-in name.")
  private String name;

  @Option(
      names = "--classpath",
      paramLabel = "JARS",
      description = "Jars that hold rulesets or that the examples use, written as for java -cp.")
  private List<String> classpath = new ArrayList<>();

  @Override
  public Integer call() {
    List<Path> jars = Classpaths.parse(classpath);
    Rules.Examples outcome = Rules.read(name, Path.of(""), jars).test(jars);
    PrintWriter out = spec.commandLine().getOut();
    outcome.failures().forEach(out::println);
    outcome.warnings().forEach(warning -> out.println("warning: " + warning));
    out.println(outcome.summary());
    return outcome.passed() ? Main.PASSED : Main.FINDINGS;
  }
}

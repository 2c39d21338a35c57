package dev.faultline.cli;

import dev.faultline.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which ruleset to describe: the options that {@code rules} and {@code explain} share. */
final class RulesetOptions {
  @Option(
      names = "--ruleset",
      paramLabel = "NAME|FILE",
      description =
          "recommended, strict, a file or classpath:PATH. Default: the nearest faultline.yml, else recommended.")
  private @Nullable String ruleset;

  @Option(
      names = "--classpath",
      paramLabel = "JARS",
      description = "Jars that hold rulesets, written as for java -cp.")
  private List<String> classpath = new ArrayList<>();

  Rules load() {
    Path here = Path.of("");
    return Rules.read(
        ruleset != null ? ruleset : Rules.nearest(here), here, Classpaths.parse(classpath));
  }
}

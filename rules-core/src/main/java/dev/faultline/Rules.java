package dev.faultline;

import dev.faultline.engine.RuleTests;
import dev.faultline.ruleset.RuleText;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import java.nio.file.Path;
import java.util.List;

/** A ruleset that has been read, with all that it extends. It is immutable. */
public final class Rules {
  private final Ruleset ruleset;

  private Rules(Ruleset ruleset) {
    this.ruleset = ruleset;
  }

  /**
   * What became of a ruleset's examples.
   *
   * @param failures one line for each example that failed, starting with its place
   * @param warnings one line for each rule without a bad example
   * @param summary one sentence for the user
   */
  public record Examples(List<String> failures, List<String> warnings, String summary) {
    /** Whether each bad example was reported by its rule, and no good one. */
    public boolean passed() {
      return failures.isEmpty();
    }
  }

  /**
   * Reads a ruleset, and throws {@link FaultlineException} if it has mistakes.
   *
   * @param name a built-in name, a file or {@code classpath:PATH}
   * @param folder where a relative file starts
   * @param jars searched for {@code classpath:} resources, after Faultline's own classpath
   */
  public static Rules read(String name, Path folder, List<Path> jars) {
    return new Rules(RulesetLoader.withJars(jars).read(name, folder));
  }

  /** The name of the ruleset that holds in a folder: its nearest file, else the default. */
  public static String nearest(Path folder) {
    return RulesetLoader.nearest(folder).map(Path::toString).orElse(RulesetLoader.DEFAULT);
  }

  /** The rules with their levels, as text. */
  public String list() {
    return RuleText.list(ruleset);
  }

  /** What a rule reports, why, and how to fix it. Throws {@link FaultlineException} if unknown. */
  public String explain(String ruleId) {
    return RuleText.explain(ruleset, ruleId);
  }

  /**
   * Runs the examples against some jars, as if they were a project's sources.
   *
   * @throws FaultlineException if there is none
   */
  public Examples test(List<Path> classpath) {
    RuleTests.Outcome outcome = new RuleTests(ruleset, classpath).run();
    return new Examples(outcome.failures(), outcome.warnings(), outcome.summary());
  }

  Ruleset ruleset() {
    return ruleset;
  }
}

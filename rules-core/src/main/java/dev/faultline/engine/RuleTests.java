package dev.faultline.engine;

import dev.faultline.FaultlineException;
import dev.faultline.Finding;
import dev.faultline.Problem;
import dev.faultline.parse.Units;
import dev.faultline.program.Program;
import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import dev.faultline.ruleset.Example;
import dev.faultline.ruleset.RuleDescription;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.yaml.Position;
import dev.faultline.ruleset.yaml.Spelling;
import dev.faultline.source.SourceModule;
import dev.faultline.source.Sources;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs the examples of a ruleset's rules: a bad one must be reported by its rule, a good one not.
 */
public final class RuleTests {
  /** Examples are checked in memory, as if they lay in this folder. */
  private static final Path FOLDER = Path.of("/example").toAbsolutePath();

  private static final String UNNAMED_FILE = "src/main/java/Example.java";

  private final Ruleset ruleset;
  private final List<Path> classpath;

  /**
   * What became of one example.
   *
   * @param name says which example of its rule it is
   * @param failure why it failed, or null if it passed
   */
  public record Trial(String rule, String name, Position position, @Nullable String failure) {}

  /**
   * What became of all the examples.
   *
   * @param untested the team's rules that have no bad example
   */
  public record Outcome(List<Trial> trials, List<String> untested) {
    public boolean passed() {
      return failures().isEmpty();
    }

    /** One line for each example that failed, starting with its place. */
    public List<String> failures() {
      return trials.stream()
          .filter(trial -> trial.failure() != null)
          .map(
              trial ->
                  Spelling.printable(
                      trial.position()
                          + ": ["
                          + trial.rule()
                          + "] "
                          + trial.name()
                          + " "
                          + trial.failure()))
          .toList();
    }

    public List<String> warnings() {
      return untested.stream()
          .map(rule -> rule + " has no bad example, so nothing shows that it can report.")
          .toList();
    }

    public String summary() {
      long rules = trials.stream().map(Trial::rule).distinct().count();
      String all = count(trials.size(), "example") + " of " + count(rules, "rule");
      return passed() ? all + " passed." : failures().size() + " of " + all + " failed.";
    }

    private static String count(long number, String noun) {
      return number + " " + noun + (number == 1 ? "" : "s");
    }
  }

  /** The examples are resolved against these jars, as a project's sources would be. */
  public RuleTests(Ruleset ruleset, List<Path> classpath) {
    this.ruleset = ruleset;
    this.classpath = classpath;
  }

  /**
   * Runs the examples in the team's own files, or for a built-in ruleset the built-in ones.
   *
   * @throws FaultlineException if there is no example to run
   */
  public Outcome run() {
    List<Trial> trials =
        ruleset.descriptions().stream().flatMap(rule -> run(rule).stream()).toList();
    if (trials.isEmpty()) {
      throw new FaultlineException(
          "The ruleset has no examples to test. Give a rule 'examples: {bad: [...], good: [...]}'.");
    }
    return new Outcome(
        trials,
        ruleset.descriptions().stream()
            .filter(rule -> !rule.builtIn() && rule.bad().isEmpty())
            .map(RuleDescription::id)
            .toList());
  }

  List<Trial> run(RuleDescription rule) {
    return Stream.concat(run(rule.id(), rule.bad(), true), run(rule.id(), rule.good(), false))
        .toList();
  }

  private Stream<Trial> run(String rule, List<Example> all, boolean bad) {
    List<Example> examples =
        all.stream().filter(example -> example.builtIn() == ruleset.isBuiltIn()).toList();
    return IntStream.range(0, examples.size())
        .mapToObj(
            i ->
                new Trial(
                    rule,
                    (bad ? "Bad" : "Good") + " example " + (i + 1),
                    examples.get(i).position(),
                    failure(rule, examples.get(i), bad)));
  }

  private @Nullable String failure(String rule, Example example, boolean bad) {
    List<SourceModule> modules = List.of(module(example));
    List<Problem> syntax = syntaxErrors(modules);
    if (!syntax.isEmpty()) {
      return "is not a whole Java file. "
          + at(example, syntax.get(0).file(), syntax.get(0).line())
          + syntax.get(0).message();
    }
    Report report = new Check(modules, ruleset.only(rule)).run();
    if (!report.problems().isEmpty()) {
      return "could not be checked. " + report.problems().get(0).message();
    }
    Optional<Finding> finding =
        report.active().stream()
            .map(Entry::finding)
            .filter(each -> each.ruleId().equals(rule))
            .findFirst();
    if (bad) {
      return finding.isPresent()
          ? null
          : "is not reported. Check that it imports the types that the rule names.";
    }
    return finding
        .map(each -> "is reported. " + at(example, each.file(), each.line()) + each.message())
        .orElse(null);
  }

  /** A check parses only what it needs, which would let a broken good example pass. */
  private List<Problem> syntaxErrors(List<SourceModule> modules) {
    Sources sources = new Sources(modules);
    new Program(sources, new Units(sources), ruleset.models()).methodsIn(sources.java());
    return sources.problems();
  }

  private SourceModule module(Example example) {
    List<SourceModule.Entry> files = new ArrayList<>();
    example
        .files()
        .forEach(
            (path, text) ->
                files.add(
                    new SourceModule.Entry(
                        FOLDER.resolve(path.isEmpty() ? UNNAMED_FILE : path),
                        path.startsWith("src/test/")
                            ? SourceModule.Origin.TEST
                            : SourceModule.Origin.MAIN,
                        true,
                        text)));
    return new SourceModule(
        "example", FOLDER, files, Set.of(), true, classpath, StandardCharsets.UTF_8);
  }

  private static String at(Example example, Path file, int line) {
    return "Line " + line + (example.files().size() > 1 ? " of " + file.getFileName() : "") + ": ";
  }
}

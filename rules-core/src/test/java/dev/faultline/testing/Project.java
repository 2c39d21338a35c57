package dev.faultline.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Result;
import dev.faultline.facts.Observations;
import dev.faultline.parse.Units;
import dev.faultline.program.Program;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.source.FolderLayout;
import dev.faultline.source.Sources;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A small project in a temporary folder, written out in the test.
 *
 * <p>A line that must be reported ends in {@code // finding: rule-id part of the message}, or in
 * {@code # finding: ...} outside Java. Several findings on a line are separated by {@code ;}.
 */
public final class Project {
  private static final Pattern MARKER = Pattern.compile("(?://|#|<!--) finding: (.*?)(?: -->)?$");
  private static final Pattern TYPE_NAME =
      Pattern.compile("(?:class|interface|enum|record) (\\w+)");
  private static final Faultline RECOMMENDED = Faultline.builder().build();

  private final Path root;
  private final List<Expected> expected = new ArrayList<>();
  private Faultline faultline = RECOMMENDED;

  private record Expected(String where, String rule, String message) {}

  public Project(Path root) {
    this.root = root;
  }

  /** Adds Java files, each named for the first type in it. */
  public Project java(String... sources) {
    for (String source : sources) {
      file(
          "src/main/java/"
              + TYPE_NAME.matcher(source).results().findFirst().orElseThrow().group(1)
              + ".java",
          source);
    }
    return this;
  }

  public Project file(String path, String text) {
    List<String> lines = text.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Matcher marker = MARKER.matcher(lines.get(i));
      for (String each : marker.find() ? marker.group(1).split("; ", -1) : new String[0]) {
        String[] parts = each.split(" ", 2);
        expected.add(
            new Expected(path + ":" + (i + 1), parts[0], parts.length > 1 ? parts[1] : ""));
      }
    }
    try {
      Files.createDirectories(root.resolve(path).getParent());
      Files.writeString(root.resolve(path), text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return this;
  }

  /** Checks with this ruleset in place of {@code recommended}. */
  public Project ruleset(String yaml) {
    file("team.yml", yaml);
    faultline = Faultline.builder().ruleset(root.resolve("team.yml").toString()).build();
    return this;
  }

  public Result check() {
    return faultline.check(root);
  }

  /** Asserts that the rules whose ids match report exactly the marked lines. */
  public Result verify(String rules) {
    Result result = check();
    assertThat(result.problems()).isEmpty();
    List<Finding> findings =
        result.findings().stream().filter(finding -> finding.ruleId().matches(rules)).toList();
    assertThat(findings.stream().map(finding -> where(finding) + " " + finding.ruleId()))
        .as("findings %s", findings.stream().map(Finding::message).toList())
        .containsExactlyInAnyOrderElementsOf(
            expected.stream().map(each -> each.where() + " " + each.rule()).toList());
    for (Expected each : expected) {
      assertThat(
              findings.stream()
                  .filter(
                      finding ->
                          where(finding).equals(each.where())
                              && finding.ruleId().equals(each.rule()))
                  .map(Finding::message))
          .anySatisfy(message -> assertThat(message).contains(each.message()));
    }
    return result;
  }

  /** The project as a program, for tests of the shared analysis. */
  public Observations observations() {
    Sources sources = new Sources(FolderLayout.of(root, List.of(), StandardCharsets.UTF_8));
    Ruleset ruleset = RulesetLoader.load("recommended");
    return new Observations(new Program(sources, new Units(sources), ruleset.models()), ruleset);
  }

  private String where(Finding finding) {
    return root.relativize(root.resolve(finding.file())).toString().replace('\\', '/')
        + ":"
        + finding.line();
  }
}

package dev.faultline.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Result;
import dev.faultline.Undecided;
import dev.faultline.facts.Observations;
import dev.faultline.parse.Units;
import dev.faultline.program.Program;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.source.Sources;
import dev.faultline.source.layout.FolderLayout;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A small project in a temporary folder, written out in the test.
 *
 * <p>A line that must be reported ends in {@code // finding: rule-id part of the message}, or in
 * {@code # finding: ...} outside Java. Several findings on a line are separated by {@code ;}. A
 * line that must be undecided ends in {@code // undecided: rule-id part of the text}, where the
 * text is its reason, its cause and its model line. One line can have both markers.
 */
public final class Project {
  private static final Pattern MARKER =
      Pattern.compile(
          "(?://|#|<!--) (finding|undecided): (.*?)(?= // (?:finding|undecided): |(?: -->)?$)");
  private static final Pattern TYPE_NAME =
      Pattern.compile("(?:class|interface|enum|record) (\\w+)");
  private static final Faultline RECOMMENDED = Faultline.builder().build();

  private final Path root;
  private final Map<String, List<Mark>> expected = new HashMap<>();
  private Faultline faultline = RECOMMENDED;

  private record Mark(String where, String rule, String text) {
    String site() {
      return where + " " + rule;
    }
  }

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
      while (marker.find()) {
        for (String each : marker.group(2).split("; ", -1)) {
          String[] parts = each.split(" ", 2);
          expected
              .computeIfAbsent(marker.group(1), kind -> new ArrayList<>())
              .add(new Mark(path + ":" + (i + 1), parts[0], parts.length > 1 ? parts[1] : ""));
        }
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

  /** Asserts that the rules whose ids match report, and leave open, exactly the marked lines. */
  public Result verify(String rules) {
    Result result = check();
    assertThat(result.problems()).isEmpty();
    assertMarked(
        "finding",
        result.findings().stream()
            .filter(each -> each.ruleId().matches(rules))
            .map(each -> new Mark(where(each.file(), each.line()), each.ruleId(), each.message()))
            .toList());
    assertMarked(
        "undecided",
        result.undecided().stream()
            .filter(each -> each.ruleId().matches(rules))
            .filter(each -> !each.accepted())
            .map(each -> new Mark(where(each.file(), each.line()), each.ruleId(), textOf(each)))
            .toList());
    return result;
  }

  private static String textOf(Undecided site) {
    return site.reason() + " " + site.cause() + " " + site.model();
  }

  private void assertMarked(String kind, List<Mark> actual) {
    List<Mark> marked = expected.getOrDefault(kind, List.of());
    assertThat(actual.stream().map(Mark::site))
        .as("%s: %s", kind, actual.stream().map(Mark::text).toList())
        .containsExactlyInAnyOrderElementsOf(marked.stream().map(Mark::site).toList());
    for (Mark mark : marked) {
      assertThat(actual.stream().filter(each -> each.site().equals(mark.site())).map(Mark::text))
          .anySatisfy(text -> assertThat(text).contains(mark.text()));
    }
  }

  /** The project as a program, for tests of the shared analysis. */
  public Observations observations() {
    Sources sources = new Sources(FolderLayout.of(root, List.of(), StandardCharsets.UTF_8));
    Ruleset ruleset = RulesetLoader.load("recommended");
    return new Observations(new Program(sources, new Units(sources), ruleset.models()), ruleset);
  }

  private String where(Path file, int line) {
    return root.relativize(root.resolve(file)).toString().replace('\\', '/') + ":" + line;
  }
}

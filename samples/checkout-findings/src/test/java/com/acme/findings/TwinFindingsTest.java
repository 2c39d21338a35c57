package com.acme.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TwinFindingsTest {
  private static final Path BROKEN = Path.of("../checkout-broken");
  private static final Path FIXED = Path.of("../checkout-fixed");
  private static final Pattern MARKER = Pattern.compile("// finding: (.+)");
  private static final Pattern SCENARIO = Pattern.compile("public Outcome (\\w+)\\(");
  private static final Faultline STRICT =
      Faultline.builder().ruleset("strict").ignoreBaseline().build();

  @Test
  void everyRuleReportsTheBrokenTwinAtTheMarkedLines() throws IOException {
    List<String> marked = new ArrayList<>();
    for (Path file : javaFiles(BROKEN)) {
      marked.addAll(markedLines(file));
    }

    Result result = STRICT.check(BROKEN);

    assertThat(result.problems()).isEmpty();
    assertThat(
            result.findings().stream().map(f -> place(f.file(), f.line(), f.ruleId())).distinct())
        .containsExactlyInAnyOrderElementsOf(marked);
    assertThat(result.findings().stream().map(Finding::ruleId).distinct()).hasSize(36);
  }

  @Test
  void theFixedTwinPassesStrictWithNothingSuppressedOrUndecided() {
    Result result = STRICT.check(FIXED);

    assertThat(result.findings()).isEmpty();
    assertThat(result.suppressed()).isEmpty();
    assertThat(result.undecided()).isEmpty();
    assertThat(result.filesParsed()).isPositive();
    assertThat(result.passed()).isTrue();
  }

  @Test
  void bothTwinsPlayEveryScenario() throws IOException {
    List<String> calls =
        SCENARIO
            .matcher(text(Path.of("../checkout-scenarios")))
            .results()
            .map(scenario -> "." + scenario.group(1) + "(")
            .toList();

    assertThat(text(BROKEN)).contains(calls);
    assertThat(text(FIXED)).contains(calls);
  }

  /** A marker is about the next line that is no marker. */
  private static List<String> markedLines(Path file) throws IOException {
    List<String> marked = new ArrayList<>();
    List<String> rules = new ArrayList<>();
    int number = 0;
    for (String line : Files.readAllLines(file)) {
      number++;
      Matcher marker = MARKER.matcher(line);
      if (marker.find()) {
        rules.addAll(List.of(marker.group(1).split(", ")));
        continue;
      }
      for (String rule : rules) {
        marked.add(place(file, number, rule));
      }
      rules.clear();
    }
    return marked;
  }

  private static String place(Path file, int line, String rule) {
    return file.getFileName() + ":" + line + " " + rule;
  }

  private static String text(Path module) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : javaFiles(module)) {
      text.append(Files.readString(file));
    }
    return text.toString();
  }

  private static List<Path> javaFiles(Path module) throws IOException {
    try (Stream<Path> files = Files.walk(module.resolve("src"))) {
      return files.filter(file -> file.toString().endsWith(".java")).toList();
    }
  }
}

package dev.faultline.ruleset;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.Level;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.JarOutputStream;
import java.util.zip.ZipEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RulesetTest {
  @TempDir Path folder;

  private Path write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    return Files.writeString(folder.resolve(name), text);
  }

  private Ruleset load(String yaml) throws IOException {
    return RulesetLoader.load(write("faultline.yml", yaml).toString());
  }

  @Test
  void aFileWithoutExtendsStartsFromRecommended() throws IOException {
    assertThat(load("exclude: old").level("log-secret")).isEqualTo(Level.ERROR);
    assertThat(load("# nothing yet").level("log-secret")).isEqualTo(Level.ERROR);
  }

  @Test
  void anEmptyExtendsKeepsTheModelsAndTurnsNoRuleOn() throws IOException {
    Ruleset ruleset = load("extends: []\nrules: {retry-unbounded: warning}");
    assertThat(ruleset.ruleIds().stream().filter(ruleset::isOn)).containsExactly("retry-unbounded");
    assertThat(ruleset.option("retry-unbounded", "maxAttempts")).containsExactly("5");
    assertThat(ruleset.models().role("http-request")).isNotEmpty();
  }

  @Test
  void strictMakesEveryRuleAnErrorAndTightensOptions() {
    Ruleset strict = RulesetLoader.load("strict");
    assertThat(strict.ruleIds()).hasSize(36).allMatch(rule -> strict.level(rule) == Level.ERROR);
    assertThat(strict.option("retry-unbounded", "maxAttempts")).containsExactly("3");
    assertThat(strict.option("callback-not-idempotent", "listeners")).containsExactly("true");
  }

  @Test
  void laterWinsAndASharedBaseDoesNotUndoAnEarlierFile() throws IOException {
    write("rules/a.yml", "extends: recommended\nrules: {log-body: off, log-secret: off}");
    write("rules/b.yaml", "extends: recommended\nrules: {log-secret: warning}");
    Ruleset ruleset = load("extends: [strict, rules/a.yml, rules/b.yml]");
    assertThat(ruleset.level("log-body")).isNull();
    assertThat(ruleset.level("log-secret")).isEqualTo(Level.WARNING);
    assertThat(ruleset.level("callback-race")).isEqualTo(Level.ERROR);
    assertThat(load("extends: [strict, recommended]").level("callback-race"))
        .isEqualTo(Level.WARNING);
  }

  @Test
  void settingAnOptionKeepsTheLevelAndTheOtherOptions() throws IOException {
    Ruleset ruleset = load("rules: {retry-on-write: {options: {safeMethods: PUT}}}");
    assertThat(ruleset.level("retry-on-write")).isEqualTo(Level.ERROR);
    assertThat(ruleset.option("retry-on-write", "safeMethods")).containsExactly("PUT");
    assertThat(ruleset.option("retry-on-write", "idempotencyKeys")).contains("out_trade_no");
  }

  @Test
  void overridesHoldForTheirPathsOnly() throws IOException {
    Ruleset ruleset =
        load(
            """
            rules: {log-body: off}
            overrides:
              - paths: "**/batch/**"
                rules: {retry-unbounded: {level: error, options: {maxAttempts: 20}}, log-body: warning}
              - paths: "*Legacy.java"
                rules: {retry-unbounded: off}
            """);
    Path batch = folder.resolve("src/batch/Job.java");
    assertThat(ruleset.level("retry-unbounded", batch)).isEqualTo(Level.ERROR);
    assertThat(ruleset.option("retry-unbounded", "maxAttempts", batch)).containsExactly("20");
    assertThat(ruleset.option("retry-unbounded", "maxAttempts", folder.resolve("src/Page.java")))
        .containsExactly("5");
    assertThat(ruleset.level("retry-unbounded", folder.resolve("src/batch/JobLegacy.java")))
        .isNull();
    assertThat(ruleset.isOn("retry-unbounded")).isTrue();
    assertThat(ruleset.isOn("log-body")).isTrue();
    assertThat(ruleset.level("log-body")).isNull();
  }

  @ParameterizedTest
  @CsvSource({
    "**/legacy/**, legacy/A.java, true",
    "**/legacy/**, a/b/legacy/c/A.java, true",
    "**/legacy/**, a/legacy2/A.java, false",
    "legacy, a/legacy/A.java, true",
    "legacy/, a/legacy/A.java, true",
    "/legacy, a/legacy/A.java, false",
    "./a/legacy, a/legacy/A.java, true",
    "a\\legacy\\**, a/legacy/A.java, true",
    "a/*.java, a/b/A.java, false",
    "'*.{pb,gen}.java', a/b/A.gen.java, true"
  })
  void pathPatternsReadAsInGitignore(String pattern, String file, boolean excluded)
      throws IOException {
    assertThat(load("exclude: '" + pattern + "'").excludes(folder.resolve(file)))
        .isEqualTo(excluded);
  }

  @Test
  void theFoldersAboveAProjectNeverMatch() throws IOException {
    Path project = folder.resolve("legacy/shop");
    Ruleset ruleset =
        RulesetLoader.load(
                write("config/team.yml", "exclude: ['**/legacy/**', src/old]").toString())
            .rootedAt(project);
    assertThat(ruleset.excludes(project.resolve("src/A.java"))).isFalse();
    assertThat(ruleset.excludes(project.resolve("src/old/A.java"))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "rules: {log-body: Off}",
        "rules: {log-body: \"off\"}",
        "rules: {log-body: false}",
        "rules: {log-body: {level: OFF}}",
        "\uFEFFversion: 1\r\n\r\nrules:\r\n  log-body: off\r\n",
        "---\nextends: Recommended\nmodels:\nrules: {log-body: off}\n...\n",
        "rules: {log-secret: &quiet off, log-body: *quiet}",
        "rules: {log-secret: &quiet {level: off}, log-body: {<<: *quiet}}"
      })
  void spellingsThatMeanTheSame(String yaml) throws IOException {
    assertThat(load(yaml).isOn("log-body")).isFalse();
  }

  @Test
  void aResourceInAJarCanExtendItsNeighbours() throws IOException {
    Path jar = folder.resolve("team rules.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, String> file :
          Map.of(
                  "acme/main.yml",
                  "extends: parts/logs.yml",
                  "acme/parts/logs.yml",
                  "rules: {log-body: off}")
              .entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    write("faultline.yml", "extends: classpath:/acme/main.yml");
    assertThat(RulesetLoader.withJars(List.of(jar)).readOrNearest(null, folder).isOn("log-body"))
        .isFalse();
  }

  @Test
  void theFingerprintChangesWithAllThatCanChangeAFinding() throws IOException {
    write("a.yml", "rules: {log-body: off}");
    write("b.yml", "rules: {log-body: warning}");
    Ruleset first = load("extends: [a.yml, b.yml]");
    assertThat(load("extends: [a.yml, b.yml]").fingerprint()).isEqualTo(first.fingerprint());

    write("b.yml", "rules: {log-body: error}");
    assertThat(
            List.of(
                first,
                load("extends: [a.yml, b.yml]"),
                load("extends: [b.yml, a.yml]"),
                first.rootedAt(folder.resolve("shop")),
                first.only("log-body"),
                first.only("log-secret"),
                RulesetLoader.load("recommended"),
                RulesetLoader.load("strict")))
        .extracting(Ruleset::fingerprint)
        .doesNotHaveDuplicates();
  }

  @Test
  void theNearestFileMayHaveEitherExtensionButNotBoth() throws IOException {
    write("faultline.yml", "");
    Path inner = write("shop/faultline.yaml", "");
    assertThat(RulesetLoader.nearest(folder.resolve("shop/api"))).contains(inner);
    write("shop/faultline.yml", "");
    assertThatThrownBy(() -> RulesetLoader.nearest(folder.resolve("shop")))
        .hasMessageContaining("Keep one");
  }

  @Test
  void explainShowsATeamsRuleAndThisRulesetsOptions() throws IOException {
    Ruleset ruleset =
        load(
            """
            rules:
              retry-unbounded: {options: {maxAttempts: 2}, fix: Use our Retries class.}
              no-exit:
                forbid: {call: "java.lang.System#exit"}
                message: "It ends \\e[31mthe server."
                fix: Throw.
                cwe: 382
                examples: {bad: "class A { { System.exit(1); } }"}
            """);
    assertThat(RuleText.explain(ruleset, "no-exit"))
        .isEqualTo(
            """
            no-exit (error, CWE-382)
              It ends ?[31mthe server.

            Fix
              Throw.

            Bad
              class A { { System.exit(1); } }
            """);
    assertThat(RuleText.explain(ruleset, "retry-unbounded"))
        .contains("maxAttempts: 2.", "Use our Retries class.");
    assertThat(RuleText.list(ruleset)).containsPattern("\nno-exit +error +It ends");
    assertThatThrownBy(() -> RuleText.explain(ruleset, "no-exti"))
        .hasMessage("Unknown rule 'no-exti'. Did you mean 'no-exit'?");
  }
}

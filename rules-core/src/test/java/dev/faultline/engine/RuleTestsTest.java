package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RuleTestsTest {
  private static final Ruleset RECOMMENDED = RulesetLoader.load("recommended");

  @TempDir Path folder;

  static List<String> builtInRules() {
    return RECOMMENDED.ruleIds();
  }

  private RuleTests.Outcome run(String yaml) throws IOException {
    return new RuleTests(
            RulesetLoader.load(Files.writeString(folder.resolve("team.yml"), yaml).toString()),
            List.of())
        .run();
  }

  @ParameterizedTest
  @MethodSource("builtInRules")
  void everyBuiltInExampleHolds(String rule) {
    assertThat(new RuleTests(RECOMMENDED, List.of()).run(RECOMMENDED.description(rule)))
        .as(rule)
        .isNotEmpty()
        .allSatisfy(trial -> assertThat(trial.failure()).isNull());
  }

  @Test
  void aFailureSaysWhichExampleAndWhy() throws IOException {
    RuleTests.Outcome outcome =
        run(
            """
            exclude: ["**"]
            rules:
              no-exit:
                level: off
                forbid: {call: "java.lang.System#exit"}
                message: Throw instead.
                examples:
                  bad:
                    - "class A { void f() { System.exit(1); } }"
                    - "class A { void f() { System.gc(); } }"
                  good:
                    - "class A { void f() { System.exit(0); } }"
                    - "class A { void f() { int = ; } }"
            """);
    assertThat(outcome.failures())
        .map(line -> line.replace(folder + File.separator, ""))
        .satisfiesExactly(
            line ->
                assertThat(line)
                    .startsWith("team.yml:10:11: [no-exit] Bad example 2 is not reported."),
            line ->
                assertThat(line)
                    .isEqualTo(
                        "team.yml:12:11: [no-exit] Good example 1 is reported. Line 1: A.f calls System.exit. Throw instead."),
            line ->
                assertThat(line)
                    .startsWith(
                        "team.yml:13:11: [no-exit] Good example 2 is not a whole Java file. Line 1:"));
    assertThat(outcome.summary()).isEqualTo("3 of 4 examples of 1 rule failed.");
  }

  @Test
  void anExampleUnderABuiltInRuleTestsTheTeamsModels() throws IOException {
    RuleTests.Outcome outcome =
        run(
            """
            models: {log: "com.acme.Audit#record", secret-name: iban}
            rules:
              log-secret:
                examples:
                  bad: "class A { void f(com.acme.Audit audit, String iban) { audit.record(iban); } }"
              unproven: {forbid: {name: finalize}, message: Use a Cleaner.}
            """);
    assertThat(outcome.summary()).isEqualTo("1 example of 1 rule passed.");
    assertThat(outcome.untested()).containsExactly("unproven");
  }

  @Test
  void noExamplesIsNoPass() {
    assertThatThrownBy(() -> run("rules: {log-body: off}")).hasMessageContaining("no examples");
  }
}

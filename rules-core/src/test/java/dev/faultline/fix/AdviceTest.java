package dev.faultline.fix;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import dev.faultline.Finding;
import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class AdviceTest {
  private static final Ruleset STRICT = RulesetLoader.load("strict");
  private static final String RETRIED =
      """
      import org.springframework.retry.annotation.Retryable;
      import org.springframework.web.client.RestTemplate;

      class Shop {
        RestTemplate http;

        @Retryable(maxAttempts = 8)
        public void save(String queueToken) {
          System.err.println("Saving for " + queueToken);
          http.put("https://example.com/orders/1", queueToken);
        }
      }
      """;

  @TempDir Path root;

  /** A credential in a test is mended at its provider, and not at a line. */
  static Stream<String> rules() {
    return STRICT.ruleIds().stream().filter(id -> !id.equals("fixture-real-credential"));
  }

  private static List<Finding> findings(Project project, String rule) {
    return project.check().findings().stream().filter(f -> f.ruleId().equals(rule)).toList();
  }

  private Project badExampleOf(String rule) {
    Project project = new Project(root).ruleset("extends: [strict]");
    STRICT
        .description(rule)
        .bad()
        .get(0)
        .files()
        .forEach(
            (path, text) -> project.file(path.isEmpty() ? "src/main/java/Bad.java" : path, text));
    return project;
  }

  @ParameterizedTest
  @MethodSource("rules")
  void namesTheFileAndTheLineForEveryRule(String rule) {
    assertThat(findings(badExampleOf(rule), rule))
        .isNotEmpty()
        .allSatisfy(
            finding -> {
              assertThat(finding.fix()).matches("At [\\w.]+:\\d+, [^$]+\\.");
              assertThat(finding.ifFalseAlarm()).doesNotContain("$");
            });
  }

  @Test
  void everyEntryIsForARule() {
    assertThat(
            Stream.of("fix-advice", "false-alarm").flatMap(r -> STRICT.models().words(r).stream()))
        .isSubsetOf(STRICT.ruleIds());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          callback-not-idempotent | As that method's first statement, insert the event's id
          callback-not-idempotent | inside that transaction.
          callback-memory-dedupe | which would turn away the redelivery
          callback-race | `update ... set status = ? where id = ? and status = ?`
          json-unchecked-response | unless `response.isSuccessful()`
          retry-on-client-error | retry only `ResourceAccessException`
          """)
  void speaksOfTheLibrariesThatTheCodeUses(String rule, String words) {
    assertThat(findings(badExampleOf(rule), rule).get(0).fix()).contains(words);
  }

  @ParameterizedTest
  @CsvSource({"retry-on-write", "retry-unbounded", "log-secret"})
  void theLineThatItGivesClearsAFalseAlarm(String rule) {
    Project project = new Project(root).java(RETRIED);
    String line = findings(project, rule).get(0).ifFalseAlarm().split(": ", 2)[1];

    assertThat(findings(project.ruleset("extends: [recommended]\n" + line), rule)).isEmpty();
  }

  @Test
  void everyLineForAFalseAlarmIsAValidRuleset() {
    for (Model entry : STRICT.models().role("false-alarm")) {
      String line =
          entry
              .text("say", "")
              .split(": ", 2)[1]
              .replace("TYPE#METHOD", "com.acme.Own#call")
              .replace("[$1]", "[PUT]")
              .replace("$1", "8");
      assertThatNoException()
          .as(line)
          .isThrownBy(() -> new Project(root).ruleset("extends: [strict]\n" + line));
    }
  }

  @Test
  void aTeamsOwnSentenceComesFirst() {
    Project project =
        new Project(root)
            .java(RETRIED)
            .ruleset("extends: [recommended]\nrules: {retry-on-write: {fix: Ask Payments.}}");

    assertThat(findings(project, "retry-on-write").get(0).fix()).isEqualTo("Ask Payments.");
  }

  @Test
  void aTeamCanReplaceOneStep() {
    Project project =
        new Project(root)
            .java(RETRIED)
            .ruleset(
                """
                extends: [recommended]
                models:
                  fix-advice: [{match: retry-on-write, step: 2, at: ^sends, say: use Keys.attach.}]
                """);

    assertThat(findings(project, "retry-on-write").get(0).fix())
        .startsWith("At Shop.java:7, @Retryable runs this whole method again")
        .endsWith("At Shop.java:10, use Keys.attach.");
  }
}

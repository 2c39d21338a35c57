package dev.faultline.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.faultline.Finding;
import dev.faultline.Format;
import dev.faultline.Harm;
import dev.faultline.Level;
import dev.faultline.Result;
import dev.faultline.report.render.Groups;
import dev.faultline.report.render.Reports;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HarmTest {
  @TempDir Path root;

  @ParameterizedTest
  @CsvSource({
    "Client, /v1/charges, MONEY",
    "RefundClient, /v1/items, MONEY",
    "Client, /v1/transfers, MONEY",
    "Client, /v1/file/transfer, DATA",
    "RefundClient, /v1/sms, DATA",
    "Client, /v1/payloads, DATA"
  })
  void aRetriedWriteCostsMoneyWhereItsRequestOrCodeHandlesSome(
      String name, String path, Harm harm) {
    Result result = new Project(root).java(retried(name, path)).check();

    assertThat(result.findings())
        .filteredOn(finding -> finding.ruleId().equals("retry-on-write"))
        .map(Finding::harm)
        .containsExactly(harm);
  }

  @ParameterizedTest
  @EnumSource(names = {"TEXT", "MARKDOWN"})
  void theWorstComesFirstAndDebugLinesAndExamplesBelowTheirLikes(Format format) {
    Result result =
        new Project(root)
            .file("examples/src/main/java/A.java", logging("A", "info", "password"))
            .java(
                logging("B", "info", "deviceId"),
                logging("C", "debug", "password"),
                logging("D", "info", "password"),
                retried("E", "/comments"),
                retried("F", "/charges"))
            .ruleset("rules: {request-no-timeout: off, retry-on-client-error: off}")
            .check();

    assertThat(result.render(format))
        .containsSubsequence(
            "F.java",
            "handles money",
            "D.java",
            "E.java",
            "C.java",
            "only at debug level",
            "B.java",
            "A.java",
            "This is example or test code.");
  }

  @Test
  void theRepeatsOfARuleMakeRoomForAnotherRulesWorst() {
    Project project = new Project(root).java(retried("Post", "/comments"));
    for (String name : List.of("A", "B", "C", "D")) {
      project.java(logging(name, "info", "password"));
    }

    assertThat(project.check().render(Format.TEXT))
        .containsSubsequence("A.java", "B.java", "C.java", "[retry-on-write]", "D.java");
  }

  @Test
  void aSecondFaultInAFileWaitsForTheOtherFiles() {
    Report report =
        new Scripted(root)
            .java("A", "void run() {\n fault(\"ab\");\n fault(\"cd\");\n}")
            .java("B", "void run() { fault(\"ef\"); }")
            .check();

    assertThat(Reports.render(report, Format.TEXT))
        .containsSubsequence("A.java:3", "B.java:2", "A.java:4");
  }

  @Test
  void aFaultCopiedThroughSiblingClassesIsOneCause() {
    Scripted project = new Scripted(root);
    for (String name : List.of("AcmeSender", "BoltSender", "CoreSender", "Importer")) {
      project.java(name, "void send() { fault(\"order\"); }");
    }

    assertThat(Groups.of(project.check().active())).map(List::size).containsExactly(3, 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "log.warn(\"Got {}\", responseBody);",
        "try { work.run(); } catch (RuntimeException e) { log.info(\"Got {}\", responseBody); }",
        "if (work == null) { log.info(\"Got {}\", responseBody); throw new Error(); }"
      })
  void aBodyLoggedOnlyAfterAFailureRanksBelowOneLoggedAlways(String code) {
    String failing =
        "class A { org.slf4j.Logger log; void run(Runnable work, String responseBody) { %s } }";
    Result result =
        new Project(root)
            .java(failing.formatted(code), logging("B", "info", "responseBody"))
            .check();

    assertThat(result.render(Format.TEXT))
        .containsSubsequence("B.java", "A.java", "only after a failure");
  }

  @Test
  void aRetryThatASettingMayTurnOffRanksBelowASureOneUnlessItMovesMoney() {
    String open = "Retryable(maxAttemptsExpression = \"${attempts}\")";
    Result result =
        new Project(root)
            .java(
                retried("A", "/comments").replace("Retryable", open),
                retried("B", "/comments"),
                retried("C", "/charges").replace("Retryable", open))
            .ruleset("rules: {request-no-timeout: off, retry-on-client-error: off}")
            .check();

    assertThat(result.render(Format.TEXT))
        .containsSubsequence("C.java", "B.java", "A.java", "attempts is not known");
  }

  @Test
  void thePackageOfAProjectTemplateIsNoExampleCode() {
    Result result =
        new Project(root)
            .file("src/main/java/com/example/demo/A.java", logging("A", "info", "password"))
            .check();

    assertThat(result.findings().get(0).harmReason()).doesNotContain("example");
  }

  @Test
  void essentialFailsOnlyOnMoneyAndCredentials() {
    Result result =
        new Project(root)
            .java(
                retried("Pay", "/charges"),
                retried("Post", "/comments"),
                logging("Login", "info", "password"),
                logging("Echo", "info", "responseBody"))
            .ruleset("extends: [essential]")
            .check();

    assertThat(result.findings())
        .filteredOn(finding -> finding.ruleId().matches("retry-on-write|log-.*"))
        .extracting(Finding::harm, Finding::level)
        .containsExactlyInAnyOrder(
            tuple(Harm.MONEY, Level.ERROR),
            tuple(Harm.CREDENTIAL, Level.ERROR),
            tuple(Harm.DATA, Level.WARNING),
            tuple(Harm.EXPOSURE, Level.WARNING));
  }

  private static String retried(String name, String path) {
    return """
        class %s {
          org.springframework.web.client.RestTemplate rest;
          @org.springframework.retry.annotation.Retryable
          void run() { rest.postForObject("https://shop.test%s", "", String.class); }
        }
        """
        .formatted(name, path);
  }

  private static String logging(String name, String level, String value) {
    return """
        class %s {
          org.slf4j.Logger log;
          void run(String %s) { log.%s("Got {}", %s); }
        }
        """
        .formatted(name, value, level, value);
  }
}

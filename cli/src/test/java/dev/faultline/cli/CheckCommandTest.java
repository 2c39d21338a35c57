package dev.faultline.cli;

import static dev.faultline.cli.Workspace.LEAK;
import static dev.faultline.cli.Workspace.NIT;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.faultline.cli.Workspace.Outcome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckCommandTest {
  @TempDir Path root;
  @TempDir Path elsewhere;
  private Workspace project;

  @BeforeEach
  void startWithCleanCode() {
    project = new Workspace(root).java("Cart", "");
  }

  @Test
  void cleanCodePassesInOneLine() {
    Outcome outcome = project.run("check");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out()).startsWith("Passed: no findings in 1 Java file").hasLineCount(1);
    assertThat(outcome.err()).isEmpty();
  }

  @Test
  void anErrorExitsWithOneAndShowsTheLineAndTheFix() {
    Outcome outcome = project.java("Login", LEAK).run("check");

    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .startsWith("src/main/java/Login.java:2:")
        .contains("error [log-secret]", "2 | " + LEAK, "fix: ", "Failed: 1 error");
  }

  @Test
  void failOnSetsTheFailingLevel() {
    project.java("Device", NIT);

    assertThat(project.run("check").status()).isZero();
    assertThat(project.run("check", "--fail-on", "WARNING").status()).isEqualTo(1);
    assertThat(project.java("Login", LEAK).run("check", "--fail-on=never").status()).isZero();
  }

  @Test
  void anUnreadableSourceExitsWithTwoAfterTheOtherFindings() {
    project.java("Login", LEAK).java("Broken", "void cut() { (");

    Outcome outcome = project.run("check", "--fail-on", "never");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out())
        .containsSubsequence("[log-secret]", "problem:", "Broken.java", "Incomplete");
  }

  @Test
  void checkingOnlyTestsSaysSoInEveryFormat() {
    new Workspace(elsewhere).file("src/test/java/ShopTest.java", "class ShopTest {}");
    assertThat(project.runAsGiven("check", elsewhere).out()).contains("no code was checked");
    assertThat(project.runAsGiven("check", elsewhere, "--format", "gitlab").err())
        .contains("no code was checked");
  }

  @Test
  void standardOutputHoldsNothingButAMachineReport() throws IOException {
    Outcome outcome = project.java("Login", LEAK).run("check", "--format", "json");

    assertThat(new ObjectMapper().readTree(outcome.out()).at("/findings/0/ruleId").asText())
        .isEqualTo("log-secret");
    assertThat(outcome.out()).endsWith("}\n");
    assertThat(outcome.err()).startsWith("Failed: 1 error");
  }

  @ParameterizedTest
  @CsvSource({"report.sarif, 2.1.0", "REPORT.HTM, <!DOCTYPE html>", "report.md, ## Faultline"})
  void aReportFileTakesItsFormatFromItsNameAndHidesNoFinding(String name, String mark) {
    Path file = elsewhere.resolve("new folder").resolve(name);

    Outcome outcome = project.java("Login", LEAK).run("check", "--output", file);

    assertThat(file).content().contains(mark);
    assertThat(outcome.out()).contains("[log-secret]");
  }

  @Test
  void theNearestRulesetAppliesUnlessOneIsNamed() {
    project
        .java("Login", LEAK)
        .file("faultline.yml", "extends: [recommended]\nrules: {log-secret: off}");

    assertThat(project.run("check").status()).isZero();
    assertThat(project.run("check", "--ruleset", "recommended").status()).isEqualTo(1);
  }

  @Test
  void aRulesetCanComeFromTheClasspath() {
    new Workspace(elsewhere)
        .file("acme.yml", "extends: [recommended]\nrules: {log-device-id: error}");

    Outcome outcome =
        project
            .java("Device", NIT)
            .run("check", "--classpath", elsewhere, "--ruleset", "classpath:acme.yml");

    assertThat(outcome.out()).contains("error [log-device-id]");
  }

  @Test
  void sourcesAreReadInTheGivenEncoding() throws IOException {
    Path file = root.resolve("src/main/java/Login.java");
    Files.writeString(file, "class Login { " + LEAK + " } // 登录", Charset.forName("GBK"));

    assertThat(project.run("check", "--encoding", "GBK").out()).contains("// 登录");
  }

  @Test
  void colourNeedsATerminalAndYieldsToNoColor() {
    assertThat(project.run("check").out()).doesNotContain("\033");
    assertThat(project.on(new Terminal(true, Map.of())).run("check").out()).contains("\033[");
    assertThat(project.on(new Terminal(true, Map.of("NO_COLOR", "1"))).run("check").out())
        .doesNotContain("\033");
  }

  @Test
  void theCacheLiesOutsideTheProjectAndCanBeTurnedOff() {
    project
        .java("Login", LEAK)
        .on(new Terminal(false, Map.of("XDG_CACHE_HOME", elsewhere.toString())));

    Outcome uncached = project.run("check", "--no-cache");
    assertThat(elsewhere).isEmptyDirectory();

    assertThat(project.run("check")).isEqualTo(uncached).isEqualTo(project.run("check"));
    assertThat(elsewhere.resolve("faultline")).isNotEmptyDirectory();
    assertThat(root.toFile().list()).containsExactly("src");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          no-such-folder          | no-such-folder does not exist
          --format xml            | Use one of: text, json
          --fail-on always        | Use one of: error, warning, never
          --encoding klingon      | knows no encoding
          --ruleset missing.yml   | missing.yml
          --baseline missing.json | missing.json does not exist
          --since HEAD            | not in a git repository
          --cache x --no-cache    | either --cache or --no-cache
          --fromat json           | Unknown option
          """)
  void aMistakeExitsWithTwoAndNoStackTrace(String arguments, String message) {
    Outcome outcome = project.run("check", (Object[]) arguments.split(" "));

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains(message).doesNotContain("\tat ", "Exception");
    assertThat(outcome.out()).isEmpty();
  }

  @Test
  void theStackTraceComesOnRequest() {
    assertThat(project.run("check", "missing", "--stacktrace").err())
        .contains("\tat dev.faultline");
  }

  @Test
  void withoutACommandItShowsTheUsageAndDoesNotPass() {
    Outcome outcome = project.runAsGiven();

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("Usage: faultline", "check", "baseline");
  }

  @Test
  void eachFolderMustHoldJavaButAFileMayBeASetting(@TempDir Path other) {
    Workspace shop =
        new Workspace(other)
            .java("Shop", "")
            .file("docs/mkdocs.yml", "")
            .file("docs/notes.txt", "")
            .file("src/main/resources/application.yml", "size: 1");
    Outcome wrong = shop.runAsGiven("check", other.resolve("src"), other.resolve("docs"));
    assertThat(wrong.status()).isEqualTo(2);
    assertThat(wrong.err()).contains("no Java to check in " + other.resolve("docs"));
    assertThat(shop.runAsGiven("check", other.resolve("docs/notes.txt")).status()).isEqualTo(2);
    assertThat(
            shop.runAsGiven("check", other.resolve("src/main/resources/application.yml")).status())
        .isZero();
  }
}

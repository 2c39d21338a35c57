package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RulesetCommandsTest {
  private static final Path SAMPLES =
      Path.of(System.getProperty("basedir", "")).toAbsolutePath().resolve("../samples");
  private static final String TEAM_JAR =
      SAMPLES.resolve("team-rules/src/main/resources").toString();
  private static final String PROJECT_RULESET =
      SAMPLES.resolve("team-project/faultline.yml").toString();

  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path folder;

  private int run(String... args) {
    return new Main(new Terminal(false, Map.of()))
        .run(new PrintWriter(out, true), new PrintWriter(err, true), args);
  }

  private String ruleset(String yaml) throws IOException {
    return Files.writeString(folder.resolve("team.yml"), yaml).toString();
  }

  @Test
  void rulesListsEachRuleAtItsLevelInTheRuleset() {
    assertThat(run("rules", "--ruleset", PROJECT_RULESET, "--classpath", TEAM_JAR)).isZero();
    assertThat(out.toString())
        .hasLineCount(44)
        .containsPattern("log-url-query +off")
        .containsPattern("no-md5 +error +MD5 collisions");
  }

  @Test
  void explainDescribesABuiltInRule() {
    assertThat(run("explain", "retry-unbounded", "--ruleset", "strict")).isZero();
    assertThat(out.toString())
        .startsWith("retry-unbounded (error")
        .contains("Leaves alone", "maxAttempts: 3.", "Bad", "Good");
  }

  @Test
  void explainSuggestsTheRuleThatWasMeant() {
    assertThat(run("explain", "log-secrets")).isEqualTo(2);
    assertThat(err.toString()).contains("Did you mean 'log-secret'?");
  }

  @Test
  void theSampleRulesPassTheirExamples() {
    assertThat(run("test", PROJECT_RULESET, "--classpath", TEAM_JAR)).as("%s%s", out, err).isZero();
    assertThat(out.toString()).isEqualToIgnoringNewLines("17 examples of 8 rules passed.");
  }

  @Test
  void theSampleProjectBreaksEachOfTheFiveRulesWithoutItsJars() {
    String project = SAMPLES.resolve("team-project").toString();
    assertThat(run("check", project, "--classpath", TEAM_JAR, "--no-cache")).isEqualTo(1);
    assertThat(out.toString())
        .contains(
            "[no-sleep-in-request]",
            "[no-repository-in-web]",
            "[deduplicate-messages]",
            "[no-email-in-metrics]",
            "[no-md5]");
  }

  @Test
  void aFailingExampleExitsWithOne() throws IOException {
    assertThat(
            run(
                "test",
                ruleset(
                    "rules: {own: {forbid: {name: exit}, message: m, examples: {bad: 'class A {}'}}}")))
        .isEqualTo(1);
    assertThat(out.toString()).contains("team.yml:1:65: [own] Bad example 1 is not reported.");
  }

  @Test
  void aMistakeInTheRulesetExitsWithTwo() throws IOException {
    assertThat(run("test", ruleset("rule: {}"))).isEqualTo(2);
    assertThat(err.toString()).contains("team.yml:1:1: Unknown key 'rule'. Did you mean 'rules'?");
  }
}

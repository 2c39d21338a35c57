package dev.faultline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The embedding API, as its users call it. */
class FaultlineTest {
  private static final String LEAK =
      "class Login { void login(String password) { System.out.println(password); } }";

  @TempDir Path root;

  @Test
  void aFindingSaysWhereWhatAndHowToFix() {
    new Project(root).java(LEAK);

    Result result = Faultline.builder().build().check(root);

    assertThat(result.passed()).isFalse();
    assertThat(result.findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.ruleId()).isEqualTo("log-secret");
              assertThat(finding.level()).isEqualTo(Level.ERROR);
              assertThat(finding.file()).isEqualTo(root.resolve("src/main/java/Login.java"));
              assertThat(finding.line()).isEqualTo(1);
              assertThat(finding.fix()).isNotBlank();
            });
  }

  @Test
  void anUnreadableSourceIsListedAndNotThrown() {
    new Project(root).java("class Broken { void cut() { (");

    Result result = Faultline.builder().failOn(FailOn.NEVER).build().check(root);

    assertThat(result.passed()).isFalse();
    assertThat(result.problems())
        .extracting(Problem::file)
        .containsExactly(root.resolve("src/main/java/Broken.java"));
  }

  @Test
  void aRecordedBaselineAppliesToLaterChecks() {
    new Project(root).java(LEAK);
    Faultline faultline = Faultline.builder().build();

    assertThat(faultline.recordBaseline(List.of(root)).added()).isEqualTo(1);

    assertThat(faultline.check(root).findings()).isEmpty();
    assertThat(faultline.check(root).baselined()).hasSize(1);
    assertThat(Faultline.builder().ignoreBaseline().build().check(root).findings()).hasSize(1);
  }

  @Test
  void oneInstanceServesSeveralThreads() {
    List<Path> projects = IntStream.range(0, 6).mapToObj(i -> root.resolve("shop" + i)).toList();
    projects.forEach(folder -> new Project(folder).java(LEAK));
    Faultline faultline = Faultline.builder().build();

    List<CompletableFuture<Result>> checks =
        projects.stream()
            .map(folder -> CompletableFuture.supplyAsync(() -> faultline.check(folder)))
            .toList();

    assertThat(checks.stream().flatMap(check -> check.join().findings().stream()))
        .extracting(Finding::file)
        .isEqualTo(
            projects.stream().map(folder -> folder.resolve("src/main/java/Login.java")).toList());
  }

  @Test
  void anEmptyListOfPathsIsNoPass() {
    Faultline faultline = Faultline.builder().build();

    assertThatThrownBy(() -> faultline.check(List.of())).isInstanceOf(FaultlineException.class);
  }

  @Test
  void aRulesetWithNoRuleOnIsNoPass() {
    Project project = new Project(root).java(LEAK).file("faultline.yml", "extends: []");
    assertThatThrownBy(project::check)
        .isInstanceOf(FaultlineException.class)
        .hasMessageContaining("no rule on");
  }
}

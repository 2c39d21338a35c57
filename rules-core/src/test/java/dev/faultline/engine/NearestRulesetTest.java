package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.faultline.Faultline;
import dev.faultline.FaultlineException;
import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which ruleset a module is checked with. */
class NearestRulesetTest {
  private static final String LEAK =
      """
      class %s {
        void refused(String password) {
          System.out.println(password);
        }
      }
      """;

  @TempDir Path root;
  private Project project;

  @BeforeEach
  void writeTwoModules() {
    project =
        new Project(root)
            .file(
                "pom.xml",
                "<project><modules><module>old</module><module>young</module></modules></project>")
            .file("old/pom.xml", "<project/>")
            .file("old/src/main/java/Old.java", LEAK.formatted("Old"))
            .file("young/pom.xml", "<project/>")
            .file("young/src/main/java/Young.java", LEAK.formatted("Young"));
  }

  @Test
  void aModulesOwnFileWinsOverTheOneAboveIt() {
    project.file("faultline.yml", level("warning")).file("young/faultline.yml", level("error"));
    assertThat(leaks(project.check())).containsExactly("Old.java WARNING", "Young.java ERROR");
  }

  @Test
  void aModuleWithoutAFileGetsTheRecommendedRules() {
    project.file("old/faultline.yml", level("off"));
    assertThat(leaks(project.check())).containsExactly("Young.java ERROR");
  }

  @Test
  void theFileAboveHoldsWhereverTheCheckStarts() {
    project.file("faultline.yml", level("warning")).file("young/faultline.yml", "rules: [");
    assertThat(leaks(Faultline.builder().build().check(root.resolve("old"))))
        .containsExactly("Old.java WARNING");
  }

  @Test
  void aGivenRulesetWinsOverEveryFile() {
    project.file("old/faultline.yml", level("off"));
    assertThat(leaks(Faultline.builder().ruleset("recommended").build().check(root)))
        .containsExactly("Old.java ERROR", "Young.java ERROR");
  }

  @Test
  void aMistakeInAModulesFileStopsTheCheck() {
    project.file("old/faultline.yml", level("loud"));
    assertThatThrownBy(project::check)
        .isInstanceOf(FaultlineException.class)
        .hasMessageContaining("faultline.yml:3");
  }

  @Test
  void anUnreadableFileCountsUnlessItsOwnModuleExcludesIt() {
    project
        .file("old/src/main/java/Broken.java", LEAK.formatted("Broken {"))
        .file("old/faultline.yml", level("error"));
    assertThat(project.check().problems()).hasSize(1);
    project.file("old/faultline.yml", level("error") + "exclude: ['**/Broken.java']");
    assertThat(project.check().problems()).isEmpty();
  }

  private static String level(String level) {
    return "extends: [recommended]\nrules:\n  log-secret: " + level + "\n";
  }

  private static List<String> leaks(Result result) {
    return result.findings().stream()
        .map(finding -> finding.file().getFileName() + " " + finding.level())
        .toList();
  }
}

package dev.faultline.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Step;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A checked module hands a secret to a helper in one that is not checked. */
class UncheckedModulesTest {
  private static final String NOTES =
      """
      package lib;
      public class Notes {
        int count;
        public int note(String text) {
          System.out.println(text); %s
          return ++count;
        }
      }
      """;

  private final Faultline faultline = Faultline.builder().build();

  @TempDir Path root;
  private Project project;

  @BeforeEach
  void writeBuild() {
    project =
        new Project(root)
            .file("settings.gradle", "include 'lib', 'app'")
            .file("lib/build.gradle", "")
            .file("lib/src/main/java/Notes.java", NOTES.formatted(""))
            .file("app/build.gradle", "dependencies { implementation project(':lib') }")
            .file(
                "app/src/main/java/App.java",
                "class App { void login(String password) { new lib.Notes().note(password); } }");
  }

  @Test
  void theFindingStandsAtTheNearestCheckedCode() {
    assertThat(faultline.check(root.resolve("app")).findings())
        .singleElement()
        .satisfies(
            finding -> {
              assertThat(finding.file()).hasFileName("App.java");
              assertThat(finding.trace())
                  .last()
                  .extracting(Step::message)
                  .asString()
                  .contains("not checked");
            });
  }

  @Test
  void aBaselineOfTheWholeBuildAcceptsItThere() {
    faultline.recordBaseline(List.of(root));
    assertThat(faultline.check(root.resolve("app")).baselined()).hasSize(1);
  }

  @Test
  void aBaselineOfTheCallerAcceptsItInTheWholeBuild() {
    faultline.recordBaseline(List.of(root.resolve("app")));
    assertThat(faultline.check(root).baselined()).hasSize(1);
  }

  @Test
  void aSuppressionInTheHelperStillHolds() {
    project.file(
        "lib/src/main/java/Notes.java",
        NOTES.formatted("// faultline:ignore log-secret -- a demo"));
    assertThat(faultline.check(root.resolve("app")).findings()).isEmpty();
  }

  @Test
  void aLibraryIsNotBlamedForWhatItsCallersLog() {
    project
        .file(
            "lib/src/main/java/Notes.java",
            "package lib; public class Notes { String password; public String text() { return password; } }")
        .file(
            "app/src/main/java/App.java",
            "class App { void show(lib.Notes notes) { System.out.println(notes.text()); } }");
    assertThat(faultline.check(root).findings()).hasSize(1);
    assertThat(faultline.check(root.resolve("lib")).findings()).isEmpty();
  }
}

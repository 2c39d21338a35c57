package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Format;
import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Modules whose code cannot meet are analysed and cached apart. */
class IslandsTest {
  private static final String AUDIT =
      """
      package audit;
      public class Audit {
        public static void note(String text) { System.out.println(text); }
      }
      """;

  @TempDir Path folder;
  @TempDir Path cache;
  private Project project;

  @BeforeEach
  void writeTwoUnrelatedModules() {
    project =
        new Project(folder)
            .file("settings.gradle", "include 'audit', 'shop'")
            .file("audit/build.gradle", "")
            .file("audit/src/main/java/Audit.java", AUDIT)
            .file("shop/build.gradle", "");
    writeLogin("", "System.out.println(1);");
  }

  @Test
  void anEditIsAnalysedOnItsOwnIslandOnly() {
    assertThat(analysesOfAWarmRun()).isEqualTo(2);
    writeLogin("", "System.out.println(password); // finding: log-secret");

    assertThat(analysesOfAWarmRun()).isEqualTo(1);
    project.verify("log-secret");
  }

  @Test
  void aNewFileCostsOtherIslandsNothing() {
    analysesOfAWarmRun();
    project.file("shop/src/main/java/Cart.java", "package shop; class Cart {}");

    assertThat(analysesOfAWarmRun()).isEqualTo(1);
  }

  @Test
  void aDependencyJoinsTwoModules() {
    project.file("shop/build.gradle", "dependencies { implementation project(':audit') }");

    assertThat(analysesOfAWarmRun()).isEqualTo(1);
  }

  @Test
  void anImportJoinsModulesWhoseScriptsShowNoDependency() {
    assertThat(analysesOfAWarmRun()).isEqualTo(2);
    writeLogin("import static audit.Audit.note;", "note(password); // finding: log-secret");

    assertThat(analysesOfAWarmRun()).isEqualTo(1);
    project.verify("log-secret");
  }

  @Test
  void aQualifiedNameJoinsThemToo() {
    assertThat(analysesOfAWarmRun()).isEqualTo(2);
    writeLogin("", "audit.Audit.note(password); // finding: log-secret");

    analysesOfAWarmRun();
    project.verify("log-secret");
  }

  @Test
  void moduleDeclarationsJoinNothing() {
    project
        .file("audit/src/main/java/module-info.java", "module audit {}")
        .file("shop/src/main/java/module-info.java", "module shop {}");

    assertThat(analysesOfAWarmRun()).isEqualTo(2);
  }

  @Test
  void aSettingBesideTheModulesIsReportedOnce() {
    project
        .file(
            "config/application.yml",
            "logging.level.org.apache.http.wire: DEBUG # finding: log-body")
        .verify("log-body");
  }

  @Test
  void aNameInARulesetNeedMatchOnOneIslandOnly() {
    project.file("faultline.yml", "models: {log: ['audit.Audit#note', 'audit.Audit#nose']}");

    assertThat(project.check().warnings())
        .singleElement()
        .asString()
        .contains("'audit.Audit#nose' matches nothing", "Did you mean 'note'?");
  }

  private void writeLogin(String imports, String statement) {
    project.file(
        "shop/src/main/java/Login.java",
        "package shop; %s class Login { void login(String password) {\n%s\n} }"
            .formatted(imports, statement));
  }

  private int analysesOfAWarmRun() {
    AtomicInteger analyses = new AtomicInteger();
    Result warm =
        Faultline.builder()
            .cache(cache)
            .progress(stage -> analyses.addAndGet(stage.equals("Analysing") ? 1 : 0))
            .build()
            .check(folder);

    assertThat(warm.render(Format.JSON)).isEqualTo(project.check().render(Format.JSON));
    return analyses.get();
  }
}

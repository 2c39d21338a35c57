package dev.faultline.gradle;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A build of two projects, in which {@code web} hands a password to a helper in {@code audit}. */
class FaultlinePluginIT {
  private static final String SESSION = "web/src/main/java/Session.java";
  private static final String LEAK =
      "class Session { void open(String user, String password) { new Audit().note(password); } }";
  private static final String WEB = "dependencies { implementation project(':audit') }\n";

  @TempDir static Path home;
  @TempDir Path root;
  private GradleBuild build;

  @BeforeAll
  static void install() throws IOException {
    GradleBuild.install(home);
  }

  @AfterAll
  static void stopDaemon(@TempDir Path anywhere) throws Exception {
    new GradleBuild(anywhere, home).passes("--stop");
  }

  @BeforeEach
  void writeBuild() throws IOException {
    build =
        new GradleBuild(root, home)
            .file("build.gradle", "plugins { " + GradleBuild.PLUGIN + " }\n")
            .file("audit/build.gradle", "plugins { id 'java-library' }")
            .file(
                "audit/src/main/java/Audit.java",
                """
            public class Audit {
              private int count;

              public int note(String text) {
                System.out.println(text);
                return ++count;
              }
            }
            """)
            .file("web/build.gradle", "plugins { id 'java' }\n" + WEB)
            .file(SESSION, LEAK);
  }

  @Test
  void aSecretThatCrossesProjectsFailsTheBuildUntilItIsMended() throws Exception {
    assertThat(build.fails("check"))
        .containsPattern("Audit\\.java:5:\\d+: error: \\[log-secret]")
        .contains("Session.java:1", "found faults in audit");
    assertThat(root.resolve("build/reports/faultline/report.sarif"))
        .content()
        .contains("log-secret");
    assertThat(build.fails("check"))
        .contains("Reusing configuration cache", ":faultlineAnalyze UP-TO-DATE", "[log-secret]");

    build.file(SESSION, LEAK.replace("(password)", "(user)"));
    assertThat(build.passes("check")).contains("Passed: no findings in 2 Java files");
    assertThat(build.passes("check"))
        .contains(":faultlineAnalyze UP-TO-DATE", ":faultlineCheck UP-TO-DATE");
  }

  @Test
  void aBaselineAcceptsItUntilItIsPruned() throws Exception {
    assertThat(build.passes("faultlineBaseline", "check"))
        .contains("holds 1 finding", "1 baselined");
    build.file(SESSION, "class Session {}");
    assertThat(build.passes("faultlineBaseline", "--prune")).contains("1 removed");
  }

  @Test
  void aFixIsPreviewedAndThenWritten() throws Exception {
    String device =
        "class Session { void pair(String deviceId) { System.out.println(\"Paired \" + deviceId); } }\n";
    build.file(SESSION, device);
    assertThat(build.passes("faultlineFix", "--diff"))
        .contains("+++ b/" + SESSION, "Would mend 1 finding");
    assertThat(root.resolve(SESSION)).hasContent(device);
    assertThat(build.passes("faultlineFix", "check"))
        .contains("Mended 1 finding", "Passed: no findings");
  }

  @Test
  void aChangeToARulesetThatAnotherExtendsIsSeen() throws Exception {
    build
        .file("faultline.yml", "extends: config/team.yml")
        .file("config/team.yml", "extends: recommended\nrules: {log-secret: warning}");
    assertThat(build.passes("check")).contains("warning: [log-secret]");
    build.file("config/team.yml", "extends: recommended");
    build.fails("check");
  }

  @Test
  void eachProjectHasItsOwnSettingsAndNoneGetsOurLibraries() throws Exception {
    build
        .file("build.gradle", "")
        .file(
            "audit/build.gradle",
            "plugins { id 'java-library'; " + GradleBuild.PLUGIN + " }\nfaultline { skip = true }")
        .file(
            "web/build.gradle",
            "plugins { id 'java'; "
                + GradleBuild.PLUGIN
                + " }\n"
                + WEB
                + """
            assert buildscript.configurations.classpath.files*.name == ['faultline-gradle-plugin-%s.jar']
            """
                    .formatted(GradleBuild.VERSION));
    assertThat(build.fails("check", "--parallel"))
        .containsPattern("Session\\.java:1:\\d+: error: \\[log-secret]");
    build.passes("check", "-Pfaultline.failOn=never");
    assertThat(build.fails("check", "-Pfaultline.failon=never")).contains("Did you mean 'failOn'?");
  }

  @Test
  void generatedCodeIsFollowed() throws Exception {
    Files.move(root.resolve("audit/src/main/java"), root.resolve("audit/templates"));
    build.file(
        "audit/build.gradle",
        """
        plugins { id 'java-library' }
        tasks.register('generate', Copy) { from 'templates'; into layout.buildDirectory.dir('stubs') }
        sourceSets.main.java.srcDir 'build/stubs'
        compileJava.dependsOn 'generate'
        """);
    assertThat(build.fails("faultlineCheck", "--no-configuration-cache"))
        .contains("Session.java:1:", "in generated code");
  }
}

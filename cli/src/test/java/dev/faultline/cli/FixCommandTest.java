package dev.faultline.cli;

import static dev.faultline.cli.Workspace.LEAK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.cli.Workspace.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FixCommandTest {
  private static final String MENDABLE =
      "void refuse(String password) { System.err.println(\"Refused \" + password); }";

  @TempDir Path root;

  @Test
  void mendsWhatItCanAndCountsTheRest() {
    Workspace project = new Workspace(root).java("Refusal", MENDABLE).java("Login", LEAK);

    Outcome outcome = project.run("fix");

    assertThat(outcome.status()).isZero();
    assertThat(outcome.out().lines())
        .containsExactly(
            "src/main/java/Refusal.java:2: mends [log-secret]",
            "Mended 1 finding in 1 file. 1 finding is left.");
    assertThat(project.run("fix").out()).startsWith("Changed nothing.");
  }

  @Test
  void printsOnlyTheDiffOnTheStandardOutput() {
    Workspace project = new Workspace(root).java("Refusal", MENDABLE);

    Outcome outcome = project.run("fix", "--diff");

    assertThat(outcome.out())
        .startsWith("--- a/src/main/java/Refusal.java\n")
        .endsWith("System.err.println(\"Refused ***\"); }\n }\n");
    assertThat(outcome.err()).endsWith("Would mend 1 finding in 1 file.\n");
    assertThat(project.run("check").status()).isEqualTo(1);
  }

  @Test
  void saysWhenTheCheckIsNotWhole() {
    Outcome outcome = new Workspace(root).java("Refusal", MENDABLE).java("Open", "{").run("fix");

    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.out()).contains("Open.java", "Mended 1 finding");
  }
}

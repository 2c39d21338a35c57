package dev.faultline.cli;

import static dev.faultline.cli.Workspace.LEAK;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.cli.Workspace.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineCommandTest {
  @TempDir Path root;

  @Test
  void aBaselinedProjectPassesAfterCodeMovesAndFailsOnANewFault() throws IOException {
    Workspace project = new Workspace(root).java("Login", LEAK);
    Path file = root.resolve("faultline-baseline.json");
    assertThat(project.run("check").status()).isEqualTo(1);

    assertThat(project.run("baseline").out()).contains("holds 1 finding (1 added, 0 removed)");
    String recorded = Files.readString(file);

    String moved =
        "int attempts;\n\nvoid login(String password) {\n  attempts++;\n  System.out\n      .println(password);\n";
    assertThat(project.java("Login", moved + "}").run("check").status()).isZero();
    assertThat(project.run("check", "--no-baseline").status()).isEqualTo(1);

    Outcome again =
        project.java("Login", moved + "  System.err.println(password);\n}").run("check");
    assertThat(again.status()).isEqualTo(1);
    assertThat(again.out()).contains("Login.java:8:", "1 new error", "1 baselined");
    assertThat(file).hasContent(recorded);
  }

  @Test
  void pruningDropsAFixedFindingAndAdmitsNoNewOne() {
    Workspace project = new Workspace(root).java("Login", LEAK);
    project.run("baseline");
    project.java("Login", "").java("Admin", LEAK);

    assertThat(project.run("baseline", "--prune").out())
        .contains("holds 0 findings (0 added, 1 removed)");
    assertThat(project.run("check").status()).isEqualTo(1);
  }

  @Test
  void theFileCanLieAnywhere(@TempDir Path elsewhere) {
    Workspace project = new Workspace(root).java("Login", LEAK);
    Path file = elsewhere.resolve("accepted.json");
    project.run("baseline", "--baseline", file);

    assertThat(project.run("check", "--baseline", file).status()).isZero();
    assertThat(project.run("check").status()).isEqualTo(1);
  }
}

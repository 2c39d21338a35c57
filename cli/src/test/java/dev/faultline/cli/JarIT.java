package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.cli.Workspace.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged jar, in a process of its own that starts in the project's folder. */
class JarIT {
  private static final Path JAR = Path.of("target", "faultline.jar").toAbsolutePath();
  private static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");

  @TempDir Path root;
  @TempDir Path scratch;

  @Test
  void reportsWhatIsNewSinceACommitAndPrintsNothingElse() throws Exception {
    Workspace project = new Workspace(root).java("Login", Workspace.LEAK);
    try (Git git = Git.init().setDirectory(root.toFile()).call()) {
      git.add().addFilepattern(".").call();
      git.commit().setMessage("Start").setSign(false).setNoVerify(true).call();
    }
    project.java("Admin", Workspace.LEAK);

    Outcome outcome = run("check", "--since", "HEAD", "--no-cache", "--output", "report.html");

    assertThat(outcome.err()).isEmpty();
    assertThat(outcome.status()).isEqualTo(1);
    assertThat(outcome.out())
        .contains("Admin.java", "1 already at HEAD")
        .doesNotContain("Login.java");
    assertThat(root.resolve("report.html")).content().startsWith("<!DOCTYPE html>");
  }

  @Test
  void knowsItsVersion() throws Exception {
    assertThat(run("--version").out()).containsPattern("Faultline \\d+\\.\\d+");
  }

  private Outcome run(String... arguments) throws IOException, InterruptedException {
    List<String> command = new ArrayList<>(List.of(JAVA.toString(), "-jar", JAR.toString()));
    command.addAll(List.of(arguments));
    Path out = scratch.resolve("out");
    Path err = scratch.resolve("err");
    ProcessBuilder builder = new ProcessBuilder(command).directory(root.toFile());
    // The JVM would echo these to standard error.
    builder
        .environment()
        .keySet()
        .removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    int status = builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start().waitFor();
    return new Outcome(status, Files.readString(out), Files.readString(err));
  }
}

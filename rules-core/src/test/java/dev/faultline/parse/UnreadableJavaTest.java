package dev.faultline.parse;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Problem;
import dev.faultline.Result;
import dev.faultline.program.Program;
import dev.faultline.source.Limits;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnreadableJavaTest {
  @TempDir Path folder;

  private Problem onlyProblem() {
    Program program = new Project(folder).observations().program();
    program.methodsIn(program.sources().java());
    assertThat(program.sources().problems()).hasSize(1);
    return program.sources().problems().get(0);
  }

  @Test
  void aSyntaxErrorHasItsLineAndDoesNotQuoteTheCode() {
    new Project(folder)
        .java(
            """
        class Shop {
          void run() {
            int fine = 1;
            String key = "hunter2" "hunter3";
          }
        }
        """);

    assertThat(onlyProblem().line()).isEqualTo(4);
    assertThat(onlyProblem().message()).startsWith("Syntax error").doesNotContain("hunter");
  }

  @Test
  void aTruncatedFileFailsTheCheckEvenIfNoRuleNeedsIt() {
    Result result = new Project(folder).java("class Shop {\n  void run() {\n").check();

    assertThat(result.passed()).isFalse();
    assertThat(result.problems())
        .singleElement()
        .satisfies(problem -> assertThat(problem.line()).isEqualTo(2));
  }

  @Test
  void nestingPastTheLimitIsRefusedWithTheWayOut() {
    new Project(folder)
        .java(
            "class Shop { int n = "
                + "(".repeat(Limits.MAX_NESTING)
                + "1"
                + ")".repeat(Limits.MAX_NESTING)
                + "; }");

    assertThat(onlyProblem().message()).contains("nest more than 500", "exclude");
  }

  @Test
  void aFilePastTheSizeLimitIsRefusedWithTheWayOut() {
    new Project(folder)
        .file("Shop.java", "class Shop {}" + " ".repeat(Limits.MAX_FILE_MEGABYTES << 20));

    assertThat(onlyProblem().message()).contains("larger than 16 MB", "exclude");
  }

  @Test
  void aFileSavedAsUtf16IsNamedAsSuch() throws IOException {
    Files.writeString(folder.resolve("Shop.java"), "class Shop {}", StandardCharsets.UTF_16);

    assertThat(onlyProblem().message()).contains("UTF-16");
  }

  @Test
  void aNameInAnotherEncodingIsBlamedOnTheEncoding() throws IOException {
    Files.writeString(
        folder.resolve("Shop.java"), "class Shop { int größe; }", StandardCharsets.ISO_8859_1);

    assertThat(onlyProblem().message()).contains("not in the encoding UTF-8");
  }
}

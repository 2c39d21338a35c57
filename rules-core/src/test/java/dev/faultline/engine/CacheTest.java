package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Format;
import dev.faultline.Result;
import dev.faultline.source.Workers;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Future;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A warm run reports exactly what a cold one does. */
class CacheTest {
  private static final String ANALYSING = "Analysing";
  private static final String CALLER =
      """
      class Login {
        void login(String password) {
          System.out.println("Signing in with " + Text.shown(password));
        }
      }
      """;

  @TempDir Path folder;
  @TempDir Path cache;
  private Project project;

  /** Those of the last warm run. */
  private final List<String> stages = new ArrayList<>();

  @BeforeEach
  void writeProject() {
    project =
        new Project(folder)
            .java(
                CALLER,
                "class Text { static String shown(String text) { return text.trim().strip(); } }");
  }

  @Test
  void anUnchangedProjectIsNotAnalysedAgain() {
    Examples.asOneBuild(folder);
    assertWarmEqualsCold(Faultline.builder());

    assertThat(assertWarmEqualsCold(Faultline.builder())).isNotEmpty();
    assertThat(stages).doesNotContain(ANALYSING);
  }

  @Test
  void commentsMoveFindingsWithoutANewAnalysis() throws IOException {
    Examples.asOneBuild(folder);
    List<Finding> before = assertWarmEqualsCold(Faultline.builder());
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(each -> each.toString().endsWith(".java")).toList()) {
        Files.writeString(
            file, "/*\n * Licence\n */\n" + Files.readString(file).replace(";\n", "; // why\n\n"));
      }
    }

    assertThat(assertWarmEqualsCold(Faultline.builder()))
        .hasSameSizeAs(before)
        .isNotEqualTo(before);
    assertThat(stages).doesNotContain(ANALYSING);
  }

  @Test
  void aNewSuppressionCountsWithoutANewAnalysis() {
    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    project.java(
        CALLER.replace("(password));", "(password)); // faultline:ignore log-secret -- a demo"));

    assertThat(assertWarmEqualsCold(Faultline.builder())).isEmpty();
    assertThat(stages).doesNotContain(ANALYSING);
  }

  @Test
  void anEditToAFileThatNoRuleNeedsCostsNoAnalysis() {
    project.java("class Totals { int sum(int a, int b) { return a + b; } }");
    assertWarmEqualsCold(Faultline.builder());
    project.java("class Totals { int sum(int a, int b, int c) { return a + b + c; } }");

    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    assertThat(stages).doesNotContain(ANALYSING);
  }

  @Test
  void anEditToAMethodThatNoRuleNeedsCostsNoAnalysis() {
    String method =
        "class Login {\n  int sum(int a, int b) {\n    int sum = a + b;\n%s    return sum;\n  }";
    project.java(CALLER.replace("class Login {", method.formatted("")));
    assertWarmEqualsCold(Faultline.builder());
    project.java(CALLER.replace("class Login {", method.formatted("    sum *= 2;\n")));

    assertThat(assertWarmEqualsCold(Faultline.builder())).map(Finding::line).containsExactly(8);
    assertThat(stages).doesNotContain(ANALYSING);
  }

  @Test
  void aFileThatNoRuleNeededIsSeenOnceItLogs() {
    project.java("class Totals { void sum(String password) {} }");
    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    project.java("class Totals { void sum(String password) { System.out.println(password); } }");

    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(2);
  }

  @Test
  void aFileThatNoRuleNeedsStillFailsTheCheckOnceItIsTruncated() {
    project.java("class Totals {}");
    assertWarmEqualsCold(Faultline.builder());
    project.java("class Totals {");

    assertThat(Faultline.builder().cache(cache).build().check(folder).problems()).hasSize(1);
  }

  @Test
  void aSyntaxErrorIsKeptUntilItsFileIsEdited() {
    project.java("class Totals {", "class Audit { void note() { System.out.println(1 +); } }");
    assertWarmEqualsCold(Faultline.builder());

    assertWarmEqualsCold(Faultline.builder());
    assertThat(stages).doesNotContain(ANALYSING);
    assertThat(Faultline.builder().cache(cache).build().check(folder).problems()).hasSize(2);

    project.java("class Totals {}");
    assertWarmEqualsCold(Faultline.builder());
    assertThat(Faultline.builder().cache(cache).build().check(folder).problems()).hasSize(1);
  }

  @Test
  void aNewTestIsSearchedWithoutANewAnalysis() {
    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    // faultline:ignore fixture-real-credential -- made up, so that the check below finds one
    project.file("src/test/resources/key.txt", "AKIA" + "Q7R2M5XK4T6W3ZLP");

    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(2);
    assertThat(stages).doesNotContain(ANALYSING);
  }

  @Test
  void aWarmRunSeesThatASettingChanged() {
    String settings = "src/main/resources/application.properties";
    project.file(settings, "logging.level.org.apache.http.wire=WARN");
    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    project.file(settings, "logging.level.org.apache.http.wire=DEBUG");

    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSizeGreaterThan(1);
  }

  @Test
  void aNewAnalysisReadsEveryModelBack() throws IOException {
    Examples.asOneBuild(folder);
    assertWarmEqualsCold(Faultline.builder());
    FileTime longAgo = FileTime.fromMillis(0);
    for (Path models : cached("models.bin")) {
      Files.setLastModifiedTime(models, longAgo);
      Files.delete(models.resolveSibling("conclusions.bin"));
    }

    assertWarmEqualsCold(Faultline.builder());

    assertThat(stages).contains(ANALYSING);
    assertThat(cached("models.bin")).map(Files::getLastModifiedTime).containsOnly(longAgo);
  }

  @Test
  void aWarmRunSeesThatACalleeChanged() {
    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    project.java(
        "class Text { static String shown(String text) { return \"\" + text.length(); } }");

    assertThat(assertWarmEqualsCold(Faultline.builder())).isEmpty();
  }

  @Test
  void aWarmRunSeesThatAFileIsGone() throws IOException {
    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    Files.delete(folder.resolve("src/main/java/Login.java"));

    assertThat(assertWarmEqualsCold(Faultline.builder())).isEmpty();
  }

  @Test
  void aWarmRunSeesThatTheRulesetChanged() {
    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    project.file("faultline.yml", "extends: recommended\nmodels: {mask: 'Text#shown'}\n");

    assertThat(assertWarmEqualsCold(Faultline.builder())).isEmpty();
  }

  @Test
  void aWarmRunSeesThatTheClasspathChanged(@TempDir Path library) throws IOException {
    Path source =
        Files.writeString(
            library.resolve("Console.java"),
            "package lib; public class Console extends java.util.logging.Logger { Console() { super(null, null); } }");
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-d", library.toString(), source.toString());
    project.java(
        "class Audit {  void note(lib.Console console, String password) { console.info(password); } }");

    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    assertThat(assertWarmEqualsCold(Faultline.builder().classpath(List.of(library)))).hasSize(2);
  }

  /** Another version's cache is one whose checksum differs. */
  @Test
  void aDamagedOrForeignCacheIsRebuilt() throws IOException {
    assertWarmEqualsCold(Faultline.builder());
    Path models = cached("models.bin").get(0);
    Path conclusions = models.resolveSibling("conclusions.bin");
    byte[] soundModels = Files.readAllBytes(models);
    byte[] soundConclusions = Files.readAllBytes(conclusions);

    for (UnaryOperator<byte[]> damage :
        List.<UnaryOperator<byte[]>>of(
            bytes -> flipped(bytes, bytes.length / 2),
            bytes -> flipped(bytes, bytes.length - 1),
            bytes -> Arrays.copyOf(bytes, bytes.length / 2),
            bytes -> new byte[0])) {
      Files.write(models, damage.apply(soundModels));
      Files.write(conclusions, damage.apply(soundConclusions));

      assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
      assertThat(models).hasBinaryContent(soundModels);
      assertThat(conclusions).hasBinaryContent(soundConclusions);
    }
  }

  @Test
  void checksThatShareACacheAtOnceAgree() {
    Faultline faultline = Faultline.builder().cache(cache).build();

    List<Future<Result>> runs =
        IntStream.range(0, 6).mapToObj(i -> Workers.start(() -> faultline.check(folder))).toList();

    assertThat(runs)
        .map(run -> Workers.await(run).findings())
        .containsOnly(assertWarmEqualsCold(Faultline.builder()));
  }

  private List<Path> cached(String name) throws IOException {
    try (Stream<Path> files = Files.walk(cache)) {
      return files.filter(file -> file.endsWith(name)).toList();
    }
  }

  private static byte[] flipped(byte[] bytes, int index) {
    byte[] copy = bytes.clone();
    copy[index] ^= 1;
    return copy;
  }

  private List<Finding> assertWarmEqualsCold(Faultline.Builder settings) {
    Result cold = settings.build().check(folder);
    stages.clear();
    Result warm = settings.cache(cache).progress(stages::add).build().check(folder);

    assertThat(warm.render(Format.JSON)).isEqualTo(cold.render(Format.JSON));
    return warm.findings();
  }
}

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
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Parsing on demand, the cache and threads save time and change no finding. */
class ShortcutsTest {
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

  @BeforeEach
  void writeProject() {
    project =
        new Project(folder)
            .java(
                CALLER,
                "class Text { static String shown(String text) { return text.trim().strip(); } }");
  }

  @Test
  void parsingOnDemandFindsWhatParsingEverythingFinds() {
    Project all = Examples.asOneBuild(folder);
    Result onDemand = all.check();

    System.setProperty(Check.SEARCH_EVERY_FILE, "true");
    try {
      assertThat(all.check().findings()).isNotEmpty().isEqualTo(onDemand.findings());
    } finally {
      System.clearProperty(Check.SEARCH_EVERY_FILE);
    }
  }

  @Test
  void aFileThatNoRuleNeedsIsNotParsed() {
    Result result =
        project.java("class Totals { int sum(int a, int b) { return a + b; } }").check();

    assertThat(result.filesSeen()).isEqualTo(3);
    assertThat(result.filesParsed()).isEqualTo(2);
  }

  @Test
  void aWarmRunReadsEveryModelBackAndWritesNothing() throws IOException {
    Examples.asOneBuild(folder);
    assertWarmEqualsCold(Faultline.builder());
    FileTime longAgo = FileTime.fromMillis(0);
    Files.setLastModifiedTime(cacheFile(), longAgo);

    assertWarmEqualsCold(Faultline.builder());

    assertThat(Files.getLastModifiedTime(cacheFile())).isEqualTo(longAgo);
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
        "class Audit { java.util.logging.Logger other; void note(lib.Console console, String password) { console.info(password); } }");

    assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
    assertThat(assertWarmEqualsCold(Faultline.builder().classpath(List.of(library)))).hasSize(2);
  }

  /** Another version's cache is one whose checksum differs. */
  @Test
  void aDamagedOrForeignCacheIsRebuilt() throws IOException {
    assertWarmEqualsCold(Faultline.builder());
    byte[] sound = Files.readAllBytes(cacheFile());
    byte[] flipped = sound.clone();
    flipped[sound.length / 2] ^= 1;
    byte[] foreign = sound.clone();
    foreign[sound.length - 1] ^= 1;

    for (byte[] damaged :
        List.of(flipped, foreign, Arrays.copyOf(sound, sound.length / 2), new byte[0])) {
      Files.write(cacheFile(), damaged);

      assertThat(assertWarmEqualsCold(Faultline.builder())).hasSize(1);
      assertThat(cacheFile()).hasBinaryContent(sound);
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

  private Path cacheFile() {
    return cache.resolve("models.bin");
  }

  private List<Finding> assertWarmEqualsCold(Faultline.Builder settings) {
    Result cold = settings.build().check(folder);
    Result warm = settings.cache(cache).build().check(folder);

    assertThat(warm.render(Format.JSON)).isEqualTo(cold.render(Format.JSON));
    return warm.findings();
  }
}

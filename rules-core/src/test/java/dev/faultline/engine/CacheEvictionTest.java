package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.jgit.api.Git;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The cache keeps no text that has left the sources. */
class CacheEvictionTest {
  private static final String LITERAL = "only-in-the-old-revision";
  private static final String LOGIN =
      "class Login { %s void login(String password) { System.out.println(password); } }";
  private static final String FIELD = "String note = \"" + LITERAL + "\";";

  @TempDir Path root;
  @TempDir Path cache;
  private Project shop;

  @BeforeEach
  void checkOnce() throws IOException {
    shop = new Project(root.resolve("shop")).java(LOGIN.formatted(FIELD));
    check("shop");
    assertThat(cachedText()).contains(LITERAL);
  }

  @Test
  void anEditDropsTheOldText() throws IOException {
    shop.java(LOGIN.formatted(""));
    check("shop");
    assertThat(cachedText()).doesNotContain(LITERAL);
  }

  @Test
  void soDoesAnEditThatNeedsNoNewAnalysis() throws IOException {
    shop.java(
        "class Texts { " + FIELD + " static String shown(String text) { return text; } }",
        LOGIN.formatted("").replace("(password)", "(Texts.shown(password))"));
    check("shop");
    shop.java(LOGIN.formatted(""));
    check("shop");
    shop.java("class Texts { static String shown(String text) { return text; } }");
    check("shop");
    assertThat(cachedText()).doesNotContain(LITERAL);
  }

  @Test
  void anOlderRevisionIsNeverKept() throws Exception {
    try (Git git = Git.init().setDirectory(root.toFile()).call()) {
      git.add().addFilepattern(".").call();
      git.commit().setMessage("Add the shop").setSign(false).setNoVerify(true).call();
    }
    shop.java(LOGIN.formatted(""));
    assertThat(
            Faultline.builder()
                .cache(cache)
                .since("HEAD")
                .build()
                .check(root.resolve("shop"))
                .preexisting())
        .hasSize(1);
    assertThat(cachedText()).doesNotContain(LITERAL);
  }

  @Test
  void anotherProjectEvictsOnlyWhatIsGone() throws IOException {
    new Project(root.resolve("bank")).java(LOGIN.formatted(""));
    check("bank");
    assertThat(cachedText()).contains(LITERAL);
    Files.move(root.resolve("shop"), root.resolve("attic"));
    check("bank");
    assertThat(cachedText()).doesNotContain(LITERAL);
  }

  @Test
  void whatHasLongGoneUnusedIsEvictedAndNothingOfTheUsers() throws IOException {
    for (Path file : cachedFiles()) {
      Files.setLastModifiedTime(file, FileTime.fromMillis(0));
    }
    Path own = Files.writeString(cachedFiles().get(0).resolveSibling("notes.txt"), "mine");
    new Project(root.resolve("bank")).java(LOGIN.formatted(""));
    check("bank");
    assertThat(cachedText()).doesNotContain(LITERAL);
    assertThat(own).exists();
  }

  private void check(String project) {
    assertThat(Faultline.builder().cache(cache).build().check(root.resolve(project)).findings())
        .hasSize(1);
  }

  private List<Path> cachedFiles() throws IOException {
    try (Stream<Path> files = Files.walk(cache)) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private String cachedText() throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path file : cachedFiles()) {
      text.append(Files.readString(file, StandardCharsets.ISO_8859_1));
    }
    return text.toString();
  }
}

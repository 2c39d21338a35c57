package dev.faultline.fix;

import static dev.faultline.fix.Mending.FAULTLINE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.faultline.Faultline;
import dev.faultline.FixResult;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixerTest {
  private static final String LEAKY =
      """
      package shop;

      import java.net.URL;

      class Logins {
      \t// 登录
      \tvoid refuse(String password, URL audit) throws Exception {
      \t\tSystem.err.println("拒绝 " + password);
      \t\tvar connection = (java.net.HttpURLConnection) audit.openConnection();
      \t\tconnection.getInputStream();
      \t}
      }""";
  private static final String MENDED =
      LEAKY
          .replace("\" + password", "***\"")
          .replace("openConnection();", "openConnection();\n\t\tconnection.setReadTimeout(60000);");

  @TempDir Path root;

  private Path write(String type, byte[] bytes) {
    try {
      Path folder = Files.createDirectories(root.resolve("src/main/java"));
      return Files.write(folder.resolve(type + ".java"), bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Path write(String type, String text) {
    return write(type, text.getBytes(UTF_8));
  }

  private FixResult fixWith(String ruleset) {
    new Project(root).file("faultline.yml", "extends: [recommended]\n" + ruleset);
    return FAULTLINE.fix(List.of(root));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8, false, LF", "UTF-8, true, CRLF", "GBK, false, CRLF", "UTF-8, false, CR"})
  void keepsTheEncodingTheMarkAndTheLineEnds(Charset encoding, boolean marked, String ends) {
    String lineEnd = ends.replace("CR", "\r").replace("LF", "\n");
    String mark = marked ? "\uFEFF" : "";
    Path file = write("Logins", (mark + LEAKY.replace("\n", lineEnd)).getBytes(encoding));

    FixResult result = Faultline.builder().encoding(encoding).build().fix(List.of(root));

    assertThat(file).hasBinaryContent((mark + MENDED.replace("\n", lineEnd)).getBytes(encoding));
    assertThat(result.summary()).isEqualTo("Mended 2 findings in 1 file.");
  }

  @Test
  void leavesAFileWhoseBytesWouldNotSurvive() {
    byte[] bytes = LEAKY.getBytes(Charset.forName("GBK"));
    Path file = write("Logins", bytes);

    assertThat(FAULTLINE.fix(List.of(root)).notes())
        .containsExactly(
            "src/main/java/Logins.java: left alone, since its bytes would not all survive as UTF-8.");
    assertThat(file).hasBinaryContent(bytes);
  }

  @Test
  void keepsPermissionsAndLeavesNoOtherFile() throws IOException {
    assumeTrue(root.getFileSystem().supportedFileAttributeViews().contains("posix"));
    Path file = write("Logins", LEAKY);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-----"));

    FAULTLINE.fix(List.of(root));

    assertThat(file).content(UTF_8).isEqualTo(MENDED);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
        .isEqualTo("rwxr-----");
    assertThat(root.resolve("src/main/java").toFile().list()).containsExactly("Logins.java");
  }

  @Test
  void previewsWithoutWritingAndShowsNoCredential() {
    String source = LEAKY.replace("// 登录", "String apiKey = \"hunter2hunter2\"; // \u001b[2J");
    Path file = write("Logins", source);

    FixResult result = FAULTLINE.previewFix(List.of(root));

    assertThat(file).content(UTF_8).isEqualTo(source);
    assertThat(result.diff())
        .startsWith(
            "--- a/src/main/java/Logins.java\n+++ b/src/main/java/Logins.java\n@@ -5,8 +5,9")
        .contains("\n+\t\tconnection.setReadTimeout(60000);\n")
        .doesNotContain("hunter2", "\u001b");
    assertThat(result.summary()).isEqualTo("Would mend 2 findings in 1 file.");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2})
  void leavesAFileThatIsSavedDuringACheck(int check) {
    Path saved = write("Logins", LEAKY);
    Path other = write("Others", LEAKY.replace("Logins", "Others"));
    AtomicInteger checks = new AtomicInteger();
    Faultline faultline =
        Faultline.builder()
            .progress(
                stage -> {
                  if (stage.equals("Running the rules") && checks.incrementAndGet() == check) {
                    write("Logins", "// Saved just now.\n" + LEAKY);
                  }
                })
            .build();

    FixResult result = faultline.fix(List.of(root));

    assertThat(saved).content(UTF_8).isEqualTo("// Saved just now.\n" + LEAKY);
    assertThat(other).content(UTF_8).isEqualTo(MENDED.replace("Logins", "Others"));
    assertThat(result.notes())
        .contains("src/main/java/Logins.java: left alone, since it changed after it was read.");
    assertThat(result.remaining()).hasSize(2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          'Masks.of($value'      | the file does not parse with it
          'String.valueOf($value)' | the check does not confirm it
          """)
  void takesBackAnEditThatFailsAndKeepsTheOthers(String standIn, String reason) {
    Path file = write("Logins", LEAKY);

    FixResult result =
        fixWith(
            "models: {log-stand-in: [{match: java.lang.String, for: secret, text: '%s'}]}"
                .formatted(standIn));

    assertThat(file).content(UTF_8).contains("\" + password);", "setReadTimeout");
    assertThat(result.notes())
        .containsExactly(
            "src/main/java/Logins.java:8: took back the edit for log-secret, since "
                + reason
                + ".");
  }

  @Test
  void takesBackAnEditThatAddsAFinding() {
    Path file = write("Logins", LEAKY);

    FixResult result =
        fixWith(
            """
            rules:
              no-read-timeout:
                message: The proxy sets the timeouts.
                forbid: {call: "java.net.URLConnection#setReadTimeout"}
            """);

    assertThat(file).content(UTF_8).contains("***").doesNotContain("setReadTimeout");
    assertThat(result.notes()).singleElement().asString().endsWith("since it adds a finding.");
  }

  @Test
  void fitsCachedEditsToNewComments(@TempDir Path cache) {
    Faultline faultline = Faultline.builder().cache(cache).build();
    write("Logins", LEAKY);
    faultline.check(root);
    UnaryOperator<String> commented =
        code ->
            "/* Licence */\n\n" + code.replace("openConnection();", "openConnection(); // slow");
    Path file = write("Logins", commented.apply(LEAKY));

    faultline.fix(List.of(root));

    assertThat(file).content(UTF_8).isEqualTo(commented.apply(MENDED));
  }

  @Test
  void writesATeamsOwnMask() {
    Path file = write("Logins", LEAKY);

    fixWith(
        """
        models:
          mask: ["com.acme.Masks#hide"]
          log-stand-in: [{match: java.lang.String, for: secret, text: "${com.acme.Masks}.hide($value)"}]
        """);

    assertThat(file).content(UTF_8).contains("import com.acme.Masks;", "+ Masks.hide(password));");
  }

  @Test
  void leavesWhatIsBaselinedOrSuppressed() {
    String source =
        LEAKY.replace("password);", "password); // faultline:ignore log-secret -- a dummy account");
    Path file = write("Logins", source);
    FAULTLINE.recordBaseline(List.of(root));

    assertThat(FAULTLINE.fix(List.of(root)).summary()).isEqualTo("Changed nothing.");
    Faultline.builder().ignoreBaseline().build().fix(List.of(root));
    assertThat(file).content(UTF_8).contains("+ password);", "setReadTimeout");
  }

  @Test
  void editsNoFileOutsideThePaths() {
    new Project(root).file("pom.xml", "<project><artifactId>shop</artifactId></project>");
    Path account = write("Account", "record Account(String name, String password) {}");
    Path shop =
        write("Shop", "class Shop { void f(Account a) { System.err.println(\"a=\" + a); } }");

    FixResult result = FAULTLINE.fix(List.of(shop));

    assertThat(account).content().doesNotContain("toString");
    assertThat(result.notes())
        .singleElement()
        .asString()
        .contains("Account.java: left alone, since it lies outside the paths");
  }
}

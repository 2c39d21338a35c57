package dev.faultline.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Unusual but legal input gives the findings of the plain file. */
class OrdinaryInputTest {
  private static final String LOG_RULES = "log-.*";

  @TempDir Path folder;

  private static String login(String statements) {
    return "class Login {\n  void login(String password, int n) {\n" + statements + "\n  }\n}\n";
  }

  @Test
  void aConcatenationOfFiveThousandStrings() {
    new Project(folder)
        .java(
            login(
                "System.out.println(\"a\""
                    + " + n + \"b\"".repeat(2500)
                    + " + password); // finding: log-secret"))
        .verify(LOG_RULES);
  }

  @Test
  void aChainOfFifteenHundredCalls() {
    new Project(folder)
        .java(
            login(
                "System.out.println(new StringBuilder().append(password)"
                    + ".append(n)".repeat(1500)
                    + "); // finding: log-secret"))
        .verify(LOG_RULES);
  }

  @Test
  void aLadderOfAThousandBranchesAroundARetry() {
    String ladder =
        IntStream.range(0, 1000)
            .mapToObj(i -> "else if (n == " + i + ") { path = \"/orders/" + i + "/pay\"; }\n")
            .collect(Collectors.joining());

    new Project(folder)
        .java(
            """
        class Orders {
          org.springframework.web.client.RestTemplate rest;
          void pay(int n) {
            String path = "/pay";
            if (n < 0) { return; }
            %s
            for (int attempt = 0; attempt < 3; attempt++) { // finding: retry-on-write
              try { rest.postForObject(path, n, String.class); return; } catch (RuntimeException e) {}
            }
          }
        }
        """
                .formatted(ladder))
        .verify("retry-on-write");
  }

  @Test
  void sixtyNestedLambdas() {
    new Project(folder)
        .java(
            login(
                "java.util.List.of(n).forEach(_ -> {".repeat(60)
                    + "\nSystem.out.println(password); // finding: log-secret\n"
                    + "});".repeat(60)))
        .verify(LOG_RULES);
  }

  @Test
  void anEnumInAMethodAndEscapedNames() {
    new Project(folder)
        .java(
            login(
                "enum Kind { A }\nString 密码文本 = pass\\u0077ord;\n\\u0053ystem.out.println(Kind.A + 密码文本); // finding: log-secret"))
        .verify(LOG_RULES);
  }

  @Test
  void recursionAndInheritanceCycles() {
    new Project(folder)
        .java(
            """
        class Login extends Base {
          String ping(String text, int n) { return n == 0 ? text : pong(text, n - 1); }
          void login(String password) {
            System.out.println(ping(password, 3)); // finding: log-secret
          }
        }
        """,
            "class Base extends Login { String pong(String text, int n) { return ping(text, n); } }")
        .verify(LOG_RULES);
  }

  @ParameterizedTest
  @ValueSource(strings = {"GBK", "ISO-8859-1", "UTF-16"})
  void aDeclaredEncoding(String name) throws IOException {
    Charset charset = Charset.forName(name);
    String local = charset.newEncoder().canEncode('文') ? "文本" : "größe";
    Files.writeString(
        folder.resolve("Login.java"),
        login("String " + local + " = password;\nSystem.out.println(" + local + ");"),
        charset);

    Result result = Faultline.builder().encoding(charset).build().check(folder);

    assertThat(result.problems()).isEmpty();
    assertThat(result.findings()).map(Finding::line).containsExactly(4);
  }

  @Test
  void aMissingOrCorruptJarIsNamedInAWarning(@TempDir Path jars) throws IOException {
    new Project(folder).java(login("System.out.println(password);"));
    Path corrupt = Files.writeString(jars.resolve("corrupt.jar"), "no zip");

    Result result =
        Faultline.builder()
            .classpath(List.of(corrupt, jars.resolve("missing.jar")))
            .build()
            .check(folder);

    assertThat(result.findings()).map(Finding::ruleId).containsExactly("log-secret");
    assertThat(result.warnings())
        .anyMatch(warning -> warning.contains("corrupt.jar"))
        .anyMatch(warning -> warning.contains("missing.jar"));
  }
}

package dev.faultline.facts.logs.credentials;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.Base64;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Every credential here is made up, and is put together at run time so that no scanner takes it for
 * a live one.
 */
class FixtureCredentialTest {
  private static final String RULE = "fixture-real-credential";
  private static final String FOUND = " # finding: " + RULE;

  @TempDir Path root;

  @Test
  void reportsProvidersFormatsInTestResources() {
    String stripe = String.join("_", "sk", "live", noise(24));
    Result result =
        resource(
            "stripe: " + stripe + FOUND + " a live Stripe key",
            "github: " + String.join("_", "ghp", noise(36)) + FOUND + " a GitHub token",
            "aws: " + "AKIA".concat("QW7Z".repeat(4)) + FOUND + " an AWS access key",
            "slack: " + String.join("-", "xoxb", "90817263540", "90817263541", noise(24)) + FOUND);

    assertThat(result.findings().toString()).doesNotContain(stripe);
  }

  @Test
  void leavesAlonePlaceholdersTestModeKeysAndDocumentedExamples() {
    resource(
        String.join("_", "sk", "live", "x".repeat(24)),
        String.join("_", "sk", "live", "1234567890" + noise(14)),
        String.join("_", "sk", "test", noise(24)),
        "AKIA".concat("QW7ZQW7ZQ").concat("EXAMPLE"),
        String.join("_", "sk", "live", "4eC39HqLyjWD" + noise(12)),
        String.join("_", "task", "live", noise(24)));
  }

  @Test
  void reportsOnlyASignedJwtWithARealIssuerThatHasNotExpired() {
    resource(
        jwt("HS256", "{'iss':'https://id.brellowick.com'}", noise(43)) + FOUND + " a signed JWT",
        jwt("HS256", "{'iss':'https://id.brellowick.com','exp':99999999999}", noise(43)) + FOUND,
        jwt("HS256", "{'iss':'https://id.brellowick.com','exp':1500000000}", noise(43)),
        jwt("none", "{'iss':'https://id.brellowick.com'}", ""),
        jwt("HS256", "{'sub':'someone'}", noise(43)),
        jwt("HS256", "{'iss':'https://id.example.com'}", noise(43)),
        jwt("HS256", "{'iss':'http://localhost:8080'}", noise(43)),
        jwt("HS256", "{'iss':'test-issuer'}", noise(43)));
  }

  @Test
  void joinsConcatenatedLiteralsAndReadsOnlyTests() {
    String source = "class Keys {\r\n  String key = \"ghp\" + \"_" + noise(36) + "\"; %s\r\n}";
    new Project(root)
        .file("src/main/java/Keys.java", source.formatted(""))
        .file("src/test/java/Keys.java", source.formatted("// finding: " + RULE))
        .verify(RULE);
  }

  private Result resource(String... lines) {
    return new Project(root)
        .java("class Shop {}")
        .file("src/test/resources/keys.txt", String.join("\n", lines))
        .verify(RULE);
  }

  private static String noise(int length) {
    return "q7Zr2Lk9".repeat(length).substring(0, length);
  }

  private static String jwt(String algorithm, String claims, String signature) {
    return String.join(".", encode("{'alg':'" + algorithm + "'}"), encode(claims), signature);
  }

  private static String encode(String json) {
    return Base64.getUrlEncoder()
        .withoutPadding()
        .encodeToString(json.replace('\'', '"').getBytes(UTF_8));
  }
}

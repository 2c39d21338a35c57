package dev.faultline.facts.logs.credentials;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.ruleset.RulesetLoader;
import java.util.List;
import org.junit.jupiter.api.Test;

class CredentialRedactorTest {
  private final CredentialRedactor redactor =
      new CredentialRedactor(RulesetLoader.load("recommended").models());

  @Test
  void hidesTheValueThatASecretsNameIsGiven() {
    for (String line :
        List.of(
            "String dbPassword = \"%s\";",
            "client.setApiKey(\"%s\");",
            "headers.put(\"X-Auth-Token\", \"%s\");",
            "if (\"%s\".equals(password)) {",
            "get(\"https://example.com/a?user=me&access_token=%s&page=2\");",
            "connect(\"postgres://me:%s@example.com\");",
            "call(\"Bearer %s\");",
            "String json = \"{\\\"secret\\\": \\\"%s\\\"}\";",
            "@Value(\"${db.password:%s}\")",
            "  client-secret: %s",
            "db.password=%s",
            "db: {user: me, password: %s}",
            "run(\"psql --password %s --quiet\");",
            "run(\"curl -u me:%s example.com\");",
            "connect(\"jdbc:oracle:thin:me/%s@example.com\");",
            "<password>%s</password>")) {
      assertThat(redactor.redact(line.formatted("sesame2024")))
          .isEqualTo(line.formatted("*".repeat(10)));
    }
  }

  @Test
  void hidesAProvidersFormatWhereverItStandsAndKeepsLines() {
    String key = String.join("_", "rk", "live", "q7Zr2Lk9".repeat(3));

    assertThat(redactor.redact("a\r\nuse(" + key + ")\n"))
        .isEqualTo("a\r\nuse(" + "*".repeat(key.length()) + ")\n");
  }

  @Test
  void hidesEveryLiteralThatStandsWhereASecretGoes() {
    for (String code :
        List.of(
            "String pwd = local ? \"%1$s\" : other.orElse(\"%1$s\");",
            "String apiKey =\n  \"%1$s\"\n  + \"%1$s\";",
            "byte[] signingKey = decoder.decode(\"%s\");",
            "headers.set(HttpHeaders.AUTHORIZATION, join(\"%s\"));",
            "headers.setBasicAuth(user, \"%s\");",
            "open(\"me\", \"%s\"); void open(String user, String password) {}",
            "get(\"https://example.com/maps?zoom=2&key=%s\");",
            "if (form.getPassword().equals(\"%s\")) {}",
            "boolean same = Objects.equals(token, \"%s\");",
            "switch (apiKey) { case \"%1$s\", \"%1$s\" -> allow(\"all\"); }",
            "String password() throws Exception { note(\"asked\"); return \"%s\"; }",
            "new SecretKeySpec(\"%s\".getBytes(), algorithm);",
            "Algorithm.HMAC256(\"%s\");",
            "DriverManager.getConnection(url, user, \"%s\");",
            "run(); // old password: %s")) {
      assertThat(redactor.redactJava(code.formatted("sesame2024")))
          .isEqualTo(code.formatted("*".repeat(10)));
    }
  }

  @Test
  void hidesATextBlockAndAKeyThatIsSplitOverLines() {
    assertThat(redactor.redactJava("secret = \"\"\"\r\nabc\r\n\"\"\";"))
        .isEqualTo("secret = \"\"\"\r\n***\r\n\"\"\";");
    assertThat(redactor.redactJava("use(\"rk_live_%1$s\"\n + \"%1$s\");".formatted("q7Zr2Lk9q7Zr")))
        .doesNotContain("q7")
        .contains("\"\n + \"");
  }

  @Test
  void hidesAPasswordThatIsSpelledOutInCharacters() {
    assertThat(redactor.redactJava("char[] password = {'o', 'p', '3', 'n'};"))
        .isEqualTo("char[] password = {'*', '*', '*', '*'};");
  }

  @Test
  void hidesACookieHeaderAndTheKeyInAWebhooksAddress() {
    assertThat(redactor.redact("send(\"Cookie: sid=sesame\");")).doesNotContain("sesame");
    assertThat(redactor.redact("https://example.com/hook/" + "q7Zr-".repeat(6)))
        .doesNotContain("q7");
  }

  @Test
  void leavesCodeAboutSecretsReadable() {
    for (String line :
        List.of(
            "log.info(\"token=\" + token + \" for \" + user);",
            "log.info(\"password: {}\", password);",
            "headers.put(\"Authorization\", \"Bearer \" + token);",
            "String tokenType = \"opaque\";",
            "String token = request.getHeader(\"X-Session\");",
            "String token = client.post(\"/oauth/token\");",
            "if (kind.equals(\"opaque\")) use(token);",
            "password = form.password();")) {
      assertThat(redactor.redact(line)).isEqualTo(line);
      assertThat(redactor.redactJava(line)).isEqualTo(line);
    }
  }
}

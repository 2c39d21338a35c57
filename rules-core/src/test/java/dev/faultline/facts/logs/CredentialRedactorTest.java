package dev.faultline.facts.logs;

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
  void leavesCodeAboutSecretsReadable() {
    for (String line :
        List.of(
            "log.info(\"token=\" + token + \" for \" + user);",
            "log.info(\"password: {}\", password);",
            "headers.put(\"Authorization\", \"Bearer \" + token);",
            "String tokenType = \"opaque\";",
            "password = form.password();")) {
      assertThat(redactor.redact(line)).isEqualTo(line);
    }
  }
}

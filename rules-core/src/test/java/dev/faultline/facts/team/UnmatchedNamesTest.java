package dev.faultline.facts.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnmatchedNamesTest {
  @TempDir Path folder;

  private List<String> warnings(String yaml) {
    return new Project(folder)
        .ruleset(yaml)
        .java(
            """
            package shop.pay;
            import org.bus.*;
            @lombok.Getter class Gateway {
              String host;
              @Listener void charge(Client client) { client.send(); }
            }
            """)
        .check()
        .warnings();
  }

  @Test
  void aTypoIsMentionedWithItsPlaceAndTheNearestName() {
    assertThat(warnings("models:\n  http-write: ['shop.pay.Gateway#chrage']"))
        .singleElement()
        .asString()
        .endsWith(
            "team.yml:2:16: 'shop.pay.Gateway#chrage' matches nothing in the sources or on the classpath. Did you mean 'charge'?");
  }

  @Test
  void aMisspeltTypeGetsTheNearestClass() {
    assertThat(
            warnings(
                "rules: {own: {each: {catch: shop.pay.Gatway}, require: {name: log}, message: No.}}"))
        .singleElement()
        .asString()
        .endsWith("Did you mean 'shop.pay.Gateway'?");
  }

  @Test
  void aSharedFileMayNameTypesThatTheProjectLacks() {
    new Project(folder)
        .file(
            "shared.yml",
            """
        models: {log: "com.acme.Audit#record", http-write: "shop.pay.Gateway#chrage"}
        rules: {own: {forbid: {type: com.acme.Old}, within: {package: com.acme.web}, message: No.}}
        """);
    assertThat(warnings("extends: [shared.yml]"))
        .singleElement()
        .asString()
        .endsWith("Did you mean 'charge'?");
  }

  @Test
  void everyKindOfNameIsChecked() {
    assertThat(
            warnings(
                """
                rules:
                  own:
                    forbid: [{type: shop.Gateway}, {call: "java.lang.Thread#slep"}, {call: "shop.pay.Gateway#refund*"}]
                    within: [{package: "**.web.**"}, {annotated: org.bux.Listener}]
                    message: No.
                """))
        .hasSize(5);
  }

  @Test
  void whatIsDeclaredUsedOrInTheJdkIsNotMentioned() {
    assertThat(
            warnings(
                """
                models: {secret-name: iban, mask: "shop.pay.Gateway#*"}
                rules:
                  own:
                    forbid: {call: ["java.lang.Thread#sleep", "System#exit", "org.bus.Client#send", "shop.pay.Gateway#getHost"]}
                    within: [{package: "**.pay.**"}, {annotated: org.bus.Listener}, {type: "*way"}]
                    message: No.
                """))
        .isEmpty();
  }
}

package dev.faultline.report.quote;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.report.quote.QuotedFile.Range;
import dev.faultline.ruleset.RulesetLoader;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QuotedFileTest {
  private static final Redaction REDACTION =
      new Redaction(RulesetLoader.load("recommended").models());

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Webhook.constructEvent(body, header, \"madeup\");",
        "store.load(null, \"madeup\".toCharArray());",
        "DriverManager.getConnection(url, user, \"madeup\");",
        "new SecretKeySpec(\"madeup\".getBytes(UTF_8), algorithm);",
        "new Client<>(\"madeup\");",
        "vault.open(\"a madeup horse battery\");",
        "sdk.init(live ? \"madeup\" : other);",
        "sdk.init((\"made\" + \"madeup\").trim());",
        "sdk.init(new String[] {\"madeup\"});",
        "sdk.init(() -> \"madeup\");",
        "sdk.init(\n  id,\n  \"madeup\");",
        "sdk.init(\"\"\"\n  madeup\n  \"\"\");",
        "sdk.init(String.format(\"madeup\"));",
        "String word = \"madeup\"; sdk.init(word);",
        "String word = \"madeup\"; sdk.init(word.trim());",
        "String word = \"madeup\"; byte[] raw = word.getBytes();",
        "fields.put(\"k\", \"madeup\");",
        "String never = \"madeup7Tm2Kx9Lw4\";"
      })
  void aLiteralThatMayGoToASecretsParameterIsHidden(String code) {
    assertThat(shown(code)).doesNotContain("madeup").hasSameSizeAs(code);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "http.post(\"https://pay.example/charges\", order);",
        "log.info(\"Paid\", order);",
        "audit(\"paid order \" + id);",
        "throw new IllegalStateException(\"closed\");",
        "@Qualifier(\"primary\") Bank bank;",
        "if (\"SUCCESS\".equals(code) || code.equals(\"CLOSED\")) { done(); }",
        "book(notice.getString(\"out_trade_no\"));",
        "jdbc.update(\"update orders set paid = 1 where id = ?\", id);"
      })
  void namesAddressesAndMessagesStayReadable(String code) {
    assertThat(shown(code)).isEqualTo(code);
  }

  @Test
  void anyTextKeepsItsLinesAndColumns() {
    List<String> pieces =
        List.of(
            "(", ")", "{", "}", "\"", "\"\"\"", "\\", "a", "key", "=", ",", ";", ".", "@", "\n",
            "/*", "+");
    Random random = new Random(1);
    for (int i = 0; i < 2000; i++) {
      String code =
          random.ints(12, 0, pieces.size()).mapToObj(pieces::get).collect(Collectors.joining());

      assertThat(file(code).lines(1, 20).stream().map(String::length).toList())
          .as(code)
          .isEqualTo(code.lines().map(String::length).toList());
      assertThat(file(code).memberAt(1).first()).isEqualTo(1);
    }
  }

  @Test
  void aLineBelongsToItsWholeMethod() {
    QuotedFile file =
        file(
            """
            class Shop {
              /** Pays. */
              @Retryable({A.class, B.class})
              void pay(Record record) {
                run(new Runnable() {
                  public void run() { send("}"); }
                });
              }
              static class Inner {
                void ship() {
                  send();
                }
              }
            }
            """);

    assertThat(file.memberAt(3)).isEqualTo(new Range(3, 8));
    assertThat(file.memberAt(6)).isEqualTo(new Range(3, 8));
    assertThat(file.memberAt(11)).isEqualTo(new Range(10, 12));
  }

  private static String shown(String code) {
    return String.join("\n", file(code).shown(1, 10));
  }

  private static QuotedFile file(String code) {
    return new QuotedFile(Path.of("Shop.java"), true, code, REDACTION);
  }
}

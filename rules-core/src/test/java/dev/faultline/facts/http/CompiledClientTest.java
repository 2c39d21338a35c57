package dev.faultline.facts.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A client that an OpenAPI generator wrote, and that is only there as class files. */
class CompiledClientTest {
  @TempDir Path folder;

  @Test
  void itsClassFileShowsTheMethodThePathAndTheKey() throws IOException {
    Path classes = folder.resolve("classes");
    Path api =
        Files.writeString(
            folder.resolve("CardApi.java"),
            """
        package gateway.api;
        public class CardApi {
          public String charge(String idempotencyKey, String card) { return chargeWithHttpInfo(idempotencyKey, card); }
          public String chargeWithHttpInfo(String idempotencyKey, String card) { return invoke("/charges", "POST"); }
          public String balance(String card) { return balanceWithHttpInfo(card); }
          public String balanceWithHttpInfo(String card) { return balanceCall(card); }
          private String balanceCall(String card) { return invoke("/balance", "GET"); }
          private String invoke(String path, String verb) { return ""; }
        }
        """);
    ToolProvider.getSystemJavaCompiler()
        .run(null, null, null, "-g", "-d", classes.toString(), api.toString());
    Path sources = Files.createDirectory(folder.resolve("shop"));
    Files.writeString(
        sources.resolve("Shop.java"),
        """
        import gateway.api.CardApi;
        import org.springframework.retry.annotation.Retryable;
        class Shop {
          CardApi cards;
          @Retryable public void keyless(String card) { cards.charge(null, card); }
          @Retryable public void keyed(String order, String card) { cards.charge(order, card); }
          @Retryable public void look(String card) { cards.balance(card); }
        }
        """);

    List<Finding> findings =
        Faultline.builder().classpath(List.of(classes)).build().check(sources).findings();

    assertThat(findings)
        .filteredOn(finding -> finding.ruleId().equals("retry-on-write"))
        .extracting(Finding::message)
        .containsExactly(
            "POST /charges can be sent 3 times by @Retryable, with no idempotency key.");
  }
}

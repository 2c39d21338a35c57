package dev.faultline.facts.money;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Result;
import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import dev.faultline.facts.retries.Retries;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MoneyInventoryTest {
  @TempDir Path folder;

  @Test
  void aCallbackShowsItsOutcomeAmountOrderingAndAnswer() {
    assertThat(
            aspects(
                """
                @PostMapping("/pay/webhook") void on(@RequestBody Notice n) {
                  if (n.status().equals("OK")) pay(n.id());
                  else jdbc.update("update orders set status = 'FAILED' where id = ? and status = 'OPEN'", n.id());
                }
                """))
        .contains(
            "outcome: a test of the outcome decides",
            "amount: no test before the update of orders stores PAID",
            "ordering: the update is conditional",
            "answer: it waits for all core work in sight");
  }

  @Test
  void aWriteShowsWhatBecomesOfItsTimeout() {
    assertThat(
            aspects(
                """
                void caught(String id) {
                  try { http.postForObject("https://bank.example.com/payouts", id, String.class); } catch (RestClientException e) { fail(id); }
                }
                void thrown(String id) { http.postForObject("https://bank.example.com/debits", id, String.class); }
                """))
        .contains(
            "timeout: the catch clause stores FAILED",
            "timeout: nothing in sight takes it for a refusal");
  }

  private List<String> aspects(String members) {
    Observations observations = new Till(folder, "").with(members).observations();
    Retries.observe(observations);
    MoneyFacts.observeAfterRetries(observations);
    MoneyFacts.observeWithCallbacks(observations);
    return observations.facts(Listing.class).stream()
        .flatMap(listing -> listing.aspects().stream())
        .map(aspect -> aspect.name() + ": " + aspect.detail())
        .toList();
  }

  @Test
  void aCallbackWhoseOnlyFaultIsItsAnswerToAFailureIsUnsafe() {
    Result result =
        new Till(folder, "callback-.*")
            .verify(
                """
      Optional<Boolean> revoke(String body, String signature) {
        try {
          jdbc.update("delete from accounts where id = ?", Webhook.constructEvent(body, signature, "placeholder").getAccount());
          return Optional.of(true);
        } catch (Exception e) { return Optional.empty(); }
      }
      @PostMapping("/webhook/refusing") ResponseEntity<Boolean> refusing(@RequestBody String body, @RequestHeader("Stripe-Signature") String signature) { // finding: callback-wrong-status
        return revoke(body, signature).map(ResponseEntity::ok).orElseGet(() -> new ResponseEntity<>(HttpStatus.BAD_REQUEST));
      }
      @PostMapping("/webhook/swallowing") void swallowing(@RequestBody String body, @RequestHeader("Stripe-Signature") String signature) { // finding: callback-swallowed-failure
        revoke(body, signature);
      }
      @PostMapping("/webhook/sound") void sound(@RequestBody String body, @RequestHeader("Stripe-Signature") String signature) throws Exception {
        jdbc.update("delete from accounts where id = ?", Webhook.constructEvent(body, signature, "placeholder").getAccount());
      }
      """);

    assertThat(result.inventory())
        .map(site -> site.title() + " " + site.safety())
        .containsExactly(
            "POST /webhook/refusing UNSAFE",
            "POST /webhook/swallowing UNSAFE",
            "POST /webhook/sound SAFE");
  }
}

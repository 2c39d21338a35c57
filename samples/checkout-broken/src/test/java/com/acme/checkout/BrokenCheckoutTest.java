package com.acme.checkout;

import static org.assertj.core.api.Assertions.assertThat;

import com.acme.scenarios.Answers;
import com.acme.scenarios.CallbackScenarios;
import com.acme.scenarios.Outcome;
import com.acme.scenarios.ProviderScenarios;
import com.acme.scenarios.Stage;
import com.acme.scenarios.Waits;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;

/** The harm that each scenario does to the broken service. */
class BrokenCheckoutTest {
  // Made up, and signed with a key that was thrown away.
  private static final String TOKEN =
      // finding: fixture-real-credential
      "eyJhbGciOiJIUzI1NiJ9.eyJpc3MiOiJjaGVja291dC1wcm9kIn0.7LrOunU8bN--5-1x3jj4IyO8_RlEqkPuu2ig1H_m1qQ";

  private static Stage stage;

  private final ProviderScenarios provider = new ProviderScenarios(stage);
  private final CallbackScenarios callback = new CallbackScenarios(stage);

  static class NoWaiting {
    @Bean
    @Primary
    Sleeper noting(Waits waits) {
      return waits::sleep;
    }
  }

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    stage = new Stage(folder, TOKEN, CheckoutApplication.class, NoWaiting.class);
  }

  @AfterAll
  static void stop() throws IOException {
    stage.close();
  }

  @Test
  void chargesWhenAllGoesWell() throws Exception {
    Outcome outcome = provider.chargeSucceeds();

    assertThat(outcome.charges()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("CHARGED");
  }

  @Test
  void takesADeclinedChargeForPaid() throws Exception {
    Outcome outcome = provider.chargeIsDeclined();

    assertThat(outcome.charges()).isZero();
    assertThat(outcome.order()).isEqualTo("CHARGED");
  }

  @Test
  void chargesTwiceAfterATimeout() throws Exception {
    Outcome outcome = provider.chargeTimesOutAfterLanding();

    assertThat(outcome.charges()).isEqualTo(2);
    assertThat(outcome.waits()).isEmpty();
  }

  @Test
  void chargesTwiceAfterAnHtmlPage() throws Exception {
    Outcome outcome = provider.chargeLandsBehindAnHtmlPage();

    assertThat(outcome.charges()).isEqualTo(2);
  }

  @Test
  void resendsALostChargeUnaskedAndOnEveryClick() throws Exception {
    Outcome outcome = provider.chargeIsLostAndTheCustomerInsists();

    assertThat(outcome.requests()).isEqualTo(4);
    assertThat(outcome.charges()).isEqualTo(3);
  }

  @Test
  void emptiesTheCacheOnABusinessFailure() throws Exception {
    Outcome outcome = provider.pollFails();

    assertThat(outcome.content()).isEqualTo("null");
  }

  @Test
  void asksTenTimesInAnOutage() throws Exception {
    Outcome outcome = provider.pollMeetsAnOutage();

    assertThat(outcome.requests()).isEqualTo(10);
  }

  @Test
  void comesBackBeforeRetryAfter() throws Exception {
    Outcome outcome = provider.pollIsThrottled();

    assertThat(outcome.waits()).containsExactly(2L);
  }

  @ParameterizedTest
  @MethodSource("com.acme.scenarios.ProviderScenarios#clientErrors")
  void repeatsARefusedRequest(int status) throws Exception {
    Outcome outcome = provider.pollIsRefused(status);

    assertThat(outcome.requests()).isEqualTo(10);
  }

  @ParameterizedTest
  @MethodSource("com.acme.scenarios.ProviderScenarios#incompleteData")
  void cachesAnIncompleteAnswer(String data) throws Exception {
    Outcome outcome = provider.pollIsIncomplete(data);

    assertThat(outcome.statuses()).containsExactly(200);
    assertThat(outcome.content()).isIn("null", "\"card\"", "[\"card\"]");
  }

  @Test
  void goesOnAfterItIsCancelled() throws Exception {
    Outcome outcome = provider.pollIsCancelledInItsWait();

    assertThat(outcome.requests()).isEqualTo(10);
  }

  @Test
  void goesOnPollingWithARefusedToken() throws Exception {
    Outcome outcome = provider.tokenIsRefused();

    assertThat(outcome.requests()).isEqualTo(3);
  }

  @Test
  void failsOnAGoodReceipt() throws Exception {
    Outcome outcome = provider.receiptIsAnImage();

    assertThat(outcome.statuses()).containsExactly(500);
  }

  @Test
  void archivesAJsonErrorAsTheReceipt() throws Exception {
    Outcome outcome = provider.receiptIsAJsonError();

    assertThat(outcome.statuses()).containsExactly(200, 200);
    assertThat(outcome.content()).startsWith("{\"error\"");
  }

  @Test
  void overwritesTheReceiptWithNothing() throws Exception {
    Outcome outcome = provider.receiptIsEmpty();

    assertThat(outcome.statuses()).containsExactly(200, 200);
    assertThat(outcome.content()).isEmpty();
  }

  @Test
  void booksWhenAllGoesWell() throws Exception {
    Outcome outcome = callback.arrivesOnce("card");

    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
    assertThat(outcome.texts()).isEqualTo(1);
  }

  @Test
  void booksADuplicate() throws Exception {
    Outcome outcome = callback.arrivesTwice("transfer");

    assertThat(outcome.bookings()).isEqualTo(2);
  }

  @Test
  void asksForADuplicateToBeSentAgain() throws Exception {
    Outcome outcome = callback.arrivesTwice("wallet");

    assertThat(outcome.statuses()).containsExactly(200, 500);
  }

  @Test
  void booksEachOfFiveSimultaneousDeliveries() throws Exception {
    Outcome outcome = callback.arrivesFiveTimesAtOnce("card");

    assertThat(outcome.bookings()).isEqualTo(5);
    assertThat(outcome.texts()).isEqualTo(5);
  }

  @Test
  void booksAgainAfterARestart() throws Exception {
    Outcome outcome = callback.arrivesAgainAfterARestart("wallet");

    assertThat(outcome.bookings()).isEqualTo(2);
  }

  @Test
  void believesAForgedCallback() throws Exception {
    Outcome outcome = callback.hasABadSignature("transfer");

    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
  }

  @Test
  void asksForAnUnknownOrderToBeSentAgain() throws Exception {
    Outcome outcome = callback.namesAnUnknownOrder("card");

    assertThat(outcome.statuses()).containsExactly(500);
  }

  @Test
  void asksForAnIncompleteEventToBeSentAgain() throws Exception {
    Outcome outcome = callback.isIncomplete("wallet");

    assertThat(outcome.statuses()).containsExactly(500);
  }

  @Test
  void doesNotRepeatARefusedSms() throws Exception {
    Outcome outcome = callback.smsIsRefused("card");

    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("PAID");
  }

  @Test
  void rollsThePaymentBackWhenSmsIsDown() throws Exception {
    Outcome outcome = callback.arrivesWhileSmsIsDown("card");
    assertThat(outcome.requests()).isEqualTo(9);

    assertThat(outcome.statuses()).containsExactly(500);
    assertThat(outcome.order()).isEqualTo("OPEN");
    assertThat(outcome.texts()).isZero();
  }

  @Test
  void sendsTheSmsTwice() throws Exception {
    Outcome outcome = callback.smsLandsBehindAnHtmlPage("card");

    assertThat(outcome.texts()).isEqualTo(2);
  }

  @Test
  void reportsSuccessForHalfABooking() throws Exception {
    Outcome outcome = callback.failsBetweenTwoWrites("transfer");

    assertThat(outcome.statuses()).containsExactly(200);
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isZero();
  }

  @Test
  void skipsTheRedeliveryOfAFailedBooking() throws Exception {
    Outcome outcome = callback.failsBetweenTwoWrites("voucher");

    assertThat(outcome.statuses()).containsExactly(500, 200);
    assertThat(outcome.order()).isEqualTo("OPEN");
    assertThat(outcome.bookings()).isZero();
  }

  @Test
  void logsTheTokenABodyAQueryValueAndTheDevice() throws Exception {
    provider.chargeLandsBehindAnHtmlPage();
    provider.pollFails();

    assertThat(stage.log()).contains(TOKEN, Answers.CARD_HOLDER, Stage.MERCHANT, Stage.DEVICE_ID);
  }

  @Test
  void refundsAChargeThatWentThrough() throws Exception {
    Outcome outcome = provider.oneClickChargeTimesOutAfterLanding();
    assertThat(outcome.charges()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("CANCELLED");
    assertThat(stage.stored("ledger", "cents")).containsExactly("-4200");
  }

  @Test
  void booksARefusedPayment() throws Exception {
    Outcome outcome = callback.reportsARefusal("card");
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
  }

  @Test
  void settlesAnOrderForOneCent() throws Exception {
    Outcome outcome = callback.reportsOneCent("card");
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(stage.stored("ledger", "cents")).containsExactly("1");
  }

  @Test
  void letsALateFailureUndoAPayment() throws Exception {
    Outcome outcome = callback.isFollowedByAnOlderFailure("debit");
    assertThat(outcome.order()).isEqualTo("FAILED");
    assertThat(outcome.bookings()).isEqualTo(1);
  }

  @Test
  void booksInTheBackgroundWhenAllGoesWell() throws Exception {
    Outcome outcome = callback.arrivesOnce("invoice");
    assertThat(outcome.order()).isEqualTo("PAID");
  }

  @Test
  void losesAnAnsweredEventInARestart() throws Exception {
    Outcome outcome = callback.isAnsweredJustBeforeARestart("invoice");
    assertThat(outcome.statuses()).containsExactly(200);
    assertThat(outcome.order()).isEqualTo("OPEN");
    assertThat(outcome.bookings()).isZero();
  }
}

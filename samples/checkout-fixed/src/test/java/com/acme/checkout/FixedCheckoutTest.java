package com.acme.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.acme.scenarios.Answers;
import com.acme.scenarios.CallbackScenarios;
import com.acme.scenarios.Outcome;
import com.acme.scenarios.ProviderScenarios;
import com.acme.scenarios.Stage;
import com.acme.scenarios.Waits;
import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Primary;

/** The scenarios that harm the broken service leave this one unharmed. */
class FixedCheckoutTest {
  private static final String TOKEN = "placeholder-token";
  private static final Pattern OWN_LOGGER =
      Pattern.compile("\\.checkout\\.(?!CheckoutApplication)\\w+ +: ");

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

  @AfterEach
  void logsNoTokenBodyQueryValueOrDevice() throws IOException {
    assertThat(stage.log())
        .contains("operation=")
        .doesNotContain(
            TOKEN,
            Answers.CARD_HOLDER,
            "<html>",
            Stage.MERCHANT,
            URLEncoder.encode(Stage.MERCHANT, UTF_8),
            Stage.DEVICE_ID);
  }

  @AfterEach
  void logsOnlyTheAllowedFields() throws IOException {
    assertThat(stage.log().lines().filter(line -> OWN_LOGGER.matcher(line).find()))
        .isNotEmpty()
        .allMatch(
            line -> line.matches(".* : operation=[a-z-]+( (status|success|retries|ms)=\\w+)+"));
  }

  @Test
  void chargesWhenAllGoesWell() throws Exception {
    Outcome outcome = provider.chargeSucceeds();

    assertThat(outcome.charges()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("CHARGED");
  }

  @Test
  void leavesADeclinedOrderOpen() throws Exception {
    Outcome outcome = provider.chargeIsDeclined();

    assertThat(outcome.statuses()).containsExactly(402);
    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("OPEN");
  }

  @Test
  void readsTheChargeBackAfterATimeout() throws Exception {
    Outcome outcome = provider.chargeTimesOutAfterLanding();

    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.charges()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("CHARGED");
  }

  @Test
  void readsTheChargeBackAfterAnHtmlPage() throws Exception {
    Outcome outcome = provider.chargeLandsBehindAnHtmlPage();

    assertThat(outcome.charges()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("CHARGED");
  }

  @Test
  void resendsALostChargeOnlyWhenTheCustomerAgrees() throws Exception {
    Outcome outcome = provider.chargeIsLostAndTheCustomerInsists();

    assertThat(outcome.statuses()).containsExactly(202, 409, 200);
    assertThat(outcome.requests()).isEqualTo(2);
    assertThat(outcome.charges()).isEqualTo(1);
  }

  @Test
  void keepsTheCacheOnABusinessFailure() throws Exception {
    Outcome outcome = provider.pollFails();

    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.content()).isEqualTo(Answers.METHODS);
  }

  @Test
  void retriesAfterOneAndThreeSecondsAndThenStops() throws Exception {
    Outcome outcome = provider.pollMeetsAnOutage();

    assertThat(outcome.waits()).containsExactly(1L, 3L);
    assertThat(outcome.requests()).isEqualTo(3);
    assertThat(outcome.content()).isEqualTo(Answers.METHODS);
  }

  @Test
  void waitsAsLongAsRetryAfterSays() throws Exception {
    Outcome outcome = provider.pollIsThrottled();

    assertThat(outcome.waits()).containsExactly(7L);
    assertThat(outcome.requests()).isEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("com.acme.scenarios.ProviderScenarios#clientErrors")
  void doesNotRepeatARefusedRequest(int status) throws Exception {
    Outcome outcome = provider.pollIsRefused(status);

    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.content()).isEqualTo(Answers.METHODS);
  }

  @ParameterizedTest
  @MethodSource("com.acme.scenarios.ProviderScenarios#incompleteData")
  void keepsTheCacheOnAnIncompleteAnswer(String data) throws Exception {
    Outcome outcome = provider.pollIsIncomplete(data);

    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.content()).isEqualTo(Answers.METHODS);
  }

  @Test
  void stopsWhenItIsCancelled() throws Exception {
    Outcome outcome = provider.pollIsCancelledInItsWait();

    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.content()).isEqualTo(Answers.METHODS);
  }

  @Test
  void stopsPollingAndDropsARefusedToken() throws Exception {
    Outcome outcome = provider.tokenIsRefused();

    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.statuses()).containsExactly(502);
  }

  @Test
  void showsAGoodReceipt() throws Exception {
    Outcome outcome = provider.receiptIsAnImage();

    assertThat(outcome.statuses()).containsExactly(200);
    assertThat(outcome.content()).isEqualTo(Answers.IMAGE);
  }

  @Test
  void keepsTheReceiptOnAJsonError() throws Exception {
    Outcome outcome = provider.receiptIsAJsonError();

    assertThat(outcome.statuses()).containsExactly(200, 502);
    assertThat(outcome.content()).isEqualTo(Answers.IMAGE);
  }

  @Test
  void keepsTheReceiptOnAnEmptyFile() throws Exception {
    Outcome outcome = provider.receiptIsEmpty();

    assertThat(outcome.statuses()).containsExactly(200, 502);
    assertThat(outcome.content()).isEqualTo(Answers.IMAGE);
  }

  @Test
  void booksWhenAllGoesWell() throws Exception {
    Outcome outcome = callback.arrivesOnce("card");

    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
    assertThat(outcome.texts()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"transfer", "wallet"})
  void answersADuplicateWithSuccess(String method) throws Exception {
    Outcome outcome = callback.arrivesTwice(method);

    assertThat(outcome.statuses()).containsExactly(200, 200);
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
    assertThat(outcome.texts()).isEqualTo(1);
  }

  @Test
  void storesTheRawEventOnceAndOnlyWithItsBooking() throws Exception {
    callback.failsBetweenTwoWrites("card");

    assertThat(stage.stored("payment_events", "raw_event"))
        .singleElement()
        .asString()
        .contains("transactionId", Answers.CARD_HOLDER);
  }

  @Test
  void booksOneOfFiveSimultaneousDeliveries() throws Exception {
    Outcome outcome = callback.arrivesFiveTimesAtOnce("card");

    assertThat(outcome.statuses()).containsExactly(200, 200, 200, 200, 200);
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
    assertThat(outcome.texts()).isEqualTo(1);
  }

  @Test
  void knowsADuplicateAfterARestart() throws Exception {
    Outcome outcome = callback.arrivesAgainAfterARestart("wallet");

    assertThat(outcome.statuses()).containsExactly(200, 200);
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
    assertThat(outcome.texts()).isEqualTo(1);
  }

  @Test
  void refusesAForgedCallback() throws Exception {
    Outcome outcome = callback.hasABadSignature("transfer");

    assertThat(outcome.statuses()).containsExactly(401);
    assertThat(outcome.order()).isEqualTo("OPEN");
    assertThat(outcome.bookings()).isZero();
  }

  @Test
  void refusesAnUnknownOrderForGood() throws Exception {
    Outcome outcome = callback.namesAnUnknownOrder("card");

    assertThat(outcome.statuses()).containsExactly(422);
  }

  @Test
  void refusesAnIncompleteEventForGood() throws Exception {
    Outcome outcome = callback.isIncomplete("wallet");

    assertThat(outcome.statuses()).containsExactly(400);
  }

  @Test
  void doesNotRepeatARefusedSms() throws Exception {
    Outcome outcome = callback.smsIsRefused("card");

    assertThat(outcome.requests()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("PAID");
  }

  @Test
  void sendsTheSmsAfterTheOutage() throws Exception {
    Outcome outcome = callback.arrivesWhileSmsIsDown("card");

    assertThat(outcome.statuses()).containsExactly(200);
    assertThat(outcome.requests()).isEqualTo(2);
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
    assertThat(outcome.texts()).isEqualTo(1);
  }

  @Test
  void repeatsTheSmsUnderTheSameKey() throws Exception {
    Outcome outcome = callback.smsLandsBehindAnHtmlPage("card");

    assertThat(outcome.requests()).isEqualTo(2);
    assertThat(outcome.texts()).isEqualTo(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"transfer", "voucher"})
  void rollsBackAndBooksTheRedelivery(String method) throws Exception {
    Outcome outcome = callback.failsBetweenTwoWrites(method);

    assertThat(outcome.statuses()).containsExactly(503, 200);
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
    assertThat(outcome.texts()).isEqualTo(1);
  }

  @Test
  void keepsAOneClickChargeThatWentThrough() throws Exception {
    Outcome outcome = provider.oneClickChargeTimesOutAfterLanding();
    assertThat(outcome.charges()).isEqualTo(1);
    assertThat(outcome.order()).isEqualTo("CHARGED");
    assertThat(outcome.bookings()).isZero();
  }

  @Test
  void booksNothingForARefusedPayment() throws Exception {
    Outcome outcome = callback.reportsARefusal("card");
    assertThat(outcome.statuses()).containsExactly(200);
    assertThat(outcome.order()).isEqualTo("OPEN");
    assertThat(outcome.bookings()).isZero();
  }

  @Test
  void refusesAPaymentOfOneCent() throws Exception {
    Outcome outcome = callback.reportsOneCent("card");
    assertThat(outcome.statuses()).containsExactly(422);
    assertThat(outcome.order()).isEqualTo("OPEN");
    assertThat(outcome.bookings()).isZero();
  }

  @Test
  void keepsAPaymentAfterALateFailure() throws Exception {
    Outcome outcome = callback.isFollowedByAnOlderFailure("debit");
    assertThat(outcome.statuses()).containsExactly(200, 200);
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
  }

  @Test
  void hasBookedByTheTimeItAnswers() throws Exception {
    Outcome outcome = callback.isAnsweredJustBeforeARestart("invoice");
    assertThat(outcome.statuses()).containsExactly(200);
    assertThat(outcome.order()).isEqualTo("PAID");
    assertThat(outcome.bookings()).isEqualTo(1);
  }
}

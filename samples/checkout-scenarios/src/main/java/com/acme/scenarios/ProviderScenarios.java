package com.acme.scenarios;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import okhttp3.mockwebserver.MockResponse;

/** What the provider does to the service's requests. Each method plays one scenario. */
public final class ProviderScenarios {
  /** More often than either service asks. */
  private static final int ALWAYS = 100;

  private final Stage stage;
  private final StandIn provider;

  public ProviderScenarios(Stage stage) {
    this.stage = stage;
    this.provider = stage.provider;
  }

  /** 200 with {@code success: true}. */
  public Outcome chargeSucceeds() {
    return charge(() -> {});
  }

  /** 200 with {@code success: false}. */
  public Outcome chargeIsDeclined() {
    return charge(() -> provider.answers(StandIn.CHARGE, ALWAYS, Answers.failure("Card expired")));
  }

  /** The provider takes the money and never answers. */
  public Outcome chargeTimesOutAfterLanding() {
    return charge(() -> provider.actsAndAnswers(StandIn.CHARGE, Answers.silence()));
  }

  /** The same, for a purchase with one click, which is sent only once. */
  public Outcome oneClickChargeTimesOutAfterLanding() {
    long order = stage.newOrder();
    provider.actsAndAnswers(StandIn.CHARGE, Answers.silence());
    stage.post("/orders/" + order + "/one-click");
    return stage.outcome();
  }

  /** The provider takes the money, and its gateway answers 503 with an HTML page. */
  public Outcome chargeLandsBehindAnHtmlPage() {
    return charge(() -> provider.actsAndAnswers(StandIn.CHARGE, Answers.htmlOutage()));
  }

  /** A charge is lost in an outage. The customer clicks again, and then agrees to a second try. */
  public Outcome chargeIsLostAndTheCustomerInsists() {
    String path = "/orders/" + stage.newOrder() + "/charge";
    provider.answers(StandIn.CHARGE, 1, Answers.htmlOutage());
    stage.post(path);
    stage.post(path);
    stage.post(path + "?again=true");
    return stage.outcome();
  }

  /** 200 with {@code success: false}. */
  public Outcome pollFails() throws InterruptedException {
    return poll(ALWAYS, Answers.failure("Maintenance"));
  }

  /** 503 with an HTML page, for good. */
  public Outcome pollMeetsAnOutage() throws InterruptedException {
    return poll(ALWAYS, Answers.htmlOutage());
  }

  /** 429 with {@code Retry-After: 7}, once. */
  public Outcome pollIsThrottled() throws InterruptedException {
    return poll(1, Answers.error(429).setHeader("Retry-After", 7));
  }

  /** One of {@link #clientErrors}, for good. */
  public Outcome pollIsRefused(int status) throws InterruptedException {
    return poll(ALWAYS, Answers.error(status));
  }

  /** Lists the statuses that asking again cannot change. */
  public static List<Integer> clientErrors() {
    return List.of(400, 403, 404, 409, 413);
  }

  /** 200 with {@code success: true} and one of {@link #incompleteData}. */
  public Outcome pollIsIncomplete(String data) throws InterruptedException {
    return poll(ALWAYS, Answers.success(data));
  }

  /** Lists no data, a list that is no array, and a total that does not add up. */
  public static List<String> incompleteData() {
    return List.of(
        "null", "{\"total\":1,\"items\":\"card\"}", "{\"total\":2,\"items\":[\"card\"]}");
  }

  /** The thread is interrupted while it waits after a 503. */
  public Outcome pollIsCancelledInItsWait() throws InterruptedException {
    fillCache();
    provider.answers(StandIn.METHODS, ALWAYS, Answers.htmlOutage());
    stage.waits.cancelNext();
    stage.runJobs();
    return stage.outcome(stage.get("/payment-methods"));
  }

  /** 401 with {@code valid: false}, followed by two more scheduled runs and a receipt. */
  public Outcome tokenIsRefused() throws InterruptedException {
    long order = stage.newOrder();
    provider.answers(StandIn.METHODS, ALWAYS, Answers.invalidToken());
    for (int run = 0; run < 3; run++) {
      stage.runJobs();
    }
    stage.get("/orders/" + order + "/receipt");
    Outcome outcome = stage.outcome();
    // The next scenario needs a service that has its token.
    stage.restart();
    return outcome;
  }

  /** 200 with an image. */
  public Outcome receiptIsAnImage() {
    return stage.outcome(stage.get("/orders/" + stage.newOrder() + "/receipt"));
  }

  /** 200 with a JSON error, for a receipt that is in the archive already. */
  public Outcome receiptIsAJsonError() throws IOException {
    return archiveAgain(Answers.error(200));
  }

  /** 200 with an empty image, for a receipt that is in the archive already. */
  public Outcome receiptIsEmpty() throws IOException {
    return archiveAgain(Answers.image(""));
  }

  private Outcome charge(Runnable script) {
    long order = stage.newOrder();
    script.run();
    stage.post("/orders/" + order + "/charge");
    return stage.outcome();
  }

  private Outcome poll(int times, MockResponse answer) throws InterruptedException {
    fillCache();
    provider.answers(StandIn.METHODS, times, answer);
    stage.runJobs();
    return stage.outcome(stage.get("/payment-methods"));
  }

  private void fillCache() throws InterruptedException {
    stage.newOrder();
    stage.runJobs();
  }

  private Outcome archiveAgain(MockResponse answer) throws IOException {
    long order = stage.newOrder();
    String path = "/orders/" + order + "/receipt/archive";
    stage.post(path);
    provider.answers(StandIn.RECEIPT, ALWAYS, answer);
    stage.post(path);
    return stage.outcome(Files.readString(stage.archive().resolve(order + ".png"), ISO_8859_1));
  }
}

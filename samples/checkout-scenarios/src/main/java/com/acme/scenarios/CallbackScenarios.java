package com.acme.scenarios;

import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import okio.ByteString;
import org.awaitility.Awaitility;

/**
 * How the provider delivers its callback. Each method plays one scenario, for a way to pay such as
 * {@code card}, and ends with a run of the scheduled jobs.
 */
public final class CallbackScenarios {
  private static final int AT_ONCE = 5;

  private final Stage stage;

  public CallbackScenarios(Stage stage) {
    this.stage = stage;
  }

  /** One delivery, and nothing goes wrong. */
  public Outcome arrivesOnce(String method) throws InterruptedException {
    deliver(method, stage.newOrder());
    return finish();
  }

  /** The provider missed the first answer. */
  public Outcome arrivesTwice(String method) throws InterruptedException {
    long order = stage.newOrder();
    deliver(method, order);
    deliver(method, order);
    return finish();
  }

  /** The order's row is held until all five wait for it, so that they always overlap. */
  public Outcome arrivesFiveTimesAtOnce(String method) throws InterruptedException, SQLException {
    long order = stage.newOrder();
    List<CompletableFuture<?>> deliveries = new ArrayList<>();
    try (Connection holder = stage.dataSource().getConnection();
        PreparedStatement lock =
            holder.prepareStatement("select id from orders where id = ? for update")) {
      holder.setAutoCommit(false);
      lock.setLong(1, order);
      lock.execute();
      for (int i = 0; i < AT_ONCE; i++) {
        deliveries.add(send(method, event(order), Stage.CALLBACK_SECRET));
      }
      Awaitility.await().atMost(Duration.ofMinutes(1)).until(() -> blockedSessions() == AT_ONCE);
      holder.rollback();
    }
    deliveries.forEach(CompletableFuture::join);
    return finish();
  }

  /** The second delivery meets a service that has lost its memory. */
  public Outcome arrivesAgainAfterARestart(String method) throws InterruptedException {
    long order = stage.newOrder();
    deliver(method, order);
    stage.restart();
    deliver(method, order);
    return finish();
  }

  /** The sender does not know the secret. */
  public Outcome hasABadSignature(String method) throws InterruptedException {
    send(method, event(stage.newOrder()), "a-wrong-secret").join();
    return finish();
  }

  /** The event names an order that the shop does not have. */
  public Outcome namesAnUnknownOrder(String method) throws InterruptedException {
    deliver(method, -stage.newOrder());
    return finish();
  }

  /** The SMS sender is down for the delivery and for one run of the jobs. */
  public Outcome arrivesWhileSmsIsDown(String method) throws InterruptedException {
    long order = stage.newOrder();
    stage.provider.answers(StandIn.SMS, 100, Answers.htmlOutage());
    deliver(method, order);
    stage.runJobs();
    stage.provider.recover();
    return finish();
  }

  /** The SMS goes out, and its sender answers 503 all the same. */
  public Outcome smsLandsBehindAnHtmlPage(String method) throws InterruptedException {
    long order = stage.newOrder();
    stage.provider.actsAndAnswers(StandIn.SMS, Answers.htmlOutage());
    deliver(method, order);
    stage.runJobs();
    return finish();
  }

  /** The SMS sender answers 200 with {@code success: false}, which asking again cannot change. */
  public Outcome smsIsRefused(String method) throws InterruptedException {
    long order = stage.newOrder();
    stage.provider.answers(StandIn.SMS, 1, Answers.failure("No such number"));
    deliver(method, order);
    stage.runJobs();
    return finish();
  }

  /** The event is signed, and has no transaction id. */
  public Outcome isIncomplete(String method) throws InterruptedException {
    send(method, event(stage.newOrder()).replace("transactionId", "other"), Stage.CALLBACK_SECRET)
        .join();
    return finish();
  }

  /** The ledger refuses its row after the order's update. A 5xx brings a second delivery. */
  public Outcome failsBetweenTwoWrites(String method) throws InterruptedException {
    long order = stage.newOrder();
    stage.jdbc().execute("alter table ledger add constraint outage check (false) nocheck");
    int status = deliver(method, order);
    stage.jdbc().execute("alter table ledger drop constraint outage");
    if (status >= 500) {
      deliver(method, order);
    }
    return finish();
  }

  /** The provider reports that the payment was refused. */
  public Outcome reportsARefusal(String method) throws InterruptedException {
    send(method, event(stage.newOrder(), Stage.CENTS, false), Stage.CALLBACK_SECRET).join();
    return finish();
  }

  /** The buyer has changed the amount on the way to the provider, and has paid that. */
  public Outcome reportsOneCent(String method) throws InterruptedException {
    send(method, event(stage.newOrder(), 1, true), Stage.CALLBACK_SECRET).join();
    return finish();
  }

  /** The failure of a first try arrives after the success of the second. */
  public Outcome isFollowedByAnOlderFailure(String method) throws InterruptedException {
    long order = stage.newOrder();
    deliver(method, order);
    send(method, event(order, Stage.CENTS, false), Stage.CALLBACK_SECRET).join();
    return finish();
  }

  /** The service restarts right after its answer, before its executor has run anything. */
  public Outcome isAnsweredJustBeforeARestart(String method) throws InterruptedException {
    deliver(method, stage.newOrder());
    stage.restart();
    return finish();
  }

  private Outcome finish() throws InterruptedException {
    stage.runJobs();
    return stage.outcome();
  }

  private int blockedSessions() {
    return stage
        .jdbc()
        .queryForList(
            "select session_id from information_schema.sessions where blocker_id is not null")
        .size();
  }

  private int deliver(String method, long order) {
    return send(method, event(order), Stage.CALLBACK_SECRET).join().statusCode();
  }

  private CompletableFuture<HttpResponse<String>> send(String method, String event, String secret) {
    String signature = ByteString.encodeUtf8(event).hmacSha256(ByteString.encodeUtf8(secret)).hex();
    return stage.send(
        stage
            .request("/callbacks/" + method)
            .header("Content-Type", "application/json")
            .header("X-Signature", signature)
            .POST(BodyPublishers.ofString(event)));
  }

  private static String event(long order) {
    return event(order, Stage.CENTS, true);
  }

  private static String event(long order, long cents, boolean success) {
    return """
        {"orderId":%s,"transactionId":"tx-%s","cents":%s,"success":%s,"cardHolder":"%s"}
        """
        .formatted(order, order, cents, success, Answers.CARD_HOLDER);
  }
}

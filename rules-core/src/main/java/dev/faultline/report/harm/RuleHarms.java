package dev.faultline.report.harm;

import static dev.faultline.Harm.CREDENTIAL;
import static dev.faultline.Harm.DATA;
import static dev.faultline.Harm.EXPOSURE;
import static dev.faultline.Harm.MONEY;
import static dev.faultline.Harm.OUTAGE;

import dev.faultline.Harm;
import java.util.List;

/** What breaking each built-in rule leads to. Among equal harms, an earlier row ranks higher. */
final class RuleHarms {
  /**
   * One rule's usual harm.
   *
   * @param reachesMoney whether the harm is money where the site handles some
   */
  record Row(String rule, Harm harm, boolean reachesMoney, String consequence) {}

  static final Row TEAM_RULE = fixed("", Harm.POLICY, "It breaks a rule of the team's own");

  static final List<Row> ROWS =
      List.of(
          fixed("callback-unverified", MONEY, "Anyone can forge this event"),
          fixed("callback-outcome-ignored", MONEY, "A failed payment can be booked as made"),
          data("callback-not-idempotent", "A repeated delivery does the work twice"),
          data("retry-on-write", "The write can be done twice"),
          data("retry-fresh-key", "The write can be done twice"),
          data("timeout-as-failure", "A write that went through is taken for a failed one"),
          data("callback-race", "Two deliveries at once do the work twice"),
          data("callback-memory-dedupe", "A delivery after a restart does the work twice"),
          fixed("callback-amount-unchecked", MONEY, "Too small a payment can settle an order"),
          fixed("callback-stale-event", MONEY, "A late event can undo a payment"),
          data("callback-marked-early", "An event whose work fails is lost"),
          data("callback-swallowed-failure", "An event whose work fails is lost"),
          data("callback-acked-early", "An event is lost in a restart"),
          data("callback-no-transaction", "A failure leaves the work half done"),
          data("response-success-ignored", "A refusal passes for a success"),
          fixed("response-stored-unchecked", DATA, "A bad answer replaces good data"),
          fixed("download-unchecked", DATA, "An error page becomes the file"),
          fixed("json-on-binary", DATA, "A file is lost in a parse error"),
          data("retry-by-default", "The write can be done twice"),
          data("response-success-by-message", "A reworded message changes the outcome"),
          fixed("callback-effect-in-transaction", DATA, "A rollback leaves the effect behind"),
          fixed("log-secret", CREDENTIAL, "Whoever reads the log can use the credential"),
          fixed("fixture-real-credential", CREDENTIAL, "Whoever reads the code can use it"),
          fixed("request-no-timeout", OUTAGE, "A silent server holds the thread for ever"),
          fixed("retry-unbounded", OUTAGE, "A failing server is called again and again"),
          fixed("retry-stacked", OUTAGE, "The retries multiply the load on a failing server"),
          fixed("retry-ignores-cancel", OUTAGE, "The work goes on during a shutdown"),
          fixed("retry-no-backoff", OUTAGE, "A failing server gets no time to recover"),
          fixed("polling-after-auth-failure", OUTAGE, "Refused requests go on without end"),
          fixed("retry-after-ignored", OUTAGE, "The rate limit is hit again"),
          fixed("retry-on-client-error", OUTAGE, "Requests that cannot succeed are repeated"),
          fixed("callback-wrong-status", OUTAGE, "The sender retries the wrong events"),
          fixed("json-unchecked-response", OUTAGE, "A parse error hides why the call failed"),
          fixed("log-url-query", EXPOSURE, "The log shows whatever the query holds"),
          fixed("log-body", EXPOSURE, "The log shows whatever the body holds"),
          fixed("log-device-id", EXPOSURE, "The log lets a device be tracked"));

  private RuleHarms() {}

  static Row of(String rule) {
    return ROWS.stream().filter(row -> row.rule().equals(rule)).findFirst().orElse(TEAM_RULE);
  }

  private static Row fixed(String rule, Harm harm, String consequence) {
    return new Row(rule, harm, false, consequence);
  }

  private static Row data(String rule, String consequence) {
    return new Row(rule, DATA, true, consequence);
  }
}

package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import java.util.List;

/** Observes what the log rules need. */
public final class LogFacts {
  static final List<String> RULES =
      List.of("log-secret", "log-body", "log-url-query", "log-device-id");

  private LogFacts() {}

  public static void observe(Observations observations) {
    if (RULES.stream().anyMatch(observations.ruleset()::isOn)) {
      Vocabulary vocabulary = new Vocabulary(observations.program().models());
      new WireLogCode(observations, vocabulary).observe();
      new WireLogSettings(observations, vocabulary).observe();
      new AccessLogs(observations, vocabulary).observe();
      new LoggedValues(observations, vocabulary).observe();
    }
  }
}

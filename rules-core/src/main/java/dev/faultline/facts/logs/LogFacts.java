package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;
import dev.faultline.facts.logs.flow.LoggedValues;
import dev.faultline.facts.logs.names.SensitiveNames;
import dev.faultline.facts.logs.wire.AccessLogs;
import dev.faultline.facts.logs.wire.WireLogCode;
import dev.faultline.facts.logs.wire.WireLogSettings;

/** Observes what the log rules need. */
public final class LogFacts {

  private LogFacts() {}

  public static void observe(Observations observations) {
    if (Exposure.RULES.stream().anyMatch(observations.ruleset()::isOn)) {
      SensitiveNames vocabulary = new SensitiveNames(observations.program().models());
      new WireLogCode(observations, vocabulary).observe();
      new WireLogSettings(observations, vocabulary).observe();
      new AccessLogs(observations, vocabulary).observe();
      new LoggedValues(observations, vocabulary).observe();
    }
  }
}

package dev.faultline.facts.logs;

import dev.faultline.facts.Observations;

/** Observes what the log rules need. */
public final class LogFacts {
  private LogFacts() {}

  public static void observe(Observations observations) {
    if (observations.ruleset().isOn("fixture-real-credential")) {
      new Fixtures(observations).observe();
    }
  }
}

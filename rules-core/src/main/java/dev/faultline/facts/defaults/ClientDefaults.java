package dev.faultline.facts.defaults;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.Requests;
import java.util.List;

/** Observes the clients that are built in the sources, for the rules in clients.drl. */
public final class ClientDefaults {
  private ClientDefaults() {}

  public static void observe(Observations observations) {
    if (observations.ruleset().isOn("retry-by-default")) {
      observations.examine(
          List.of("retry-by-default"),
          Requests.in(observations).sites(),
          DefaultResends.in(observations)::examine);
    }
    if (observations.ruleset().isOn("request-no-timeout")) {
      new Timeouts(observations).observe();
    }
  }
}

package dev.faultline.facts.retries;

import dev.faultline.facts.Observations;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;

/** Turns what repeats a request into facts. */
public final class Retries {
  private final Observations observations;
  private final Requests requests;

  private Retries(Observations observations) {
    this.observations = observations;
    this.requests = Requests.in(observations);
  }

  public static Retries in(Observations observations) {
    return observations.shared(Retries.class, Retries::new);
  }

  /**
   * Adds the facts about one request under one mechanism. Keys are read from the request's fields,
   * URLs and bodies.
   */
  public void add(Repetition repetition, HttpCall request) {
    String allowed =
        observations
            .ruleset()
            .option("retry-unbounded", "maxAttempts", repetition.place().file().path())
            .get(0);
    Retry retry =
        new Retry(repetition, request, requests.intent(request), Integer.parseInt(allowed));
    observations.add(retry);
    for (Outcome outcome : Outcome.values()) {
      Reaction reaction = repetition.after(outcome);
      if (reaction.resends() == Answer.YES) {
        observations.add(new Resend(retry, outcome, reaction));
      }
    }
  }
}

package dev.faultline.facts.money;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.CallbackFacts;
import dev.faultline.facts.money.acks.AckFacts;
import dev.faultline.facts.money.notices.NoticeFacts;

/** Gathers the facts on which the rules on money decide. */
public final class MoneyFacts {
  private MoneyFacts() {}

  /** Reads each callback once, for the callback rules and for these. */
  public static void observeWithCallbacks(Observations observations) {
    CallbackFacts.observe(observations, new NoticeFacts(observations), new AckFacts(observations));
  }
}

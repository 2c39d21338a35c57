package dev.faultline.facts.money;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.CallbackFacts;
import dev.faultline.facts.money.acks.AckFacts;
import dev.faultline.facts.money.notices.NoticeFacts;
import dev.faultline.facts.money.stacks.StackFacts;
import dev.faultline.facts.money.timeouts.TimeoutFacts;

/** Gathers the facts on which the rules on money decide. */
public final class MoneyFacts {
  private MoneyFacts() {}

  /** Builds on the retries and the list of writes that have been observed. */
  public static void observeAfterRetries(Observations observations) {
    StackFacts.observe(observations);
    TimeoutFacts.observe(observations);
  }

  /** Reads each callback once, for the callback rules and for these. */
  public static void observeWithCallbacks(Observations observations) {
    CallbackFacts.observe(observations, new NoticeFacts(observations), new AckFacts(observations));
  }
}

package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.Trace;
import dev.faultline.program.Value;
import dev.faultline.source.Place;

/**
 * Something that code does after an unknown outcome, and that is right only after a refusal.
 *
 * @param act completes "the catch clause ...", as in "stores FAILED"
 */
public record Refusal(UnknownOutcome outcome, String act, Value site) {
  /** The provider is asked, or told to cancel, before this is done or later by a job. */
  public record Settled(Refusal refusal, Place place) {}

  public Trace trace() {
    return outcome.trace().then(site.place(), act);
  }
}

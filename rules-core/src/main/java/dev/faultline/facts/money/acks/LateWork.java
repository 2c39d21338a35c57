package dev.faultline.facts.money.acks;

import dev.faultline.facts.Trace;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * Core work of a callback that may run after the sender has its answer.
 *
 * @param handover the call that puts the work off, or that writes the answer
 * @param followsAnswer whether the handover is the writing of the answer
 */
public record LateWork(Effect effect, Value handover, boolean followsAnswer) implements Placed {
  /** The event, or the work that it asks for, is stored before the handover. */
  public record Kept(LateWork work, Effect by) {}

  /** Completes "it ...". */
  public String how() {
    return followsAnswer ? "follows the written answer" : "is left to " + handover.name() + "()";
  }

  public Trace trace() {
    Frame handler = effect.work().frame();
    return Trace.callsBetween(handler, handover)
        .then(handover.place(), "the answer does not wait for what follows")
        .then(effect.trace());
  }

  /** The handler, where the finding stands. */
  @Override
  public Place place() {
    return effect.work().place();
  }
}

package dev.faultline.facts.retries;

import dev.faultline.facts.Trace;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.source.Place;

/** A retry of code in the sources, through which the outcomes of one request are played. */
public abstract class RetryInCode implements Repetition {
  public final ReplyReads reply;
  private final RetrySite handover;
  private final Frame retried;

  /** {@code retried} is the frame that holds the code which runs again. */
  public RetryInCode(ReplyReads reply, RetrySite handover, Frame retried) {
    this.reply = reply;
    this.handover = handover;
    this.retried = retried;
  }

  @Override
  public final Place place() {
    return handover.place();
  }

  @Override
  public final String name() {
    return handover.name();
  }

  @Override
  public final Trace pathTo(Value call) {
    return Trace.callsBetween(retried, call);
  }
}

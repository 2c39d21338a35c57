package dev.faultline.facts.retries;

import dev.faultline.facts.Trace;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * Code that may send a request again, where the request or the repetition is out of sight. It comes
 * with the gaps that say which. Compares by identity.
 */
public final class PossibleRetry implements Placed {
  private final Place place;
  private final String subject;
  private final String doubt;
  private final Trace trace;
  private final boolean write;

  PossibleRetry(Place place, String subject, String doubt, Trace trace, boolean write) {
    this.place = place;
    this.subject = subject;
    this.doubt = doubt;
    this.trace = trace;
    this.write = write;
  }

  @Override
  public Place place() {
    return place;
  }

  public String subject() {
    return subject;
  }

  /** What is open, as a sentence. */
  public String doubt() {
    return doubt;
  }

  public Trace trace() {
    return trace;
  }

  /** False if all that it can repeat is known to read, or to carry a key. */
  public boolean mayRepeatWrite() {
    return write;
  }
}

package dev.faultline.facts.logs.masks;

import dev.faultline.facts.Trace;
import dev.faultline.facts.logs.names.Sensitivity;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * A sensitive value that reaches a log by one route. Its nested types say what happens on the way.
 */
public final class LoggedValue implements Placed {
  private final Place place;
  private final Sensitivity sensitivity;
  private final String what;
  private final Trace trace;

  /** At most this many characters survive. */
  public record Shortening(LoggedValue value, int characters) {}

  /** Only a piece is taken: some fields, one element, or the text between two marks. */
  public record Excerpt(LoggedValue value) {}

  /** It is removed, overwritten with a mask or filtered out by its key. */
  public record Redaction(LoggedValue value) {}

  public LoggedValue(Place place, Sensitivity sensitivity, String what, Trace trace) {
    this.place = place;
    this.sensitivity = sensitivity;
    this.what = what;
    this.trace = trace;
  }

  /** The log statement, or the call that hands the value to a wrapper. */
  @Override
  public Place place() {
    return place;
  }

  public Sensitivity getSensitivity() {
    return sensitivity;
  }

  /** Names the value in the middle of a sentence. */
  public String what() {
    return what;
  }

  public Trace trace() {
    return trace;
  }
}

package dev.faultline.facts.retries;

import dev.faultline.facts.Trace;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;

/** A request under one mechanism that sends it again after some failure. Compares by identity. */
public final class Retry implements Placed {
  private final Repetition repetition;
  private final HttpCall request;
  private final HttpCall.Intent intent;
  private final int maxAttempts;

  Retry(Repetition repetition, HttpCall request, HttpCall.Intent intent, int maxAttempts) {
    this.repetition = repetition;
    this.request = request;
    this.intent = intent;
    this.maxAttempts = maxAttempts;
  }

  @Override
  public Place place() {
    return repetition.place();
  }

  /** The mechanism, as in "the loop". */
  public String name() {
    return repetition.name();
  }

  /** The request, as in "POST /orders". */
  public String request() {
    return request.describe();
  }

  public boolean isWrite() {
    return intent == HttpCall.Intent.WRITE;
  }

  /** The calls in all that the ruleset allows here. */
  public int maxAttempts() {
    return maxAttempts;
  }

  /**
   * What the retried code calls to get this request sent. Writes behind one call are one finding.
   */
  public String subject() {
    List<Trace.Hop> hops = repetition.pathTo(request.call()).hops();
    return hops.isEmpty() ? request() : hops.get(0).message();
  }

  public Trace trace() {
    return Trace.of(place(), "retried by " + name())
        .then(repetition.pathTo(request.call()))
        .then(request.place(), "sends " + request());
  }
}

package dev.faultline.facts.retries;

import dev.faultline.facts.Trace;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A request under one mechanism that sends it again after some failure. Compares by identity. */
public final class Retry implements Placed {
  private final Repetition repetition;
  private final @Nullable HttpCall call;
  private final String request;
  private final boolean write;
  private final int maxAttempts;

  /** The call is null for requests that other programs make, such as those through a gateway. */
  Retry(
      Repetition repetition,
      @Nullable HttpCall call,
      String request,
      boolean write,
      int maxAttempts) {
    this.repetition = repetition;
    this.call = call;
    this.request = request;
    this.write = write;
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
    return request;
  }

  /** Null for the requests of other programs. */
  public @Nullable HttpCall call() {
    return call;
  }

  /** Whether it lies inside the client. */
  public boolean isInstalled() {
    return repetition.isInstalled();
  }

  public boolean isWrite() {
    return write;
  }

  /** The calls in all that the ruleset allows here. */
  public int maxAttempts() {
    return maxAttempts;
  }

  /**
   * What the retried code calls to get this request sent. Writes behind one call are one finding.
   */
  public String subject() {
    List<Trace.Hop> hops =
        call == null || repetition.isInstalled()
            ? List.of()
            : repetition.pathTo(call.call()).hops();
    if (call == null || hops.isEmpty()) {
      return request();
    }
    // The method as it is written, so that the implementations behind one call make one finding.
    return call.call().surroundings().stream()
        .filter(around -> around.isCall() && around.place().equals(hops.get(0).place()))
        .flatMap(around -> Stream.ofNullable(around.method()))
        .map(method -> "calls " + method)
        .findFirst()
        .orElse(hops.get(0).message());
  }

  public Trace trace() {
    Trace start = Trace.of(place(), "retried by " + name());
    return call == null
        ? start
        : start.then(repetition.pathTo(call.call())).then(call.place(), "sends " + request);
  }
}

package dev.faultline.facts.defaults;

import dev.faultline.facts.Trace;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One request through one client that is built in the sources. Compares by identity. */
public final class ClientUse implements Placed {
  private final Value creation;
  private final @Nullable HttpCall request;
  private final boolean write;

  /** The request is null for a bean that the sources do not send anything through. */
  ClientUse(Value creation, @Nullable HttpCall request, boolean write) {
    this.creation = creation;
    this.request = request;
    this.write = write;
  }

  /** Where the client is built. */
  @Override
  public Place place() {
    return creation.place();
  }

  public boolean isWrite() {
    return write;
  }

  /** The request, as in "POST /orders". */
  public String request() {
    return request == null ? "a request" : request.describe();
  }

  /**
   * The places that stand for the request in an inventory: its outermost call, and the one that
   * sends it.
   */
  List<Place> sites() {
    return request == null
        ? List.of()
        : List.of(Contexts.entryOf(request.call()).place(), request.place());
  }

  public Trace trace() {
    Trace built = Trace.of(place(), "the client is built here");
    return request == null
        ? built
        : built.then(Trace.callsTo(request.call())).then(request.place(), "sends " + request());
  }
}

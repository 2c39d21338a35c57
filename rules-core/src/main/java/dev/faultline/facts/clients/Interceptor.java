package dev.faultline.facts.clients;

import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.source.Place;

/**
 * Code that a client runs for each request.
 *
 * @param installed where the client is given it
 * @param code its method
 * @param rerunsLater whether passing a request on again runs the interceptors after it again
 */
public record Interceptor(Place installed, Frame code, boolean rerunsLater) {
  /** Names it in a message. */
  public String name() {
    String type = code.method().isLambda() ? "" : code.method().owner().simpleName();
    return type.isEmpty() ? "the interceptor" : type;
  }

  public boolean holds(Value value) {
    return value.frame().isWithin(code);
  }
}

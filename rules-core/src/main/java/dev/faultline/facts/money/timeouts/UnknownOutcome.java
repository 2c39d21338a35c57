package dev.faultline.facts.money.timeouts;

import dev.faultline.facts.Trace;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * A write that gets no answer, and the catch clause or fallback that takes over.
 *
 * @param handler names that, as in "the catch clause"
 * @param onlyPrepares whether the write creates an intent, a session or a prepay order
 */
public record UnknownOutcome(
    Place place, String handler, String request, Trace trace, boolean onlyPrepares)
    implements Placed {

  static UnknownOutcome of(HttpCall request, Business business, Place place, String handler) {
    Trace trace =
        Trace.callsTo(request.call())
            .then(request.place(), request.describe() + " gets no answer")
            .then(place, handler + " takes over");
    return new UnknownOutcome(place, handler, request.describe(), trace, business.onlyPrepares());
  }
}

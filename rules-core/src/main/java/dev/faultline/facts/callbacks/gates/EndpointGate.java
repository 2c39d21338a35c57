package dev.faultline.facts.callbacks.gates;

import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * What turns some requests away before they come to an endpoint.
 *
 * @param login whether it asks for a logged-in user, and not for a sender's secret or address
 * @param gap why it is not known to cover the endpoint or to hold, or null
 */
public record EndpointGate(String description, Place place, boolean login, @Nullable Gap gap) {
  /** The same gate, in doubt for one more reason if that is not null. */
  EndpointGate doubting(@Nullable Gap more) {
    return gap != null ? this : new EndpointGate(description, place, login, more);
  }
}

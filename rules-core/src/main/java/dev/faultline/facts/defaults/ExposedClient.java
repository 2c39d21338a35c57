package dev.faultline.facts.defaults;

import dev.faultline.source.Place;

/** A client of which a rule has concluded that some request may meet its unsafe default. */
public record ExposedClient(String ruleId, Place place, String library) {
  public ExposedClient at(Place other) {
    return new ExposedClient(ruleId, other, library);
  }
}

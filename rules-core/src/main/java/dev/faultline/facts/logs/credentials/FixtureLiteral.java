package dev.faultline.facts.logs.credentials;

import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * Text in a test source or resource that has the format of a credential.
 *
 * @param format what it looks like, with its article
 * @param fingerprint a digest that tells it from others and does not give it away
 */
public record FixtureLiteral(Place place, String format, boolean jwt, String fingerprint)
    implements Placed {

  /**
   * It holds a word such as "example" or a run of like characters, or its provider documents it.
   */
  public record PlaceholderMark(FixtureLiteral literal) {}

  /** A JWT names an algorithm and has a signature of a real length. */
  public record JwtSignature(FixtureLiteral literal) {}

  /** A JWT has an {@code iss} claim. */
  public record JwtIssuer(FixtureLiteral literal, boolean placeholder) {}

  /** A JWT's {@code exp} claim lies in the past. */
  public record JwtExpired(FixtureLiteral literal) {}
}

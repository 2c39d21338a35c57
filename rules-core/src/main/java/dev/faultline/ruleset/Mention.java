package dev.faultline.ruleset;

import java.util.List;

/**
 * A name of code in a team's file. One that matches nothing is usually a typo.
 *
 * @param signatures the ways to read the text; it is enough that one matches
 */
public record Mention(Position position, String text, Kind kind, List<Signature> signatures) {
  /** What the text names. */
  public enum Kind {
    SIGNATURE,
    PACKAGE
  }
}

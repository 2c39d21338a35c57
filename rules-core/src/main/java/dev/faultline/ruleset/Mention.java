package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.Position;
import java.util.List;

/**
 * A name of code in a team's file. One that matches nothing is usually a typo.
 *
 * @param signatures the ways to read the text; it is enough that one matches
 * @param inTopFile whether it stands in a file on disk that no other extends
 */
public record Mention(
    Position position, String text, Kind kind, List<Signature> signatures, boolean inTopFile) {
  /** What the text names. */
  public enum Kind {
    SIGNATURE,
    PACKAGE
  }
}

package dev.faultline.facts.team;

import dev.faultline.facts.Trace;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/**
 * A use of something that a rule's {@code forbid} selects.
 *
 * @param standing how the place relates to the rule's {@code within}
 * @param what names what is used
 * @param seen says so in a sentence
 */
public record SelectedUse(
    String ruleId, Place place, Standing standing, String what, String seen, Trace trace)
    implements Placed {
  /** Where a use stands. */
  public enum Standing {
    /** Not in code that {@code within} selects. */
    OUTSIDE,
    /** Written in such code. */
    INSIDE,
    /** Reached through a call in such code. The place is that call. */
    REACHED
  }
}

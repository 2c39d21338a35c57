package dev.faultline.rules;

import dev.faultline.source.Place;

/**
 * An edit that speaks only of code, so that it can be cached and still holds after comments, blank
 * lines or other methods have changed. It is laid out when the report is made.
 *
 * @param code the new code. A line break and two spaces stand for the file's own line break and
 *     level of indentation, {@code ${java.time.Duration}} for a type to import, and {@code ${next}}
 *     or {@code ${next:2}} for a name that the file does not use
 */
public record Rewrite(Position position, Place place, String code) {
  /** Where the new code goes, as seen from the place. */
  public enum Position {
    INSTEAD,
    BEFORE,
    AFTER,
    /** Before a statement or declaration, on a line of its own if that has one. */
    LINE_BEFORE,
    /** After a statement, and after any comment at the end of its line. */
    LINE_AFTER,
    /** After a call, on a line of its own if the chain's next link has one. */
    LINK_AFTER,
    /** Last in the block that the place opens. */
    END_OF_BLOCK,
    /** Last in the class that the place names. */
    END_OF_CLASS
  }
}

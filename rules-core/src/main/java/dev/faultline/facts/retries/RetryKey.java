package dev.faultline.facts.retries;

import dev.faultline.source.Place;

/**
 * An idempotency key of a retried request.
 *
 * @param change how its value differs from one attempt to the next
 * @param source where that change, or else the key, comes from
 */
public record RetryKey(Retry retry, String name, Change change, Place source) {
  /** How a key's value differs between attempts. */
  public enum Change {
    NONE,
    MADE_ANEW,
    ATTEMPT_NUMBER
  }

  public boolean changes() {
    return change != Change.NONE;
  }

  /** Says what changes, as in "is made anew on each attempt". */
  public String explanation() {
    return change == Change.ATTEMPT_NUMBER
        ? "changes with the attempt"
        : "is made anew on each attempt";
  }
}

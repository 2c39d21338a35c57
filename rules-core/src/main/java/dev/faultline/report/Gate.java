package dev.faultline.report;

import dev.faultline.FailOn;
import org.jspecify.annotations.Nullable;

/**
 * What decided which findings count.
 *
 * @param stale how many baseline entries have no finding any more
 * @param since the git ref that the findings were held against
 */
public record Gate(FailOn failOn, int stale, @Nullable String since) {
  static final Gate DEFAULT = new Gate(FailOn.ERROR, 0, null);

  Gate failingOn(FailOn level) {
    return new Gate(level, stale, since);
  }

  public Gate withStale(int entries) {
    return new Gate(failOn, entries, since);
  }

  public Gate heldAgainst(String ref) {
    return new Gate(failOn, stale, ref);
  }
}

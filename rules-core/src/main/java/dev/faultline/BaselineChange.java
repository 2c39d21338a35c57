package dev.faultline;

import java.nio.file.Path;

/**
 * What writing a baseline did.
 *
 * @param file the baseline
 * @param entries how many findings it now holds
 * @param added how many of them are new to it
 * @param removed how many it no longer holds
 */
public record BaselineChange(Path file, int entries, int added, int removed) {
  /** One sentence for the user. */
  public String summary() {
    return "%s holds %s %s (%s added, %s removed)."
        .formatted(file, entries, entries == 1 ? "finding" : "findings", added, removed);
  }
}

package dev.faultline;

import java.nio.file.Path;

/**
 * What writing a baseline did.
 *
 * @param file the baseline
 * @param entries how many findings it now holds
 * @param added how many of them are new to it
 * @param removed how many it no longer holds
 * @param undecided how many undecided sites it holds beside them
 */
public record BaselineChange(Path file, int entries, int added, int removed, int undecided) {
  /** For a baseline without undecided sites. */
  public BaselineChange(Path file, int entries, int added, int removed) {
    this(file, entries, added, removed, 0);
  }

  /** One sentence for the user. */
  public String summary() {
    String sites =
        undecided == 1 ? " and 1 undecided site" : " and " + undecided + " undecided sites";
    return "%s holds %s %s (%s added, %s removed)%s."
        .formatted(
            file,
            entries,
            entries == 1 ? "finding" : "findings",
            added,
            removed,
            undecided == 0 ? "" : sites);
  }
}

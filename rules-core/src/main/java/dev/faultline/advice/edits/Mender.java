package dev.faultline.advice.edits;

import dev.faultline.rules.Verdict;

/** Writes the edits for the findings of some rules. */
public interface Mender {
  /** Adds to the draft, and returns false to have it dropped because no certain edit mends all. */
  boolean mend(Verdict verdict, RemedyDraft draft);
}

package dev.faultline.source;

/** How much of a file an analysis has relied on, from the least to the most. */
public enum Use {
  NONE,
  /** Its words, as far as the index was asked about them. */
  WORDS,
  /** Those, and its {@link Code} outside the blocks that were {@link Skipped}. */
  PARSED,
  /** All its {@link Code}. */
  CODE,
  /** Every character. */
  TEXT
}

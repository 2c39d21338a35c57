package dev.faultline.facts.retries;

/** What the sources say to a question. */
public enum Answer {
  YES,
  NO,
  UNKNOWN;

  public static Answer of(boolean truth) {
    return truth ? YES : NO;
  }

  public Answer not() {
    return this == UNKNOWN ? UNKNOWN : of(this == NO);
  }

  public Answer or(Answer other) {
    return this == YES || other == NO ? this : other;
  }

  public Answer and(Answer other) {
    return not().or(other.not()).not();
  }

  /** The answer if both agree. */
  public Answer either(Answer other) {
    return this == other ? this : UNKNOWN;
  }
}

package dev.faultline;

/** The lowest level at which a finding fails the check. */
public enum FailOn {
  ERROR,
  WARNING,
  /** No finding fails. A check that is not whole still does. */
  NEVER,
  /** Every finding fails, and so does an undecided site that nothing accepts. */
  UNDECIDED;

  /** Reads a name in any letter case, and throws {@link FaultlineException} for an unknown one. */
  public static FailOn parse(String name) {
    return Choices.parse(FailOn.class, name, "failing level");
  }

  /** Whether a finding of this level fails the check. */
  public boolean includes(Level level) {
    return this == WARNING || this == UNDECIDED || (this == ERROR && level == Level.ERROR);
  }
}

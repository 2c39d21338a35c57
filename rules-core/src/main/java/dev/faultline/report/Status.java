package dev.faultline.report;

/** Whether a finding counts, and if not, why. */
public enum Status {
  NEW,
  BASELINED,
  /** The code at the git ref had it too. */
  PREEXISTING,
  SUPPRESSED
}

package dev.faultline.facts.logs;

/** The kinds of value that do not belong in a log. */
public enum Sensitivity {
  TOKEN,
  PASSWORD,
  /** A short code, which may be a number. */
  CODE,
  DEVICE,
  BODY,
  QUERY;

  boolean isSecret() {
    return this == TOKEN || this == PASSWORD || this == CODE;
  }
}

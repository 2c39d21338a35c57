package dev.faultline.facts.logs.names;

/** The kinds of value that do not belong in a log. */
public enum Sensitivity {
  TOKEN,
  PASSWORD,
  /** A short code, which may be a number. */
  CODE,
  DEVICE,
  BODY,
  QUERY;

  /** Whether the value itself is sensitive, and not the message that it is a part of. */
  public boolean isIdentifying() {
    return isSecret() || this == DEVICE;
  }

  public boolean isSecret() {
    return this == TOKEN || this == PASSWORD || this == CODE;
  }
}

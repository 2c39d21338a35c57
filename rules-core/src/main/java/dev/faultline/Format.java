package dev.faultline;

/** The forms in which a {@link Result} can be rendered. */
public enum Format {
  /** For a terminal. */
  TEXT,
  /** The whole result, with a {@code version}. */
  JSON,
  /** SARIF 2.1.0, for GitHub code scanning. */
  SARIF,
  /** One page that works offline. */
  HTML,
  /** Short enough for a pull-request comment. */
  MARKDOWN,
  /** GitLab Code Quality. */
  GITLAB;

  /** Reads a name in any letter case, and throws {@link FaultlineException} for an unknown one. */
  public static Format parse(String name) {
    return Choices.parse(Format.class, name, "format");
  }
}

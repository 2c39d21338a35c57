package dev.faultline.source;

import dev.faultline.Problem;

/** A file is not Java that Faultline can read. The message never quotes the file. */
public final class SyntaxException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  public SyntaxException(int line, String cause) {
    super(cause);
    this.line = line;
  }

  public Problem in(SourceFile file) {
    return new Problem(file.path(), line, getMessage() + Limits.WAY_OUT);
  }
}

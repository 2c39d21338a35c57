package dev.faultline.parse;

/** A file is not Java that Faultline can read. */
final class SyntaxException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final int line;

  SyntaxException(int line, String message) {
    super(message);
    this.line = line;
  }

  int line() {
    return line;
  }
}

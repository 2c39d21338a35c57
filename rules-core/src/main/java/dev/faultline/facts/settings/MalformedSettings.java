package dev.faultline.facts.settings;

/** A settings file cannot be read on. The message never quotes it, since it may hold passwords. */
final class MalformedSettings extends Exception {
  private static final long serialVersionUID = 1;

  private final int line;

  /** With the line of the fault, or 0 if it has none. */
  MalformedSettings(int line, String fault) {
    super(fault);
    this.line = line;
  }

  int line() {
    return line;
  }
}

package dev.faultline.facts.settings;

/** A settings file cannot be read on. The message never quotes it, since it may hold passwords. */
final class MalformedSettings extends Exception {
  private static final long serialVersionUID = 1;

  MalformedSettings(String fault) {
    super(fault);
  }
}

package dev.faultline.report.render;

import dev.faultline.Level;

/** Terminal colours, or none. */
public enum Palette {
  PLAIN,
  ANSI;

  String bold(String text) {
    return styled("1", text);
  }

  String dim(String text) {
    return styled("2", text);
  }

  String good(String text) {
    return styled("1;32", text);
  }

  String level(Level level, String text) {
    return styled(level == Level.ERROR ? "1;31" : "1;33", text);
  }

  private String styled(String code, String text) {
    return this == ANSI ? "\033[" + code + "m" + text + "\033[0m" : text;
  }
}

package dev.faultline.report;

/** Keeps text from the checked project from acting as terminal commands. */
public final class Escapes {
  private Escapes() {}

  /** One line of plain text, with every control character spelled out as Java would. */
  public static String terminal(String text) {
    return spellOut(text.replace('\t', ' '), true);
  }

  /** The same JSON, safe to print. Outside its strings, JSON has none of these characters. */
  static String json(String json) {
    return spellOut(json, false);
  }

  private static String spellOut(String text, boolean belowSpace) {
    StringBuilder shown = new StringBuilder();
    char[] characters = text.toCharArray();
    int copied = 0;
    for (int i = 0; i < characters.length; i++) {
      char c = characters[i];
      if (c < ' ' ? belowSpace : c > '~' && isActive(c)) {
        shown.append(text, copied, i).append("\\u%04X".formatted((int) c));
        copied = i + 1;
      }
    }
    return copied == 0 ? text : shown.append(text, copied, text.length()).toString();
  }

  /** Beyond ASCII: control characters, line separators and the marks that reorder text. */
  private static boolean isActive(char c) {
    return c <= 0x9F
        || c == 0x061C
        || c == 0x200E
        || c == 0x200F
        || (c >= 0x2028 && c <= 0x202E)
        || (c >= 0x2066 && c <= 0x2069);
  }
}

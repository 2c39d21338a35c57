package dev.faultline.report;

import java.util.regex.Pattern;

/** Keeps text from the checked project from acting as terminal commands. */
public final class Escapes {
  /** Control characters, line separators and the marks that reorder text. */
  private static final String ACTIVE =
      "\\x7F-\\x9F\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069";

  private static final Pattern ACTIVE_IN_TEXT = Pattern.compile("[\\x00-\\x1F" + ACTIVE + "]");
  private static final Pattern ACTIVE_IN_JSON = Pattern.compile("[" + ACTIVE + "]");

  private Escapes() {}

  /** One line of plain text, with every control character spelled out as Java would. */
  public static String terminal(String text) {
    return spellOut(ACTIVE_IN_TEXT, text.replace('\t', ' '));
  }

  /** The same JSON, safe to print. Outside its strings, JSON has none of these characters. */
  static String json(String json) {
    return spellOut(ACTIVE_IN_JSON, json);
  }

  private static String spellOut(Pattern characters, String text) {
    return characters
        .matcher(text)
        .replaceAll(match -> "\\\\u%04X".formatted((int) match.group().charAt(0)));
  }
}

package dev.faultline.report;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps text from the checked project from acting as markup or as terminal commands. */
public final class Escapes {
  /** Control characters, line separators and the marks that reorder text. */
  private static final String ACTIVE =
      "\\x7F-\\x9F\\u061C\\u200E\\u200F\\u2028-\\u202E\\u2066-\\u2069";

  private static final Pattern ACTIVE_IN_TEXT = Pattern.compile("[\\x00-\\x1F" + ACTIVE + "]");
  private static final Pattern ACTIVE_IN_JSON = Pattern.compile("[" + ACTIVE + "]");
  private static final Pattern MARKDOWN =
      Pattern.compile("(@\\w[\\w/-]*|#\\d+)|[\\\\`*_\\[\\]<>|~&$#!]|:(?=\\S)|(?<=www)\\.");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Escapes() {}

  /** One line of plain text, with every control character spelled out as Java would. */
  public static String terminal(String text) {
    return spellOut(ACTIVE_IN_TEXT, text.replace('\t', ' '));
  }

  /** The same JSON, safe to print. Outside its strings, JSON has none of these characters. */
  static String json(String json) {
    return spellOut(ACTIVE_IN_JSON, json);
  }

  /** Inline Markdown. {@code @Retryable} and {@code #12} become code, lest they notify someone. */
  static String markdown(String text) {
    return MARKDOWN
        .matcher(terminal(text))
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    match.group(1) == null
                        ? "\\" + match.group()
                        : "<code>" + match.group().replace("_", "\\_") + "</code>"));
  }

  /** A Markdown code span, for use outside tables. */
  static String markdownCode(String text) {
    String fence = fence(text, 1);
    String padding = fence.length() > 1 ? " " : "";
    return fence + padding + terminal(text) + padding + fence;
  }

  /** A run of backticks that is longer than any in the text. */
  static String fence(String text, int least) {
    int longest =
        BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
    return "`".repeat(Math.max(least, longest + 1));
  }

  private static String spellOut(Pattern characters, String text) {
    return characters
        .matcher(text)
        .replaceAll(match -> "\\\\u%04X".formatted((int) match.group().charAt(0)));
  }
}

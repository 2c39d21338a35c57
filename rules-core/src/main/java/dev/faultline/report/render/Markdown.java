package dev.faultline.report.render;

import dev.faultline.report.Escapes;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes text from the checked project as Markdown, in which it cannot act as markup. */
final class Markdown {
  private static final Pattern MARKUP =
      Pattern.compile("(@\\w[\\w/-]*|#\\d+)|[\\\\`*_\\[\\]<>|~&$#!]|:(?=\\S)|(?<=www)\\.");
  private static final Pattern BACKTICKS = Pattern.compile("`+");

  private Markdown() {}

  /** Inline Markdown. {@code @Retryable} and {@code #12} become code, lest they notify someone. */
  static String text(String text) {
    return MARKUP
        .matcher(Escapes.terminal(text))
        .replaceAll(
            match ->
                Matcher.quoteReplacement(
                    match.group(1) == null
                        ? "\\" + match.group()
                        : "<code>" + match.group().replace("_", "\\_") + "</code>"));
  }

  /** A Markdown code span, for use outside tables. */
  static String code(String text) {
    String fence = fence(text, 1);
    String padding = fence.length() > 1 ? " " : "";
    return fence + padding + Escapes.terminal(text) + padding + fence;
  }

  /** A message or a description, in which a pair of backticks marks code. */
  static String prose(String text) {
    String[] parts = text.split("`", -1);
    if (parts.length % 2 == 0 || text.contains("``")) {
      return text(text);
    }
    return IntStream.range(0, parts.length)
        .mapToObj(i -> i % 2 == 0 ? text(parts[i]) : code(parts[i]))
        .collect(Collectors.joining());
  }

  static String fenced(String code, String language) {
    String fence = fence(code, 3);
    String body = code.lines().map(Escapes::terminal).collect(Collectors.joining("\n"));
    return fence + language + "\n" + body + "\n" + fence;
  }

  /** A run of backticks that is longer than any in the text. */
  private static String fence(String text, int least) {
    int longest =
        BACKTICKS.matcher(text).results().mapToInt(run -> run.group().length()).max().orElse(0);
    return "`".repeat(Math.max(least, longest + 1));
  }
}

package dev.faultline.report;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A suppression as it is written, and the lines that it covers.
 *
 * @param rules the rule ids, which may be wrong
 * @param reason empty if none is given
 */
record Directive(int line, List<String> rules, String reason, int firstLine, int lastLine) {
  private static final Pattern COMMENT =
      Pattern.compile(
          "[/*#!<\\s-]*+faultline ?: ?ignore(?![\\w-])(.*?)(?:\\*/|-->|$).*",
          Pattern.CASE_INSENSITIVE);
  private static final Pattern SEPARATOR = Pattern.compile("--|[\u2013\u2014]");
  private static final Pattern NAME = Pattern.compile("[^,:\\s]+");

  /** Reads one line of a comment. The result covers only its own line. */
  static Optional<Directive> inComment(String comment, int line) {
    Matcher matcher = COMMENT.matcher(comment);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    String[] parts = SEPARATOR.split(matcher.group(1), 2);
    List<String> rules = NAME.matcher(parts[0]).results().map(name -> name.group()).toList();
    String reason = parts.length > 1 ? parts[1].strip() : "";
    return Optional.of(new Directive(line, rules, reason, line, line));
  }

  Directive covering(int first, int last) {
    return new Directive(line, rules, reason, Math.min(firstLine, first), Math.max(lastLine, last));
  }

  boolean covers(int someLine) {
    return firstLine <= someLine && someLine <= lastLine;
  }
}

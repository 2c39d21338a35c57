package dev.faultline.report.suppression;

import dev.faultline.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A suppression as it is written, and the code that it covers.
 *
 * @param rules the rule ids, which may be wrong
 * @param reason empty if none is given
 * @param misplaced why it covers nothing where it stands, or null
 */
record Directive(
    int line, List<String> rules, String reason, Span covered, @Nullable String misplaced) {
  /** The column up to which a whole line reaches. */
  static final int LINE_END = Integer.MAX_VALUE;

  static final String ABOVE_DEAD_CODE = "it stands on code that is commented out";

  private static final Pattern TEXT =
      Pattern.compile(
          "\\s*+faultline ?: ?ignore(?![\\w-])(.*?)(?:\\*/|-->|$).*", Pattern.CASE_INSENSITIVE);
  private static final Pattern SEPARATOR = Pattern.compile("--|[\u2013\u2014]");
  private static final Pattern NAME = Pattern.compile("[^,:\\s]+");

  /**
   * Reads one line of a comment, after its one marker. Behind a second marker it would be part of
   * code that was commented out. The result covers only its own line.
   */
  static Optional<Directive> inComment(String text, int line) {
    Matcher matcher = TEXT.matcher(text);
    if (!matcher.matches()) {
      return Optional.empty();
    }
    String[] parts = SEPARATOR.split(matcher.group(1), 2);
    List<String> rules = NAME.matcher(parts[0]).results().map(name -> name.group()).toList();
    return Optional.of(onLine(line, rules, parts.length > 1 ? parts[1].strip() : ""));
  }

  static Directive onLine(int line, List<String> rules, String reason) {
    return new Directive(line, rules, reason, new Span(line, 1, line, LINE_END), null);
  }

  Directive covering(Span code) {
    return new Directive(line, rules, reason, code, misplaced);
  }

  Directive misplaced(String why) {
    return new Directive(line, rules, reason, covered, why);
  }

  boolean covers(int someLine, int column) {
    return (someLine > covered.line() || (someLine == covered.line() && column >= covered.column()))
        && (someLine < covered.endLine()
            || (someLine == covered.endLine() && column <= covered.endColumn()));
  }
}

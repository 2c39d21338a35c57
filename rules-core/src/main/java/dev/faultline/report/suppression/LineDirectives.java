package dev.faultline.report.suppression;

import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Finds the suppressions outside Java. A comment covers its line or, alone on it, the next setting.
 */
final class LineDirectives {
  private static final Pattern MARKER = Pattern.compile("(?<!\\S)(?:#|!|//|<!--)");
  private static final Pattern DEAD_SETTING =
      Pattern.compile("\\s*+[#!]\\s*+[a-z%][\\w.\\[\\]-]*+(?: ?= ?|: |:$)\\S*+\\s*+");

  private LineDirectives() {}

  static List<Directive> in(List<String> lines) {
    List<Directive> directives = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      boolean isComment = isBlankOrComment(line);
      int number = i + 1;
      MARKER
          .matcher(line)
          .results()
          // What follows the first marker of a comment line is commented out, its comment included.
          .limit(isComment ? 1 : Long.MAX_VALUE)
          .flatMap(marker -> Directive.inComment(line.substring(marker.end()), number).stream())
          .forEach(
              directive -> directives.add(isComment ? onNextSetting(directive, lines) : directive));
    }
    return directives;
  }

  private static Directive onNextSetting(Directive directive, List<String> lines) {
    int next = directive.line();
    for (; next < lines.size() && isBlankOrComment(lines.get(next)); next++) {
      if (DEAD_SETTING.matcher(lines.get(next)).matches()) {
        return directive.misplaced(Directive.ABOVE_DEAD_CODE);
      }
    }
    return directive.covering(new Span(directive.line(), 1, next + 1, Directive.LINE_END));
  }

  private static boolean isBlankOrComment(String line) {
    return line.isBlank() || MARKER.matcher(line.strip()).lookingAt();
  }
}

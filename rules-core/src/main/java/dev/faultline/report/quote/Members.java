package dev.faultline.report.quote;

import dev.faultline.report.quote.QuotedFile.Range;
import dev.faultline.source.Lexer;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;

/** The lines of each method and field of a Java file. It reads tokens, since no tree is at hand. */
final class Members {
  private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");

  private final NavigableMap<Integer, Range> byFirstLine = new TreeMap<>();

  Members(String source) {
    String text = String.join("\n", source.lines().toList());
    Lexer lexer = new Lexer(text);
    int line = 1;
    int counted = 0;
    int first = 0;
    int depth = 0;
    boolean isType = false;
    boolean afterKeyword = false;
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      for (; counted < lexer.start(); counted++) {
        line += text.charAt(counted) == '\n' ? 1 : 0;
      }
      if (kind == Lexer.COMMENT) {
        continue;
      }
      first = first == 0 ? line : first;
      isType |= afterKeyword && kind == Lexer.WORD;
      afterKeyword = depth == 0 && kind == Lexer.WORD && TYPE_KEYWORDS.contains(lexer.token());
      // A type's own braces are not counted, so its members start at depth 0.
      boolean typeBrace = depth == 0 && (kind == '}' || (kind == '{' && isType));
      if (!typeBrace) {
        depth += "({".indexOf(kind) >= 0 ? 1 : ")}".indexOf(kind) >= 0 ? -1 : 0;
      }
      if (typeBrace || (depth == 0 && (kind == ';' || kind == '}'))) {
        byFirstLine.put(first, new Range(first, line));
        first = 0;
        isType = false;
      }
    }
  }

  Range around(int line) {
    Map.Entry<Integer, Range> member = byFirstLine.floorEntry(line);
    return member != null && line <= member.getValue().last()
        ? member.getValue()
        : new Range(line, line);
  }
}

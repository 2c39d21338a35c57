package dev.faultline.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A Java file without its comments and blank lines. Every token keeps its column, so two files with
 * the same code differ, for the analysis, only in their line numbers.
 */
public final class Code {
  private final String written;
  private final StringBuilder text = new StringBuilder();
  private final List<Integer> lines = new ArrayList<>();
  private int offset;
  private int line = 1;
  private int lineStart;

  /** Where the current line starts in {@link #text}. */
  private int keptLineStart;

  Code(String written) {
    this.written = written;
    if (new JavaText(written).code().length() != written.length()) {
      // A Unicode escape can begin or end a comment, so nothing is left out.
      keep(0, written.length());
      return;
    }
    Lexer lexer = new Lexer(written);
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      if (kind != Lexer.COMMENT) {
        keep(lexer.start(), lexer.end());
      }
    }
  }

  public String text() {
    return text.toString();
  }

  /** How many lines of code stand before one of them. It is negative for any other line. */
  public int rankOf(int codeLine) {
    return Collections.binarySearch(lines, codeLine);
  }

  public int lineOf(int rank) {
    return lines.get(rank);
  }

  private void keep(int start, int end) {
    while (offset < start) {
      advance();
    }
    if (lines.isEmpty() || lines.get(lines.size() - 1) != line) {
      lines.add(line);
      keptLineStart = text.append('\n').length();
    }
    while (text.length() - keptLineStart < start - lineStart) {
      text.append(' ');
    }
    text.append(written, start, end);
    while (offset < end) {
      if (advance()) {
        lines.add(line);
        keptLineStart = text.length() - (end - offset);
      }
    }
  }

  /** Passes one character, and returns whether it ended a line. */
  private boolean advance() {
    char passed = written.charAt(offset++);
    boolean endsLine = passed == '\n' || (passed == '\r' && !written.startsWith("\n", offset));
    if (endsLine) {
      line++;
      lineStart = offset;
    }
    return endsLine;
  }
}

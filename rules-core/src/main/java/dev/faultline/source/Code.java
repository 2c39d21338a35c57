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
  private final StringBuilder gapWords = new StringBuilder();
  private final List<Integer> lines = new ArrayList<>();
  private int offset;
  private int line = 1;
  private int lineStart;

  /** Where the current line starts in {@link #text}. */
  private int keptLineStart;

  /**
   * Says whether to leave out the block of a brace, which has so many kept opening braces before
   * it.
   */
  public interface Gaps {
    boolean openAt(int offset, int braces);
  }

  public Code(String written) {
    this(written, (offset, braces) -> false, List.of());
  }

  /** Of each block that is left out, only which of the sought words it may hold is kept. */
  public Code(String written, Gaps gaps, List<String> soughtWords) {
    this.written = written;
    if (new JavaText(written).code().length() != written.length()) {
      // A Unicode escape can begin or end a comment, so nothing is left out.
      keep(0, written.length());
      return;
    }
    Lexer lexer = new Lexer(written);
    int braces = 0;
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      if (kind != Lexer.COMMENT) {
        keep(lexer.start(), lexer.end());
      }
      Block gap =
          kind == '{' && gaps.openAt(lexer.start(), braces++)
              ? Block.at(written, lexer.start())
              : null;
      if (gap != null) {
        gapWords.append(braces).append(soughtWords.stream().filter(gap::mayHold).toList());
        lexer.skipTo(gap.end() - 1);
      }
    }
  }

  String text() {
    return text.toString();
  }

  public long checksum() {
    return Checksums.of(text + "\n" + gapWords);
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

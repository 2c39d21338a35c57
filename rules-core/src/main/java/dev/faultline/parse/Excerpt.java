package dev.faultline.parse;

import com.github.javaparser.Position;
import dev.faultline.source.Block;
import dev.faultline.source.JavaText;
import dev.faultline.source.Span;
import dev.faultline.source.SyntaxException;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What JavaParser is given of a file, of one member or of one statement: no comments, imports or
 * spare blanks, {@link Shorthand} for names and strings, and {@code {}} for each {@link Inside}.
 */
final class Excerpt {
  final Shorthand shorthand = new Shorthand();
  private final JavaText file;
  private final Charset encoding;
  private char[] text = new char[32];
  private int length;

  /** For each character, the offsets in the file of the first and last that it stands for. */
  private int[] firsts = new int[text.length];

  private int[] lasts = new int[text.length];

  /** Where its lines after the first start. Only text blocks break lines. */
  private final List<Integer> lineStarts = new ArrayList<>();

  /** By the offset of the closing brace. */
  private final Map<Integer, Inside> insides = new HashMap<>(2);

  /**
   * What stands between a pair of braces: an excerpt for each member or statement, or else a block
   * that is left for later.
   */
  record Inside(List<Excerpt> excerpts, @Nullable Block deferred) {
    static final Inside NOTHING = new Inside(List.of(), null);
  }

  Excerpt(JavaText file, Charset encoding) {
    this.file = file;
    this.encoding = encoding;
  }

  String text() {
    return new String(text, 0, length);
  }

  void copy(int start, int end) {
    String code = file.code();
    for (int i = start; i < end; i++) {
      char c = code.charAt(i);
      if (c != '\r' || !code.startsWith("\n", i + 1)) {
        add(c == '\r' ? '\n' : c, i, i);
      }
    }
  }

  /** Adds text that the file does not have. */
  void insert(String inserted, int offset) {
    replace(inserted, offset, offset + 1);
  }

  /** Adds text in place of a stretch of the file. */
  void replace(String standIn, int start, int end) {
    for (int i = 0; i < standIn.length(); i++) {
      add(standIn.charAt(i), start, end - 1);
    }
  }

  void leaveOut(Inside inside, int closingBrace) {

    insides.put(closingBrace, inside);
  }

  /** What was left out before the brace at a position. */
  Inside insideBefore(Position closingBrace) {
    return insides.getOrDefault(lasts[index(closingBrace)], Inside.NOTHING);
  }

  Span span(Position first, Position last) {
    int start = firsts[index(first)];
    return file.span(start, Math.max(start, lasts[index(last)]));
  }

  SyntaxException errorAt(Position position) {
    int offset = lasts[index(position)];
    boolean garbled =
        file.code()
            .substring(Math.max(0, offset - 2), Math.min(file.code().length(), offset + 2))
            .contains("\uFFFD");
    return new SyntaxException(
        file.line(offset),
        garbled
            ? "The file is not in the encoding " + encoding + "."
            : "Syntax error at or after column " + file.span(offset, offset).column() + ".");
  }

  private int index(Position position) {
    int breaks = Math.min(position.line - 1, lineStarts.size());
    int lineStart = breaks > 0 ? lineStarts.get(breaks - 1) : 0;
    return Math.max(0, Math.min(lineStart + position.column, length) - 1);
  }

  private void add(char c, int first, int last) {
    if (length == text.length) {
      text = Arrays.copyOf(text, 4 * length);
      firsts = Arrays.copyOf(firsts, text.length);
      lasts = Arrays.copyOf(lasts, text.length);
    }
    firsts[length] = first;
    lasts[length] = last;
    text[length++] = c;
    if (c == '\n') {
      lineStarts.add(length);
    }
  }
}

package dev.faultline.advice.edits;

import java.util.Arrays;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Converts between a text's offsets and its lines and columns, which count from 1. */
public final class Lines {
  private static final Pattern BREAK = Pattern.compile("\r\n|\r|\n");

  private final String text;
  private final int[] starts;

  public Lines(String text) {
    this.text = text;
    this.starts =
        IntStream.concat(IntStream.of(0), BREAK.matcher(text).results().mapToInt(MatchResult::end))
            .toArray();
  }

  public int offset(int line, int column) {
    return starts[line - 1] + column - 1;
  }

  public int line(int offset) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  public int column(int offset) {
    return offset - start(offset) + 1;
  }

  /** The line around an offset, without its line break. */
  public Range around(int offset) {
    int end = offset;
    while (end < text.length() && text.charAt(end) != '\r' && text.charAt(end) != '\n') {
      end++;
    }
    return new Range(start(offset), end);
  }

  /** The line break that is in use at an offset. */
  public String lineBreak(int offset) {
    int line = Math.min(line(offset), starts.length - 1);
    return line == 0 ? "\n" : text.substring(around(starts[line - 1]).end(), starts[line]);
  }

  /** The blanks with which the line around an offset begins. */
  public String indent(int offset) {
    int start = start(offset);
    int end = start;
    while (end < text.length() && (text.charAt(end) == ' ' || text.charAt(end) == '\t')) {
      end++;
    }
    return text.substring(start, end);
  }

  public boolean beginsLine(int offset) {
    return start(offset) + indent(offset).length() == offset;
  }

  private int start(int offset) {
    return starts[line(offset) - 1];
  }
}

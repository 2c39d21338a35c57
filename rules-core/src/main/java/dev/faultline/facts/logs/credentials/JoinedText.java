package dev.faultline.facts.logs.credentials;

import dev.faultline.source.Span;
import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file's text without the seams between concatenated literals, and the way back to its lines. */
final class JoinedText {
  private static final Pattern SEAM = Pattern.compile("\"\\s*+\\+\\s*+\"");

  private final String written;
  private final String text;

  /** For each offset at which a seam was removed, how much has been removed up to there. */
  private final NavigableMap<Integer, Integer> removed;

  private int @Nullable [] lineStarts;

  private JoinedText(String written, String text, NavigableMap<Integer, Integer> removed) {
    this.written = written;
    this.text = text;
    this.removed = removed;
  }

  static JoinedText of(String written) {
    return new JoinedText(written, written, new TreeMap<>());
  }

  static JoinedText ofJava(String written) {
    StringBuilder text = new StringBuilder(written.length());
    NavigableMap<Integer, Integer> removed = new TreeMap<>();
    Matcher seam = SEAM.matcher(written);
    int copied = 0;
    while (seam.find()) {
      text.append(written, copied, seam.start());
      copied = seam.end();
      removed.put(text.length(), copied - text.length());
    }
    return new JoinedText(
        written, text.append(written, copied, written.length()).toString(), removed);
  }

  String text() {
    return text;
  }

  /** Where a stretch of {@link #text} is written. The end is exclusive. */
  Span span(int start, int end) {
    if (lineStarts == null) {
      IntStream afterBreaks =
          Pattern.compile("\\r\\n?|\\n").matcher(written).results().mapToInt(each -> each.end());
      lineStarts = IntStream.concat(IntStream.of(0), afterBreaks).toArray();
    }
    int first = offsetOf(start);
    int last = offsetOf(end - 1);
    int line = lineOf(first, lineStarts);
    int endLine = lineOf(last, lineStarts);
    return new Span(
        line, first - lineStarts[line - 1] + 1, endLine, last - lineStarts[endLine - 1] + 1);
  }

  /** Where a character of {@link #text} is written. */
  int offsetOf(int joinedOffset) {
    Map.Entry<Integer, Integer> seam = removed.floorEntry(joinedOffset);
    return joinedOffset + (seam == null ? 0 : seam.getValue());
  }

  private static int lineOf(int offset, int[] lineStarts) {
    int index = Arrays.binarySearch(lineStarts, offset);
    return index >= 0 ? index + 1 : -index - 1;
  }
}

package dev.faultline.source;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A Java file's text with its Unicode escapes translated, and the way back to lines and columns.
 */
public final class JavaText {
  private static final Pattern ESCAPE = Pattern.compile("\\\\\\\\|\\\\u+(\\p{XDigit}{4})");

  private final String written;
  private final String code;

  /** From each offset in the code on, how many characters the escapes before it have saved. */
  private final NavigableMap<Integer, Integer> saved = new TreeMap<>();

  private volatile int @Nullable [] lineStarts;

  public JavaText(String written) {
    this.written = written;
    this.code = written.contains("\\u") ? translate() : written;
  }

  public String code() {
    return code;
  }

  /** Tells this text from any other that it could be edited into. */
  public long checksum() {
    return Checksums.of(written);
  }

  /** The span between two offsets in the code, both inclusive. */
  public Span span(int first, int last) {
    int[] starts = lineStarts();
    int from = writtenOffset(first);
    int to = writtenOffset(last + 1) - 1;
    int line = lineOf(from, starts);
    int endLine = line < starts.length && to >= starts[line] ? lineOf(to, starts) : line;
    return new Span(line, from - starts[line - 1] + 1, endLine, to - starts[endLine - 1] + 1);
  }

  public int line(int offset) {
    return lineOf(writtenOffset(offset), lineStarts());
  }

  private int writtenOffset(int offset) {
    Map.Entry<Integer, Integer> before = saved.isEmpty() ? null : saved.floorEntry(offset);
    return before == null ? offset : offset + before.getValue();
  }

  private static int lineOf(int offset, int[] starts) {
    int found = Arrays.binarySearch(starts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      int count = 1;
      starts = new int[written.length() / 32 + 2];
      for (int i = 0; i < written.length(); i++) {
        char c = written.charAt(i);
        if (c == '\n' || (c == '\r' && !written.startsWith("\n", i + 1))) {
          starts = count == starts.length ? Arrays.copyOf(starts, 2 * count) : starts;
          starts[count++] = i + 1;
        }
      }
      starts = Arrays.copyOf(starts, count);
      lineStarts = starts;
    }
    return starts;
  }

  private String translate() {
    StringBuilder translated = new StringBuilder(written.length());
    int copied = 0;
    for (Matcher escape = ESCAPE.matcher(written); escape.find(); ) {
      if (escape.group(1) != null) {
        translated
            .append(written, copied, escape.start())
            .append((char) Integer.parseInt(escape.group(1), 16));
        copied = escape.end();
        saved.put(translated.length(), copied - translated.length());
      }
    }
    return translated.append(written, copied, written.length()).toString();
  }
}

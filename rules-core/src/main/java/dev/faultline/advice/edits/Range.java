package dev.faultline.advice.edits;

/** Offsets in a file's text. The end is exclusive. */
public record Range(int start, int end) {
  public static Range at(int offset) {
    return new Range(offset, offset);
  }

  public static Range between(Token before, Token after) {
    int start = before.end();
    int end = after.start();
    return new Range(start, end);
  }

  public boolean contains(Range other) {
    return start <= other.start && other.end <= end;
  }
}

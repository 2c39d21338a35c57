package dev.faultline.source.index;

import dev.faultline.source.JavaText;
import dev.faultline.source.Limits;
import dev.faultline.source.SyntaxException;

/** Checks that a file's brackets pair up, which shows most broken files without parsing them. */
final class Brackets {
  private final JavaText text;
  private final int[] open = new int[Limits.MAX_NESTING];
  private int depth;

  Brackets(JavaText text) {
    this.text = text;
  }

  void accept(char sign, int offset) {
    if (sign == '(' || sign == '[' || sign == '{') {
      if (depth == open.length) {
        throw new SyntaxException(
            text.line(offset),
            "Brackets nest more than " + Limits.MAX_NESTING + " deep, which is the limit.");
      }
      open[depth++] = offset;
    } else if (sign == ')' || sign == ']' || sign == '}') {
      if (depth == 0) {
        throw new SyntaxException(
            text.line(offset), "Syntax error: this '" + sign + "' closes nothing.");
      }
      if (text.code().charAt(open[depth - 1]) != (sign == ')' ? '(' : sign == ']' ? '[' : '{')) {
        throw unclosed();
      }
      depth--;
    }
  }

  void end() {
    if (depth > 0) {
      throw unclosed();
    }
  }

  private SyntaxException unclosed() {
    int offset = open[depth - 1];
    return new SyntaxException(
        text.line(offset),
        "Syntax error: this '" + text.code().charAt(offset) + "' is never closed.");
  }
}

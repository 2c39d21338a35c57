package dev.faultline.source;

/**
 * Splits Java text into words and single signs, and skips comments, literals and numbers. It is
 * many times quicker than the parser, and tells which files and which parts the parser must read.
 */
public final class Lexer {
  /** What {@link #next} returns for an identifier or keyword. */
  public static final char WORD = 'a';

  /** What {@link #next} returns for a comment. */
  public static final char COMMENT = '#';

  /** What {@link #next} returns for a number, a character, a string or a text block. */
  public static final char LITERAL = '0';

  /** What {@link #next} returns at the end. */
  public static final char END = 'z';

  private final String text;
  private int start;
  private int end;

  public Lexer(String text) {
    this(text, 0);
  }

  public Lexer(String text, int offset) {
    this.text = text;
    this.end = offset;
  }

  /** Moves to the next token, and returns its kind or, for a sign, the sign itself. */
  public char next() {
    int length = text.length();
    start = end;
    while (start < length && text.charAt(start) <= ' ') {
      start++;
    }
    if (start >= length) {
      end = length;
      return END;
    }
    char first = text.charAt(start);
    end = start + 1;
    if (isWordPart(first)) {
      while (end < length && isWordPart(text.charAt(end))) {
        end++;
      }
      return first >= '0' && first <= '9' ? LITERAL : WORD;
    }
    if (first == '"' || first == '\'') {
      skipQuoted(text.startsWith("\"\"\"", start) ? "\"\"\"" : first == '"' ? "\"" : "'");
      return LITERAL;
    }
    if (first == '/' && text.startsWith("/", end)) {
      while (end < length && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
        end++;
      }
      return COMMENT;
    }
    if (first == '/' && text.startsWith("*", end)) {
      int close = text.indexOf("*/", end + 1);
      end = close < 0 ? length : close + 2;
      return COMMENT;
    }
    return first;
  }

  public int start() {
    return start;
  }

  public int end() {
    return end;
  }

  public String token() {
    return text.substring(start, end);
  }

  /** The same as {@code token().hashCode()}, without making the string. */
  public int tokenHash() {
    int hash = 0;
    for (int i = start; i < end; i++) {
      hash = 31 * hash + text.charAt(i);
    }
    return hash;
  }

  public boolean is(String token) {
    return end - start == token.length() && text.startsWith(token, start);
  }

  /** Whether the token is one that can declare a type. */
  boolean isTypeKeyword() {
    return is("class") || is("enum") || is("record") || is("interface");
  }

  public void skipTo(int offset) {
    end = offset;
  }

  private void skipQuoted(String quote) {
    end = start + quote.length();
    while (end < text.length()
        && !text.startsWith(quote, end)
        && (quote.length() > 1 || text.charAt(end) != '\n')) {
      end += text.charAt(end) == '\\' ? 2 : 1;
    }
    end = Math.min(text.length(), end + quote.length());
  }

  private static boolean isWordPart(char c) {
    return c > 127
        || (c >= 'a' && c <= 'z')
        || (c >= 'A' && c <= 'Z')
        || (c >= '0' && c <= '9')
        || c == '_'
        || c == '$';
  }
}

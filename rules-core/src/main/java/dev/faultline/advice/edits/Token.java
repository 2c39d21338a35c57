package dev.faultline.advice.edits;

import dev.faultline.source.Lexer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A word, literal or sign of a Java file, linked to its neighbours. Comments are no tokens. */
public final class Token {
  private final char kind;
  private final String text;
  private final int start;
  private final @Nullable Token previous;
  private final @Nullable Token enclosing;
  private @Nullable Token next;
  private @Nullable Token partner;

  private Token(
      char kind, String text, int start, @Nullable Token previous, @Nullable Token enclosing) {
    this.kind = kind;
    this.text = text;
    this.start = start;
    this.previous = previous;
    this.enclosing = enclosing;
  }

  /** The tokens of a text, of which the last is an empty one at its end. */
  static List<Token> of(String text) {
    List<Token> tokens = new ArrayList<>();
    Lexer lexer = new Lexer(text);
    Token last = null;
    Token open = null;
    while (last == null || !last.isEnd()) {
      char kind = lexer.next();
      if (kind == Lexer.COMMENT) {
        continue;
      }
      Token opener = ")]}".indexOf(kind) >= 0 ? open : null;
      open = opener == null ? open : opener.enclosing;
      Token token = new Token(kind, lexer.token(), lexer.start(), last, open);
      if (opener != null) {
        opener.partner = token;
        token.partner = opener;
      }
      if (last != null) {
        last.next = token;
      }
      open = "([{".indexOf(kind) >= 0 ? token : open;
      tokens.add(token);
      last = token;
    }
    return tokens;
  }

  public String text() {
    return text;
  }

  public boolean is(String other) {
    return text.equals(other);
  }

  public boolean isEnd() {
    return kind == Lexer.END;
  }

  public int start() {
    return start;
  }

  public int end() {
    return start + text.length();
  }

  public Range range() {
    return new Range(start, end());
  }

  /** The first token stands before itself. */
  public Token previous() {
    return Objects.requireNonNullElse(previous, this);
  }

  /** The end follows itself. */
  public Token next() {
    return Objects.requireNonNullElse(next, this);
  }

  /** A bracket's other half; any other token is its own. */
  public Token partner() {
    return Objects.requireNonNullElse(partner, this);
  }

  /** The opening bracket of the innermost pair around it. */
  public @Nullable Token enclosing() {
    return enclosing;
  }

  /** The first token from here on with one of some texts, outside brackets; or else the end. */
  public Token find(String... texts) {
    Token token = this;
    while (!token.isEnd() && !List.of(texts).contains(token.text)) {
      token = (token.partner().start > token.start ? token.partner() : token).next();
    }
    return token;
  }

  /** The first token of the statement or declaration that it stands in, modifiers included. */
  public Token firstOfStatement() {
    Token token = this;
    while (token.previous != null
        && token.previous != enclosing
        && !token.previous.is(";")
        && !token.previous.is("}")) {
      token = token.previous.partner();
    }
    return token;
  }
}

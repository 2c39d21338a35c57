package dev.faultline.parse;

import dev.faultline.source.Lexer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;

/** Follows the tokens of a file whose brackets pair up, and tells what each bracket opens. */
final class BracketKinds {
  /** What lies between a pair of brackets. */
  enum Content {
    /** The members of a class or an interface, or a whole file. */
    MEMBERS,
    /** Those of an enum, a record or an annotation, which follow grammars of their own. */
    SPECIAL_MEMBERS,
    METHOD_BODY,
    LAMBDA_BODY,
    /** The statements of any other block that is told by the token before it. */
    STATEMENTS,
    CONSTRUCTOR_ARGUMENTS,
    SWITCH_SELECTOR,
    OTHER;

    boolean isMembers() {
      return this == MEMBERS || this == SPECIAL_MEMBERS;
    }

    boolean isBlock() {
      return this == METHOD_BODY || this == LAMBDA_BODY || this == STATEMENTS;
    }
  }

  /** After these, "record" was a variable's name. */
  private static final Set<String> AFTER_A_VARIABLE = Set.of("instanceof", "when");

  private final Deque<Level> outer = new ArrayDeque<>();
  private Level level;
  private char last = ';';
  private String lastWord = "";
  private char beforeLast = ';';

  /** What the last token closed, if it was a bracket. */
  private Content closed = Content.OTHER;

  /** What is known within one pair of brackets. */
  private static final class Level {
    final Content content;
    boolean inEnumConstants;

    // About the declaration or statement that is being read.
    String keyword = "";
    String declaredType = "";
    boolean assigns;
    boolean hasParameters;
    boolean creates;
    boolean inAnnotation;

    Level(Content content) {
      this.content = content;
    }

    void nextDeclaration() {
      keyword = "";
      declaredType = "";
      assigns = false;
      hasParameters = false;
      creates = false;
    }
  }

  BracketKinds(Content start) {
    level = new Level(start);
  }

  Content content() {
    return level.content;
  }

  int depth() {
    return outer.size();
  }

  /** Whether the last token may be the end of a member or a statement of the current level. */
  boolean isAfterPart() {
    return last == ';'
        || (last == '}'
            && (level.content.isMembers() ? !level.assigns : closed == Content.STATEMENTS));
  }

  void word(String word) {
    level.inAnnotation = last == '@' || (level.inAnnotation && last == '.');
    if (last == Lexer.WORD && level.declaredType.isEmpty() && !AFTER_A_VARIABLE.contains(word)) {
      level.declaredType = level.keyword;
    }
    level.keyword =
        switch (word) {
          case "class", "interface", "enum", "record" ->
              last == '.' ? "" : last == '@' ? "@" + word : word;
          default -> "";
        };
    level.creates |= word.equals("new") && (last != ':' || beforeLast != ':');
    lastWord = word;
    passed(Lexer.WORD, Content.OTHER);
  }

  /** Takes any token but a word. */
  void sign(char sign) {
    Content left = Content.OTHER;
    switch (sign) {
      case '(', '[', '{' -> open(sign);
      case ')', ']', '}' -> left = close(sign);
      case '=' -> level.assigns = true;
      case ';' -> {
        level.inEnumConstants = false;
        level.nextDeclaration();
      }
      default -> {}
    }
    passed(sign, left);
  }

  private void passed(char kind, Content left) {
    beforeLast = last;
    closed = left;
    last = kind;
  }

  private void open(char bracket) {
    Level inner = new Level(bracket == '{' ? inBraces() : inOtherBrackets(bracket));
    inner.inEnumConstants = bracket == '{' && level.declaredType.equals("enum");
    level.hasParameters |= bracket == '(' && !isAnnotationsName();
    // The type after "new" may hold square brackets and annotations.
    level.creates &= bracket == '[' || (bracket == '(' && isAnnotationsName());
    outer.push(level);
    level = inner;
  }

  private Content close(char bracket) {
    Content left = level.content;
    level = outer.pop();
    if (bracket == '}' && !level.assigns) {
      level.nextDeclaration();
    }
    return left;
  }

  private Content inOtherBrackets(char bracket) {
    if (isAfter("switch")) {
      return Content.SWITCH_SELECTOR;
    }
    return bracket == '(' && level.creates ? Content.CONSTRUCTOR_ARGUMENTS : Content.OTHER;
  }

  private Content inBraces() {
    if (!level.declaredType.isEmpty()) {
      boolean plain = level.declaredType.equals("class") || level.declaredType.equals("interface");
      return plain ? Content.MEMBERS : Content.SPECIAL_MEMBERS;
    } else if (closed == Content.CONSTRUCTOR_ARGUMENTS || level.inEnumConstants) {
      return Content.MEMBERS;
    } else if (last == '>' && beforeLast == '-') {
      return Content.LAMBDA_BODY;
    } else if ((last != ')' && last != Lexer.WORD)
        || closed == Content.SWITCH_SELECTOR
        || isAfter("default")) {
      return Content.OTHER;
    } else if (!level.content.isMembers() || isAfter("static")) {
      return Content.STATEMENTS;
    }
    return level.hasParameters && !level.assigns ? Content.METHOD_BODY : Content.OTHER;
  }

  private boolean isAnnotationsName() {
    return last == Lexer.WORD && level.inAnnotation;
  }

  private boolean isAfter(String word) {
    return last == Lexer.WORD && lastWord.equals(word);
  }
}

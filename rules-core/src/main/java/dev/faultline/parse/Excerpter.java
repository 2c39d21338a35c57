package dev.faultline.parse;

import dev.faultline.source.Block;
import dev.faultline.source.JavaText;
import dev.faultline.source.Lexer;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Cuts an {@link Excerpt} out of a file whose brackets pair up.
 *
 * <p>It defers method bodies, since most are never looked at. It also defers lambda bodies below
 * the first levels, since JavaParser's time doubles with each block that lies within an expression.
 */
final class Excerpter {
  /** The class that is put around a local enum, which JavaParser rejects on its own. */
  static final String ENUM_WRAPPER = "$LocalEnum";

  private static final int INLINE_LAMBDA_LEVELS = 2;

  private final String code;
  private final Lexer lexer;
  private final Excerpt excerpt;
  private final Deque<Level> levels = new ArrayDeque<>();
  private Level level;
  private char last = ';';
  private int lastEnd;
  private boolean afterArrow;
  private boolean afterCreation;

  /** After a decimal point, as in {@code 1.e3}, a word belongs to the number. */
  private boolean afterPoint;

  private int lambdaLevels;

  /** What is known within one pair of brackets. */
  private static final class Level {
    final boolean holdsMembers;
    boolean inEnumConstants;
    boolean isLambda;
    boolean isCreation;
    boolean isWrapped;

    // About the declaration or statement that is being read.
    String keyword = "";
    String declaredType = "";
    boolean assigns;
    boolean hasParameters;
    boolean creates;
    boolean inAnnotation;

    Level(boolean holdsMembers) {
      this.holdsMembers = holdsMembers;
    }

    void nextDeclaration() {
      keyword = "";
      declaredType = "";
      assigns = false;
      hasParameters = false;
      creates = false;
    }
  }

  private Excerpter(JavaText file, Pool pool, int start, boolean wholeFile) {
    code = file.code();
    lexer = new Lexer(code, start);
    excerpt = new Excerpt(file, pool);
    level = new Level(wholeFile);
  }

  static Excerpt ofFile(JavaText file, Pool pool) {
    return new Excerpter(file, pool, 0, true).cut(file.code().length());
  }

  /** The block as a constructor's body, which alone may call {@code super(...)}. */
  static Excerpt ofBlock(JavaText file, Pool pool, Block block) {
    Excerpter excerpter = new Excerpter(file, pool, block.start(), false);
    excerpter.excerpt.insert("A()", block.start());
    return excerpter.cut(block.end());
  }

  private Excerpt cut(int end) {
    for (char kind = lexer.next(); kind != Lexer.END && lexer.start() < end; kind = lexer.next()) {
      if (kind == Lexer.WORD && levels.isEmpty() && lexer.is("import")) {
        readImport();
      } else if (kind == '{' && isDeferrable() && defer()) {
        last = '}';
        afterArrow = false;
        if (!level.assigns) {
          level.nextDeclaration();
        }
      } else if (kind != Lexer.COMMENT) {
        accept(kind);
      }
    }
    return excerpt;
  }

  private void accept(char kind) {
    if (kind == Lexer.WORD && !level.holdsMembers && lexer.is("enum")) {
      excerpt.insert(" class " + ENUM_WRAPPER + "{", lexer.start());
    }
    if (lexer.start() > lastEnd
        && (isWordLike(kind) ? isWordLike(last) : isOperator(kind) && isOperator(last))) {
      excerpt.insert(" ", lexer.start());
    }
    copy(kind);
    boolean closedCreation = false;
    switch (kind) {
      case Lexer.WORD -> word();
      case '(', '[', '{' -> open(kind);
      case ')', ']', '}' -> closedCreation = close(kind);
      case '=' -> level.assigns = true;
      case ';' -> {
        level.inEnumConstants = false;
        level.nextDeclaration();
      }
      default -> {}
    }
    afterArrow = kind == '>' && last == '-' && lexer.start() == lastEnd;
    afterCreation = closedCreation;
    afterPoint = kind == '.' && last == Lexer.LITERAL && code.charAt(lastEnd - 1) != '"';
    last = kind;
    lastEnd = lexer.end();
  }

  private void copy(char kind) {
    int start = lexer.start();
    int end = lexer.end();
    String token = isWordLike(kind) ? lexer.token() : "";
    if (kind == Lexer.WORD && !afterPoint && Shorthand.isName(token)) {
      excerpt.replace(excerpt.shorthand.shorten(token), start, end);
    } else if (token.length() > 1 && token.startsWith("\"") && isPlainString(token)) {
      excerpt.replace(
          '"' + excerpt.shorthand.shorten(token.substring(1, token.length() - 1)) + '"',
          start,
          end);
    } else {
      excerpt.copy(start, end);
    }
  }

  /** Whether a string is closed, has no escapes and is no text block. */
  private static boolean isPlainString(String literal) {
    return literal.indexOf('"', 1) == literal.length() - 1 && literal.indexOf('\\') < 0;
  }

  private void word() {
    level.inAnnotation = last == '@' || (level.inAnnotation && last == '.');
    if (last == Lexer.WORD && level.declaredType.isEmpty()) {
      level.declaredType = level.keyword;
    }
    level.keyword = last == '.' ? "" : lexer.typeKeyword();
    level.creates |= last != ':' && lexer.is("new");
  }

  private void open(char bracket) {
    boolean typeBody =
        bracket == '{' && (!level.declaredType.isEmpty() || afterCreation || level.inEnumConstants);
    Level inner = new Level(typeBody);
    inner.inEnumConstants = typeBody && level.declaredType.equals("enum");
    inner.isWrapped = inner.inEnumConstants && !level.holdsMembers;
    inner.isLambda = bracket == '{' && (afterArrow || isMethodBody());
    inner.isCreation = bracket == '(' && level.creates;
    lambdaLevels += inner.isLambda ? 1 : 0;
    level.hasParameters |= bracket == '(' && !level.inAnnotation;
    level.creates = false;
    levels.push(level);
    level = inner;
  }

  /** Returns whether the bracket ends the arguments of a {@code new}. */
  private boolean close(char bracket) {
    Level inner = level;
    level = levels.pop();
    lambdaLevels -= inner.isLambda ? 1 : 0;
    if (inner.isWrapped) {
      excerpt.insert("}", lexer.start());
    }
    if (bracket == '}' && !level.assigns) {
      level.nextDeclaration();
    }
    return inner.isCreation;
  }

  private boolean isMethodBody() {
    return level.holdsMembers
        && level.hasParameters
        && !level.assigns
        && !level.inEnumConstants
        && level.declaredType.isEmpty()
        && (last == ')'
            || (last == Lexer.WORD && !code.startsWith("default", lastEnd - "default".length())));
  }

  private boolean isDeferrable() {
    return isMethodBody() || (afterArrow && lambdaLevels >= INLINE_LAMBDA_LEVELS);
  }

  /** Skips the block that opens here, unless it is small. */
  private boolean defer() {
    Block block = Block.at(code, lexer.start());
    if (block != null) {
      excerpt.defer(block);
      lexer.skipTo(block.end());
    }
    return block != null;
  }

  private void readImport() {
    StringBuilder name = new StringBuilder();
    boolean isStatic = false;
    char previous = ';';
    for (char kind = lexer.next(); kind != ';' && kind != Lexer.END; kind = lexer.next()) {
      if (lexer.is("static")) {
        isStatic = true;
      } else if (kind != Lexer.COMMENT) {
        // Only "module" can be followed by another word.
        name.append(kind == Lexer.WORD && previous == Lexer.WORD ? " " : "").append(lexer.token());
        previous = kind;
      }
    }
    (isStatic ? excerpt.staticImports : excerpt.imports).add(excerpt.pool.text(name.toString()));
  }

  private static boolean isWordLike(char kind) {
    return kind == Lexer.WORD || kind == Lexer.LITERAL;
  }

  private static boolean isOperator(char kind) {
    return !isWordLike(kind) && "(){}[];,".indexOf(kind) < 0;
  }
}

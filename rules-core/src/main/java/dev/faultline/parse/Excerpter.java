package dev.faultline.parse;

import dev.faultline.parse.BracketKinds.Content;
import dev.faultline.source.Block;
import dev.faultline.source.JavaText;
import dev.faultline.source.Lexer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a file, or one of its blocks, into {@link Excerpt}s: one for each member and statement.
 *
 * <p>Small excerpts recur, so {@link SyntaxTrees} parses few. They also hold no block within an
 * expression, with each of which JavaParser's time doubles. Method bodies are deferred, since most
 * are never looked at.
 */
final class Excerpter {
  /** The class that is put around a local enum, which JavaParser rejects on its own. */
  static final String ENUM_WRAPPER = "$LocalEnum";

  /** Statements stand in a constructor, which alone may call {@code super(...)}. */
  private static final String STATEMENT_WRAPPER = "A(){";

  final List<String> imports = new ArrayList<>();
  final List<String> staticImports = new ArrayList<>();
  private final JavaText file;
  private final Charset encoding;
  private final Pool pool;
  private final Lexer lexer;
  private final BracketKinds nesting;

  /** The depths at which the wrappers of local enums are open. */
  private final BitSet wrappedEnums = new BitSet();

  private char kind;
  private String word = "";
  private char last = ';';
  private int lastEnd;

  /** After a decimal point, as in {@code 1.e3}, a word belongs to the number. */
  private boolean afterPoint;

  /** Starts at the top of the file, or else in a block. */
  Excerpter(JavaText file, Charset encoding, Pool pool, @Nullable Block block) {
    this.file = file;
    this.encoding = encoding;
    this.pool = pool;
    this.lexer = new Lexer(file.code(), block == null ? 0 : block.start() + 1);
    this.nesting = new BracketKinds(block == null ? Content.MEMBERS : Content.METHOD_BODY);
    advance();
  }

  /** All that lies outside the bodies of the file's classes. */
  Excerpt file() {
    Excerpt excerpt = new Excerpt(file, encoding);
    while (kind != Lexer.END) {
      if (nesting.depth() == 0 && word.equals("import")) {
        readImport();
      } else {
        take(excerpt);
      }
    }
    return excerpt;
  }

  /** The members or the statements up to the brace that closes the current level. */
  List<Excerpt> parts() {
    List<Excerpt> parts = new ArrayList<>();
    boolean members = nesting.content().isMembers();
    while (kind != '}' && kind != Lexer.END) {
      if (members && kind == ';') {
        advance();
      } else {
        parts.add(members ? member() : statement());
      }
    }
    return parts;
  }

  private Excerpt member() {
    Excerpt excerpt = new Excerpt(file, encoding);
    int depth = nesting.depth();
    do {
      take(excerpt);
    } while (!mayEnd(depth));
    return excerpt;
  }

  /** It may hold a few statements, where tokens alone do not show the end of the first. */
  private Excerpt statement() {
    Excerpt excerpt = new Excerpt(file, encoding);
    excerpt.insert(STATEMENT_WRAPPER, lexer.start());
    int depth = nesting.depth();
    boolean hasDo = false;
    do {
      hasDo |= word.equals("do");
      take(excerpt);
    } while (!mayEnd(depth) || goesOn(hasDo));
    excerpt.insert("}", lastEnd - 1);
    return excerpt;
  }

  private boolean mayEnd(int depth) {
    return kind == Lexer.END
        || (nesting.depth() == depth && (kind == '}' || nesting.isAfterPart()));
  }

  private boolean goesOn(boolean hasDo) {
    return switch (word) {
      case "else", "catch", "finally" -> true;
      case "while" -> hasDo;
      default -> false;
    };
  }

  /** Adds the current token, and after a brace notes what is left out. */
  private void take(Excerpt excerpt) {
    char taken = kind;
    int start = lexer.start();
    if (word.equals("enum") && !nesting.content().isMembers()) {
      excerpt.insert(" class " + ENUM_WRAPPER + "{", start);
      wrappedEnums.set(nesting.depth());
    }
    copy(excerpt);
    if (taken == Lexer.WORD) {
      nesting.word(word);
    } else {
      nesting.sign(taken);
    }
    if (taken == '}' && wrappedEnums.get(nesting.depth())) {
      excerpt.insert("}", start);
      wrappedEnums.clear(nesting.depth());
    }
    Content opened = taken == '{' ? nesting.content() : Content.OTHER;
    Block deferred = opened == Content.METHOD_BODY ? Block.at(file.code(), start) : null;
    if (deferred != null) {
      lexer.skipTo(deferred.end() - 1);
    }
    advance();
    if (opened == Content.MEMBERS || opened.isBlock()) {
      Excerpt.Inside inside = new Excerpt.Inside(parts(), deferred);
      excerpt.leaveOut(inside, lexer.start());
    }
  }

  private void copy(Excerpt excerpt) {
    int start = lexer.start();
    int end = lexer.end();
    if (start > lastEnd
        && (isWordLike(kind) ? isWordLike(last) : isOperator(kind) && isOperator(last))) {
      excerpt.insert(" ", start);
    }
    String literal = kind == Lexer.LITERAL ? lexer.token() : "";
    if (kind == Lexer.WORD && !afterPoint && Shorthand.isName(word)) {
      excerpt.replace(excerpt.shorthand.shorten(word), start, end);
    } else if (isPlainString(literal)) {
      String content = pool.text(literal.substring(1, literal.length() - 1));
      excerpt.replace('"' + excerpt.shorthand.shorten(content) + '"', start, end);
    } else {
      excerpt.copy(start, end);
    }
    afterPoint = kind == '.' && last == Lexer.LITERAL && file.code().charAt(lastEnd - 1) != '"';
    last = kind;
    lastEnd = end;
  }

  private void advance() {
    do {
      kind = lexer.next();
    } while (kind == Lexer.COMMENT);
    word = kind == Lexer.WORD ? pool.text(lexer.token()) : "";
  }

  private void readImport() {
    StringBuilder name = new StringBuilder();
    boolean isStatic = false;
    char previous = ';';
    for (char next = lexer.next(); next != ';' && next != Lexer.END; next = lexer.next()) {
      if (lexer.is("static")) {
        isStatic = true;
      } else if (next != Lexer.COMMENT) {
        // Only "module" can be followed by another word.
        name.append(next == Lexer.WORD && previous == Lexer.WORD ? " " : "")
            .append(file.code(), lexer.start(), lexer.end());
        previous = next;
      }
    }
    (isStatic ? staticImports : imports).add(pool.text(name.toString()));
    advance();
  }

  /** Whether a literal is a string that is closed, has no escapes and is no text block. */
  private static boolean isPlainString(String literal) {
    return literal.length() > 1
        && literal.charAt(0) == '"'
        && literal.indexOf('"', 1) == literal.length() - 1
        && literal.indexOf('\\') < 0;
  }

  private static boolean isWordLike(char kind) {
    return kind == Lexer.WORD || kind == Lexer.LITERAL;
  }

  private static boolean isOperator(char kind) {
    return !isWordLike(kind) && "(){}[];,".indexOf(kind) < 0;
  }
}

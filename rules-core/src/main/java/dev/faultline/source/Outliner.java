package dev.faultline.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Scans one Java file for its {@link Outline}. */
final class Outliner {
  private static final Set<String> TYPE_KEYWORDS = Set.of("class", "interface", "enum", "record");

  private final Lexer lexer;
  private final MemberScan members = new MemberScan();
  private final List<String> types = new ArrayList<>();
  private final Set<String> words = new HashSet<>();

  /** For each open parenthesis, the name before it. */
  private final Deque<String> callees = new ArrayDeque<>();

  private String packageName = "";
  private String lastWord = "";
  private String lastClosed = "";
  private String instantiated = "";
  private char last = ';';
  private char beforeLast = ';';
  private int depth;
  private int angles;
  private boolean inSupertypes;
  private boolean afterNew;

  private Outliner(String code) {
    lexer = new Lexer(code);
  }

  /** Throws {@link SyntaxException} for a file that is plainly broken or past a limit. */
  static Outline scan(JavaText text) {
    Outliner outliner = new Outliner(text.code());
    Brackets brackets = new Brackets(text);
    for (char kind = outliner.lexer.next(); kind != Lexer.END; kind = outliner.lexer.next()) {
      if (kind != Lexer.COMMENT) {
        brackets.accept(kind, outliner.lexer.start());
        outliner.accept(kind);
      }
    }
    brackets.end();
    return new Outline(
        outliner.packageName, outliner.types, outliner.words, outliner.members.carriers());
  }

  private void accept(char kind) {
    if (kind != Lexer.WORD) {
      members.sign(kind);
    }
    switch (kind) {
      case Lexer.WORD -> word(lexer.token());
      case '<' -> angles++;
      case '>' -> angles--;
      case '(' -> open();
      case ')' -> lastClosed = callees.isEmpty() ? "" : callees.pop();
      case '{' -> {
        if (last == ')' && !lastClosed.isEmpty()) {
          words.add(Outline.inherited(lastClosed));
        }
        depth++;
        inSupertypes = false;
        afterNew = false;
      }
      case '}' -> depth--;
      case ';', '[' -> {
        inSupertypes = false;
        afterNew = false;
      }
      default -> {}
    }
    beforeLast = last;
    last = kind;
  }

  private void open() {
    if (afterNew || last == Lexer.WORD) {
      words.add(Outline.called(afterNew ? instantiated : lastWord));
    }
    callees.push(afterNew ? instantiated : "");
    afterNew = false;
  }

  private void word(String word) {
    if (depth == 0 && (word.equals("package") || word.equals("import"))) {
      header(word);
      return;
    }
    words.add(word);
    members.word(word);
    boolean referenced = last == ':' && beforeLast == ':';
    if (referenced) {
      words.add(Outline.called(word.equals("new") ? lastWord : word));
    } else if (word.equals("new")) {
      afterNew = true;
      angles = 0;
    } else if (afterNew && angles == 0) {
      instantiated = word;
    } else if (word.equals("extends") || word.equals("implements")) {
      inSupertypes = true;
    } else if (inSupertypes) {
      words.add(Outline.inherited(word));
    }
    if (depth == 0 && last == Lexer.WORD && TYPE_KEYWORDS.contains(lastWord)) {
      types.add(packageName.isEmpty() ? word : packageName + "." + word);
    }
    lastWord = word;
  }

  private void header(String keyword) {
    List<String> segments = new ArrayList<>();
    for (char kind = lexer.next(); kind != ';' && kind != Lexer.END; kind = lexer.next()) {
      if (kind == Lexer.WORD && !lexer.token().equals("static")) {
        segments.add(lexer.token());
        words.add(lexer.token());
        words.add(Outline.imported(String.join(".", segments)));
      }
    }
    if (keyword.equals("package")) {
      packageName = String.join(".", segments);
    }
  }
}

package dev.faultline.source.index;

import dev.faultline.source.JavaText;
import dev.faultline.source.Lexer;
import dev.faultline.source.SourceFile;
import dev.faultline.source.SyntaxException;
import dev.faultline.source.index.Lexicon.Form;
import dev.faultline.source.index.Lexicon.Word;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Scans one Java file for its {@link Outline}. */
public final class Outliner {
  private final String code;
  private final Lexer lexer;
  private final Lexicon lexicon;
  private final MemberScan members;
  private final List<String> types = new ArrayList<>();
  private final List<String> words = new ArrayList<>(256);

  /** For each open parenthesis, the type whose {@code new} it belongs to. */
  private final List<@Nullable Word> creations = new ArrayList<>();

  private final List<String> qualifier = new ArrayList<>();
  private String packageName = "";
  private Word lastWord;
  private Word instantiated;
  private @Nullable Word lastCreated;
  private char last = ';';
  private char beforeLast = ';';
  private int depth;
  private int angles;
  private boolean inSupertypes;
  private boolean afterNew;

  private Outliner(SourceFile file, String code, Lexicon lexicon) {
    this.members = new MemberScan(file);
    this.code = code;
    this.lexer = new Lexer(code);
    this.lexicon = lexicon;
    this.lastWord = lexicon.of(code, 0, 0);
    this.instantiated = lastWord;
  }

  /** Throws {@link SyntaxException} for a file that is plainly broken or past a limit. */
  public static Outline scan(SourceFile file, JavaText text, Lexicon lexicon) {
    Outliner outliner = new Outliner(file, text.code(), lexicon);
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
      case Lexer.WORD -> word(token());
      case Lexer.LITERAL -> literal();
      case '<' -> angles++;
      case '>' -> angles--;
      case '(' -> open();
      case ')' -> lastCreated = creations.isEmpty() ? null : creations.remove(creations.size() - 1);
      case '}' -> depth--;
      case '{', ';', '[' -> {
        if (kind == '{' && last == ')' && lastCreated != null) {
          lastCreated.note(Form.INHERITED, words);
        }
        depth += kind == '{' ? 1 : 0;
        inSupertypes = false;
        afterNew = false;
      }
      default -> {}
    }
    beforeLast = last;
    last = kind;
  }

  private void literal() {
    int end = lexer.end() - 1;
    boolean isKey = code.charAt(lexer.start()) == '"' && end > lexer.start() + 1;
    for (int i = lexer.start() + 1; isKey && i < end; i++) {
      isKey = Character.isLetterOrDigit(code.charAt(i)) || "_-.".indexOf(code.charAt(i)) >= 0;
    }
    if (isKey) {
      lexicon.of(code, lexer.start() + 1, end).note(Form.QUOTED, words);
    }
  }

  private void open() {
    if (afterNew || last == Lexer.WORD) {
      (afterNew ? instantiated : lastWord).note(Form.CALLED, words);
    }
    creations.add(afterNew ? instantiated : null);
    afterNew = false;
  }

  private void word(Word word) {
    String text = word.text;
    if (depth == 0 && (text.equals("package") || text.equals("import"))) {
      header(text.equals("package"));
      return;
    }
    word.note(Form.PLAIN, words);
    members.word(word);
    noteQualifiedName(text);
    if (last == ':' && beforeLast == ':') {
      (text.equals("new") ? lastWord : word).note(Form.CALLED, words);
    } else if (text.equals("new")) {
      afterNew = true;
      angles = 0;
    } else if (afterNew && angles == 0) {
      instantiated = word;
    } else if (text.equals("extends") || text.equals("implements")) {
      inSupertypes = true;
    } else if (inSupertypes) {
      word.note(Form.INHERITED, words);
    }
    if (depth == 0 && last == Lexer.WORD && lastWord.declaresType) {
      types.add(packageName.isEmpty() ? text : packageName + "." + text);
    }
    lastWord = word;
  }

  /** A qualified name in the code counts as an import from its package. */
  private void noteQualifiedName(String segment) {
    if (last != '.' || beforeLast != Lexer.WORD) {
      qualifier.clear();
    }
    if (!Character.isUpperCase(segment.charAt(0))) {
      qualifier.add(segment);
    } else if (!qualifier.isEmpty()) {
      notePackages(String.join(".", qualifier));
      qualifier.clear();
    }
  }

  private void header(boolean isPackage) {
    StringBuilder name = new StringBuilder(64);
    boolean isModule = false;
    char previous = ';';
    for (char kind = lexer.next(); kind != ';' && kind != Lexer.END; kind = lexer.next()) {
      if (kind == Lexer.COMMENT || lexer.is("static")) {
        continue;
      }
      if (kind == Lexer.WORD && previous == Lexer.WORD) { // Only "module" is followed by a word.
        isModule = true;
        name.setLength(0);
      }
      if (kind == Lexer.WORD) {
        Word segment = token();
        segment.note(Form.PLAIN, words);
        name.append(name.isEmpty() ? "" : ".").append(segment.text);
      }
      previous = kind;
    }
    String dotted = name.toString();
    List<String> packages = isModule ? JdkModules.packagesOf(dotted) : List.of(dotted);
    (packages.isEmpty() ? List.of("*") : packages).forEach(this::notePackages);
    packageName = isPackage ? dotted : packageName;
  }

  private void notePackages(String dotted) {
    for (int end = dotted.length(); end > 0; end = dotted.lastIndexOf('.', end - 1)) {
      lexicon.of(dotted, 0, end).note(Form.IMPORTED, words);
    }
  }

  private Word token() {
    return lexicon.of(code, lexer.start(), lexer.end());
  }
}

package dev.faultline.source.index;

import dev.faultline.source.JavaText;
import dev.faultline.source.Lexer;
import java.util.HashSet;
import java.util.Set;

/**
 * The package of a Java file, and those that it imports from or spells out. Each is cut at its
 * first capitalised segment, since a name does not show where the package ends and the class
 * begins.
 */
public record Packages(String own, Set<String> named) {
  public static Packages in(String text) {
    String code = new JavaText(text).code();
    Lexer lexer = new Lexer(code);
    String own = "";
    Set<String> named = new HashSet<>();
    int nameStart = 0;
    char last = ';';
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      if (kind == Lexer.WORD && last != '.') {
        nameStart = lexer.start();
        if (lexer.is("package")) {
          own = leadingPackage(code, lexer.end());
        } else if (lexer.is("import")) {
          named.add(leadingPackage(code, lexer.end()));
        }
      } else if (kind == Lexer.WORD
          && isCapital(code, lexer.start())
          && !isCapital(code, nameStart)) {
        named.add(leadingPackage(code, nameStart));
        nameStart = lexer.start();
      }
      last = kind == Lexer.COMMENT ? last : kind;
    }
    return new Packages(own, named);
  }

  private static String leadingPackage(String code, int start) {
    Lexer lexer = new Lexer(code, start);
    StringBuilder name = new StringBuilder();
    for (char kind = lexer.next();
        kind == '.'
            || kind == Lexer.COMMENT
            || (kind == Lexer.WORD && !isCapital(code, lexer.start()));
        kind = lexer.next()) {
      if (kind == Lexer.WORD && !lexer.is("static")) {
        name.append(code, lexer.start(), lexer.end()).append('.');
      }
    }
    return name.toString();
  }

  private static boolean isCapital(String code, int offset) {
    return Character.isUpperCase(code.charAt(offset));
  }
}

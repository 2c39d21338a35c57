package dev.faultline.report.quote;

import dev.faultline.ruleset.Model;
import dev.faultline.ruleset.Models;
import dev.faultline.source.Lexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the string literals of a Java file that a call is given, directly or through a variable.
 * Any parameter may be a secret's, and a library does not say which. So each such literal is hidden
 * unless its form, or the method that takes it, shows that it is something else.
 */
final class HandedLiterals {
  /** Addresses, paths, templates, media types, constants' names, sentences and mere signs. */
  private static final Pattern PLAIN_FORM =
      Pattern.compile(
          String.join(
              "|",
              ".{0,3}",
              "[^\\p{L}\\d]*+",
              "(?:[a-z][a-z:]*://|/(?:[a-z{]|$)|classpath:|\\$\\{).*",
              "(?:application|text|image|multipart)/.*",
              ".*(?:%[sd]\\b|\\{\\d?}|\\p{IsHan}).*",
              "GET|HEAD|POST|PUT|PATCH|DELETE|Bearer |Basic |(?i:utf-?8)",
              "(?i:select|insert|update|delete) .* .*",
              "\\S++ .*[.:=] ?"),
          Pattern.DOTALL);

  /** Long, unbroken, and of both cases with digits: no name or word looks so. */
  private static final Pattern RANDOM =
      Pattern.compile("(?=.*[a-z])(?=.*[A-Z])(?=(?:\\D*+\\d++\\D){3})[\\w+/=-]{12,200}");

  private static final Set<String> NO_CALLS =
      Set.of("if", "while", "for", "switch", "return", "catch", "try", "synchronized", "case");

  private final List<Token> tokens = new ArrayList<>();
  private final Map<String, Model> plainCalls = new HashMap<>();
  private final Set<String> handedVariables = new HashSet<>();
  private final BitSet hidden = new BitSet();

  private record Token(char kind, int start, String text) {}

  /** An open bracket. One that is no call's belongs to the argument that it stands in. */
  private static final class Bracket {
    private final String callee;
    private final boolean inHandedValue;
    private int argument;

    private Bracket(String callee, boolean inHandedValue) {
      this.callee = callee;
      this.inHandedValue = inHandedValue;
    }
  }

  private HandedLiterals(String source, Models models) {
    models
        .role("plain-arguments")
        .forEach(each -> plainCalls.put(each.signature().toString(), each));
    Lexer lexer = new Lexer(source);
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      if (kind != Lexer.COMMENT) {
        tokens.add(new Token(kind, lexer.start(), lexer.token()));
      }
    }
  }

  /** The offsets of the characters to hide. */
  static BitSet in(String source, Models models) {
    HandedLiterals literals = new HandedLiterals(source, models);
    literals.hideArguments();
    literals.hideVariables();
    return literals.hidden;
  }

  private void hideArguments() {
    Deque<Bracket> open = new ArrayDeque<>(List.of(new Bracket("", false)));
    for (int i = 0; i < tokens.size(); i++) {
      Bracket inner = open.getFirst();
      boolean handed = isHanded(inner);
      switch (kindAt(i)) {
        case '(' -> open.push(new Bracket(calleeBefore(i), handed));
        case '{' -> open.push(new Bracket("", handed && kindAt(i - 1) == ']'));
        case ')', '}' -> {
          if (open.size() > 1) {
            open.pop();
          }
        }
        case ',' -> inner.argument++;
        case Lexer.WORD -> {
          if (kindAt(i + 1) != '(' && isHandedOn(i, handed)) {
            handedVariables.add(textAt(i));
          }
        }
        case Lexer.LITERAL -> {
          if (isHandedOn(i, handed) || RANDOM.matcher(contentAt(i)).matches()) {
            hide(i);
          }
        }
        default -> {}
      }
    }
  }

  /** The literals in the value of each variable that a call is given. */
  private void hideVariables() {
    boolean inValue = false;
    int depth = 0;
    for (int i = 0; i < tokens.size(); i++) {
      char kind = kindAt(i);
      depth += kind == '(' ? 1 : kind == ')' ? -1 : 0;
      if (kind == '=' && kindAt(i + 1) != '=' && handedVariables.contains(textAt(i - 1))) {
        inValue = true;
        depth = 0;
      } else if (kind == ';' || depth < 0) {
        inValue = false;
      } else if (inValue && depth == 0 && kind == Lexer.LITERAL) {
        hide(i);
      }
    }
  }

  private boolean isHanded(Bracket bracket) {
    if (bracket.callee.isEmpty()) {
      return bracket.inHandedValue;
    }
    Model plain = plainCalls.get(bracket.callee);
    if (plain != null) {
      return (plain.flag("first") && bracket.argument > 0)
          || (plain.flag("passes") && bracket.inHandedValue);
    }
    return !bracket.callee.equals("@") && !bracket.callee.endsWith("Exception");
  }

  /** A method's or class's name, "@" for an annotation, or nothing. */
  private String calleeBefore(int bracket) {
    int name = bracket - 1;
    if (kindAt(name) == '>' && kindAt(name - 1) != '-') {
      return "<>";
    }
    if (kindAt(name) != Lexer.WORD || NO_CALLS.contains(textAt(name))) {
      return "";
    }
    int start = name;
    while (kindAt(start - 1) == '.' && kindAt(start - 2) == Lexer.WORD) {
      start -= 2;
    }
    return kindAt(start - 1) == '@' ? "@" : textAt(name);
  }

  private boolean isPlainCall(int name) {
    Model plain = plainCalls.get(textAt(name));
    return plain != null && !plain.flag("passes");
  }

  /** Whether a literal or a variable gets to a call, itself or as the result of a method on it. */
  private boolean isHandedOn(int index, boolean inArgument) {
    return kindAt(index + 1) == '.'
        ? isMadeRaw(index) || (inArgument && !isPlainCall(index + 2))
        : inArgument;
  }

  /**
   * Whether a text is turned into the bytes or characters that keys and passwords are passed as.
   */
  private boolean isMadeRaw(int index) {
    return textAt(index + 2).equals("getBytes") || textAt(index + 2).equals("toCharArray");
  }

  private void hide(int index) {
    String content = contentAt(index);
    if (!PLAIN_FORM.matcher(content.strip()).matches() && !leadsIn(index)) {
      Token literal = tokens.get(index);
      int start = literal.start() + (literal.text().length() - content.length()) / 2;
      hidden.set(start, start + content.length());
    }
  }

  /** Whether it is the wording before a value, as in {@code "order " + id}. */
  private boolean leadsIn(int index) {
    String content = contentAt(index);
    return kindAt(index + 1) == '+'
        && kindAt(index + 2) != Lexer.LITERAL
        && " =:/_-".indexOf(content.charAt(content.length() - 1)) >= 0;
  }

  /** What stands between a string's quotes; nothing for any other token. */
  private String contentAt(int index) {
    String text = textAt(index);
    int quotes = text.length() > 5 && text.startsWith("\"\"\"") ? 3 : 1;
    return text.length() > 1 && text.startsWith("\"")
        ? text.substring(quotes, text.length() - quotes)
        : "";
  }

  private String textAt(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).text() : "";
  }

  private char kindAt(int index) {
    return index >= 0 && index < tokens.size() ? tokens.get(index).kind() : Lexer.END;
  }
}

package dev.faultline.report;

import dev.faultline.source.Lexer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the suppressions in Java text, and the statement or declaration that each belongs to. It
 * works on tokens, so a file need not be parsed for its suppressions alone.
 */
final class JavaDirectives {
  private static final Set<String> CONTROL =
      Set.of("if", "else", "for", "while", "do", "try", "catch", "finally", "switch", "case");
  private static final Set<String> EXPRESSION = Set.of("=", "return", "throw");
  private static final Set<String> BEFORE_ARRAY = Set.of("(", ",", "=");
  private static final Pattern ANNOTATION_VALUE =
      Pattern.compile("\"faultline: ?([^\"]*)\"", Pattern.CASE_INSENSITIVE);

  private final String text;
  private final Lexer lexer;
  private final List<Attached> found = new ArrayList<>();
  private final Deque<Statement> enclosing = new ArrayDeque<>();
  private Statement current = new Statement();
  private Statement previous = current;
  private String lastToken = "";
  private int lastTokenLine;
  private int line = 1;
  private int counted;
  private boolean inSuppressWarnings;

  private record Attached(Directive directive, Statement statement) {}

  /** A statement, a declaration with its body, or the head of a loop or branch without its body. */
  private static final class Statement {
    int firstLine;
    int lastLine;
    int brackets;
    boolean control;
    boolean expression;
  }

  private JavaDirectives(String text) {
    this.text = text;
    lexer = new Lexer(text);
  }

  static List<Directive> in(String text) {
    return new JavaDirectives(String.join("\n", text.lines().toList())).scan();
  }

  private List<Directive> scan() {
    for (char kind = lexer.next(); kind != Lexer.END; kind = lexer.next()) {
      for (; counted < lexer.start(); counted++) {
        line += text.charAt(counted) == '\n' ? 1 : 0;
      }
      if (kind == Lexer.COMMENT) {
        comment(lexer.token());
      } else {
        annotation(lexer.token());
        code(lexer.token());
        lastToken = lexer.token();
        lastTokenLine = line;
      }
    }
    return found.stream().map(JavaDirectives::widen).toList();
  }

  private static Directive widen(Attached attached) {
    Statement statement = attached.statement();
    return statement.firstLine == 0
        ? attached.directive()
        : attached.directive().covering(statement.firstLine, statement.lastLine);
  }

  private void comment(String comment) {
    boolean trails = line == lastTokenLine && current.firstLine == 0;
    Statement owner = trails ? previous : current;
    List<String> lines = comment.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      Directive.inComment(lines.get(i), line + i)
          .ifPresent(directive -> found.add(new Attached(directive, owner)));
    }
  }

  private void annotation(String token) {
    if (token.equals("(") || token.equals(")")) {
      inSuppressWarnings = token.equals("(") && lastToken.equals("SuppressWarnings");
    } else if (inSuppressWarnings) {
      Matcher value = ANNOTATION_VALUE.matcher(token);
      if (value.matches()) {
        List<String> rules = List.of(value.group(1).strip());
        found.add(
            new Attached(new Directive(line, rules, "@SuppressWarnings", line, line), current));
      }
    }
  }

  private void code(String token) {
    if (current.firstLine == 0) {
      current.firstLine = line;
    }
    current.lastLine = line;
    switch (token) {
      case "(" -> {
        current.control |= lastToken.equals("synchronized");
        current.brackets++;
      }
      case ")" -> current.brackets = Math.max(0, current.brackets - 1);
      case "{" -> openBrace();
      case "}" -> closeBrace();
      case ";" -> {
        if (current.brackets == 0) {
          next();
        }
      }
      default -> {
        current.control |= current.brackets == 0 && !current.expression && CONTROL.contains(token);
        current.expression |= current.brackets == 0 && EXPRESSION.contains(token);
      }
    }
  }

  private void openBrace() {
    if (BEFORE_ARRAY.contains(lastToken)) {
      current.brackets++;
    } else {
      enclosing.push(current);
      next();
    }
  }

  private void closeBrace() {
    if (current.brackets > 0) {
      current.brackets--;
      return;
    }
    Statement owner = enclosing.poll();
    if (owner == null || (owner.control && owner.brackets == 0)) {
      next();
      return;
    }
    owner.lastLine = line;
    current = owner;
    // After a lambda or an anonymous class the statement goes on.
    if (owner.brackets == 0 && !owner.expression) {
      next();
    }
  }

  private void next() {
    previous = current;
    current = new Statement();
  }
}

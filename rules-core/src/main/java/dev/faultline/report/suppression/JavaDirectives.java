package dev.faultline.report.suppression;

import dev.faultline.source.Lexer;
import dev.faultline.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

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

  private static final Pattern MARKER = Pattern.compile("^(?://|/\\*|\\s*+\\*(?!/))");

  /** A line of a comment that is surely no prose. */
  private static final Pattern DEAD_CODE =
      Pattern.compile(
          "\\s*+(?:.*(?:\\w\\(.*\\);|\\{)|[\\w.<>\\[\\], ]+ = .*;|[})]+;?)\\s*+(?://.*|\\*/)?");

  private final String text;
  private final Lexer lexer;
  private final List<Attached> found = new ArrayList<>();
  private final Deque<Statement> enclosing = new ArrayDeque<>();
  private Statement current = new Statement();
  private Statement previous = current;
  private String lastToken = "";
  private int lastTokenLine;
  private int line = 1;
  private int lineStart;
  private int counted;
  private boolean inSuppressWarnings;
  private int annotatedAtDepth;

  /** {@code trails} is whether it comes after its statement, whose whole line it then covers. */
  private record Attached(Directive directive, Statement statement, boolean trails) {}

  /** A statement, a declaration with its body, or the head of a loop or branch without its body. */
  private static final class Statement {
    int firstLine;
    int firstColumn;
    int lastLine;
    int lastColumn;
    int brackets;
    boolean control;
    boolean expression;

    /** Whether it declares an enum whose constants have not ended yet. */
    boolean listsConstants;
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
        if (text.charAt(counted) == '\n') {
          line++;
          lineStart = counted + 1;
        }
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
    Directive directive = attached.directive();
    Statement code = attached.statement();
    if (code.firstLine == 0) {
      return directive;
    }
    if (attached.trails()) {
      return directive.covering(
          new Span(
              code.firstLine, 1, Math.max(code.lastLine, directive.line()), Directive.LINE_END));
    }
    // A body that shares its head's line can carry no comment of its own.
    int end = code.control ? Directive.LINE_END : code.lastColumn;
    return directive.covering(new Span(code.firstLine, code.firstColumn, code.lastLine, end));
  }

  private void comment(String comment) {
    boolean trails = line == lastTokenLine && endsItsLine();
    Statement owner = trails && current.firstLine == 0 ? previous : current;
    boolean isJavadoc = comment.startsWith("/**") || comment.startsWith("///");
    List<String> lines =
        (isJavadoc ? " *" + comment.substring(3) : comment)
            .lines()
            .map(each -> MARKER.matcher(each).replaceFirst(""))
            .toList();
    List<Directive> directives =
        IntStream.range(0, lines.size())
            .boxed()
            .flatMap(i -> Directive.inComment(lines.get(i), line + i).stream())
            .toList();
    boolean isDeadCode =
        !isJavadoc
            && lines.stream()
                .anyMatch(
                    each ->
                        Directive.inComment(each, line).isEmpty()
                            && DEAD_CODE.matcher(each).matches());
    if (isDeadCode && !trails && current.firstLine == 0) {
      found.replaceAll(
          each ->
              each.statement().equals(current)
                  ? new Attached(
                      each.directive().misplaced(Directive.ABOVE_DEAD_CODE), current, false)
                  : each);
    }
    for (Directive directive : isDeadCode ? List.<Directive>of() : directives) {
      found.add(
          new Attached(
              isJavadoc
                  ? directive.misplaced("it stands in Javadoc. Move it to a // comment")
                  : directive,
              owner,
              trails));
    }
  }

  private boolean endsItsLine() {
    Lexer rest = new Lexer(text, lexer.end());
    char next = rest.next();
    return next == Lexer.END
        || next == Lexer.COMMENT
        || next == '}'
        || text.substring(lexer.start(), rest.start()).contains("\n");
  }

  private void annotation(String token) {
    if (token.equals("(") || token.equals(")")) {
      inSuppressWarnings = token.equals("(") && lastToken.equals("SuppressWarnings");
      annotatedAtDepth = current.brackets;
    } else if (inSuppressWarnings) {
      Matcher value = ANNOTATION_VALUE.matcher(token);
      if (value.matches()) {
        Directive directive =
            Directive.onLine(line, List.of(value.group(1).strip()), "@SuppressWarnings");
        boolean onParameter = annotatedAtDepth > 0 && !current.control;
        found.add(
            new Attached(
                onParameter
                    ? directive.misplaced(
                        "it stands on a parameter. Move it to the statement or method")
                    : directive,
                current,
                false));
      }
    }
  }

  private void code(String token) {
    if (current.firstLine == 0) {
      current.firstLine = line;
      current.firstColumn = column();
    }
    extend(current);
    switch (token) {
      case "(" -> {
        current.control |= lastToken.equals("synchronized");
        current.brackets++;
      }
      case ")" -> current.brackets = Math.max(0, current.brackets - 1);
      case "{" -> openBrace();
      case "}" -> closeBrace();
      case ";", "," -> separator(token.equals(";"));
      case "enum" -> current.listsConstants = true;
      default -> {
        current.control |= current.brackets == 0 && !current.expression && CONTROL.contains(token);
        current.expression |= current.brackets == 0 && EXPRESSION.contains(token);
      }
    }
  }

  private void separator(boolean isSemicolon) {
    Statement outer = enclosing.peek();
    if (current.brackets == 0 && (isSemicolon || (outer != null && outer.listsConstants))) {
      next();
      if (outer != null && isSemicolon) {
        outer.listsConstants = false;
      }
    }
  }

  private void extend(Statement statement) {
    statement.lastLine = line;
    statement.lastColumn = column();
  }

  private int column() {
    return lexer.start() - lineStart + 1;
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
    extend(owner);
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

package dev.faultline.advice.edits;

import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Span;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A file as it is written. The parsed model drops brackets and layout; this finds them again. */
public final class SourceText {
  private static final int LONGEST_QUOTE = 60;

  private final SourceFile file;
  private final String text;
  private final Lines lines;
  private final NavigableMap<Integer, Token> tokens = new TreeMap<>();
  private final Map<String, List<Token>> byText;

  SourceText(SourceFile file, String text) {
    this.file = file;
    this.text = text;
    this.lines = new Lines(text);
    List<Token> all = Token.of(file.isJava() ? text : "");
    all.forEach(token -> tokens.put(token.start(), token));
    byText = all.stream().collect(Collectors.groupingBy(Token::text));
  }

  public SourceFile file() {
    return file;
  }

  public Lines lines() {
    return lines;
  }

  public String text(Range range) {
    return text.substring(range.start(), range.end());
  }

  /** Where a word stands in the code. */
  List<Token> occurrences(String word) {
    return byText.getOrDefault(word, List.of());
  }

  public Token first(Span span) {
    return tokenAt(lines.offset(span.line(), span.column()));
  }

  public Token last(Span span) {
    return tokenAt(lines.offset(span.endLine(), span.endColumn()));
  }

  /** The first token of an expression or statement. A call's own span starts at its name. */
  public Token first(Node node) {
    Token first = first(node.span());
    if (!node.is(Kind.CALL)) {
      return first;
    }
    Token start = first(node.child(0));
    // A receiver in brackets lies deeper than the call's name.
    while (start.enclosing() != first.enclosing()) {
      start = Objects.requireNonNull(start.enclosing());
    }
    return start;
  }

  Range range(Span span) {
    return new Range(
        lines.offset(span.line(), span.column()),
        lines.offset(span.endLine(), span.endColumn()) + 1);
  }

  /** The place of a stretch that is not empty. */
  Place place(Range range) {
    int last = range.end() - 1;
    return new Place(
        file,
        new Span(
            lines.line(range.start()),
            lines.column(range.start()),
            lines.line(last),
            lines.column(last)),
        "");
  }

  public Range range(Node node) {
    return new Range(first(node).start(), last(node.span()).end());
  }

  /** An expression on one line, without its comments. */
  public String code(Node node) {
    return oneLine(range(node), Token::text);
  }

  /** The same for a message: short, and without its strings, which could be secret. */
  public String quote(Node node) {
    String quote =
        oneLine(range(node), token -> token.text().startsWith("\"") ? "\"...\"" : token.text());
    return quote.length() <= LONGEST_QUOTE || !node.is(Kind.CALL) ? quote : node.text() + "(...)";
  }

  private String oneLine(Range range, Function<Token, String> spelling) {
    StringBuilder line = new StringBuilder();
    for (Token token : tokensIn(range)) {
      boolean spaced = token.start() > Math.max(range.start(), token.previous().end());
      line.append(spaced && !token.is(".") ? " " : "");
      line.append(spelling.apply(token));
    }
    return line.toString();
  }

  public List<Token> tokensIn(Range range) {
    return List.copyOf(tokens.subMap(range.start(), range.end()).values());
  }

  /** The comments between the tokens of a stretch, each with the blanks around it. */
  List<String> commentsIn(Range range) {
    return tokensIn(range).stream()
        .filter(token -> token.start() > range.start())
        .map(token -> text.substring(token.previous().end(), token.start()))
        .filter(gap -> !gap.isBlank())
        .toList();
  }

  /** The end of the line if only blanks or a line comment follow an offset, else the offset. */
  int afterTrailingComment(int offset) {
    int end = lines.around(offset).end();
    String rest = text.substring(offset, end).strip();
    return rest.isEmpty() || rest.startsWith("//") ? end : offset;
  }

  /**
   * The statement of a node that stands directly in a block, with its semicolon. It is null where
   * no statement can go beside it, as in a loop's header or an {@code if} without braces.
   */
  public @Nullable Range statement(Node node) {
    Node block = node.parent();
    if (block == null || !block.is(Kind.BLOCK)) {
      return null;
    }
    Token first = node.is(Kind.VARIABLE) ? first(node).firstOfStatement() : first(node);
    Token last = last(node.span());
    last = last.is(";") || (last.is("}") && !last.next().is(";")) ? last : last.next();
    Token bracket = first.enclosing();
    boolean follows =
        List.of("{", ";", "}").contains(first.previous().text())
            || (first.previous().is(":") && !node.is(Kind.VARIABLE));
    boolean alone = !node.is(Kind.VARIABLE) || isOnlyDeclarator(node, block, first);
    return bracket != null && bracket.is("{") && follows && alone && !last.is(",")
        ? new Range(first.start(), last.end())
        : null;
  }

  /** Whether an imported name is used in a stretch and nowhere else, not even in a comment. */
  boolean isOnlyIn(String name, Range range) {
    long uses =
        occurrences(name).stream().filter(each -> range.contains(Range.at(each.start()))).count();
    return uses > 0
        && Pattern.compile("\\b" + Pattern.quote(name) + "\\b").matcher(text).results().count()
            == uses + 1;
  }

  private boolean isOnlyDeclarator(Node variable, Node block, Token first) {
    int index = block.children().indexOf(variable);
    return index == 0 || last(block.child(index - 1).span()).start() < first.start();
  }

  Token tokenAt(int offset) {
    return Objects.requireNonNullElse(tokens.floorEntry(offset), tokens.firstEntry()).getValue();
  }
}

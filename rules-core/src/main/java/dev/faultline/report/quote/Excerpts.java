package dev.faultline.report.quote;

import dev.faultline.ruleset.Models;
import dev.faultline.source.Lexer;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Quotes the sources of one check, with credentials hidden. */
public final class Excerpts {
  private static final Pattern MEMBER_AT_END =
      Pattern.compile("\\b[A-Z]\\w*+[.#]([a-z]++(?:[A-Z][a-z]++|V\\d)++)$");
  private static final int HASHED_LINES = 8;

  private final Sources sources;
  private final Redaction redaction;
  private final Map<SourceFile, QuotedFile> files = new HashMap<>();

  public Excerpts(Sources sources, Models models) {
    this.sources = sources;
    this.redaction = new Redaction(models);
  }

  /** A place, shortened to its first line. */
  public Location locate(Place place) {
    QuotedFile file = file(place.file());
    Span span = place.span();
    int line = Math.max(1, span.line());
    int column = Math.max(1, span.column());
    int lineEnd = file.lengthOf(line);
    int last = span.endLine() == line ? Math.min(span.endColumn(), lineEnd) : lineEnd;
    return new Location(file, line, column, Math.max(column, last) + 1);
  }

  /** How the code at a place begins, whatever its layout. Baselines store its hash. */
  public String code(Place place) {
    Span span = place.span();
    int last = span.line() + (place.file().isJava() ? HASHED_LINES : 0);
    String text = String.join("\n", file(place.file()).linesAlone(Math.max(1, span.line()), last));
    int start = Math.min(text.length(), Math.max(0, span.column() - 1));
    Lexer lexer = new Lexer(text.substring(start));
    StringBuilder code = new StringBuilder();
    for (char kind = lexer.next();
        kind != Lexer.END && kind != ';' && kind != '{';
        kind = lexer.next()) {
      if (kind != Lexer.COMMENT) {
        code.append(lexer.token());
      }
    }
    return code.toString();
  }

  /** Text that may quote the sources, with a star for each character of a credential. */
  public String redact(String text) {
    return redaction.of(text);
  }

  /** The same for a message, which may end in a method's name that is as long as a key. */
  public String message(String text) {
    Matcher member = MEMBER_AT_END.matcher(text);
    return member.find()
        ? redact(text.substring(0, member.start(1))) + member.group(1)
        : redact(text);
  }

  QuotedFile file(SourceFile file) {
    return files.computeIfAbsent(
        file, key -> new QuotedFile(file.path(), file.isJava(), sources.text(file), redaction));
  }
}

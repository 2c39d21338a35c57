package dev.faultline.report;

import dev.faultline.facts.logs.CredentialRedactor;
import dev.faultline.ruleset.Models;
import dev.faultline.source.Lexer;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import dev.faultline.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The only way from source text into a report. Credentials are hidden here. */
final class Excerpts {
  private static final Pattern STARS = Pattern.compile("\\*++");
  private static final int LINES_BEFORE = 2;
  private static final int LINES_AFTER = 3;
  private static final int LONGEST_LINE = 300;
  private static final int HASHED_LINES = 8;

  /** More than is shown, so that a credential across the cut is still recognised. */
  private static final int LONGEST_EXAMINED = 8_000;

  private final Sources sources;
  private final Models models;
  private final Map<SourceFile, String> texts = new HashMap<>();
  private final Map<SourceFile, List<String>> files = new HashMap<>();
  private final Map<SourceFile, List<String>> redactedFiles = new HashMap<>();
  private final Map<String, String> redacted = new HashMap<>();
  private @Nullable CredentialRedactor redactor;

  Excerpts(Sources sources, Models models) {
    this.sources = sources;
    this.models = models;
  }

  /** A place, shortened to its first line. */
  Location locate(Place place) {
    Span span = place.span();
    int line = Math.max(1, span.line());
    int column = Math.max(1, span.column());
    List<String> all = linesOf(place.file());
    int lineEnd = line <= all.size() ? all.get(line - 1).length() : 0;
    int last = span.endLine() == line ? Math.min(span.endColumn(), lineEnd) : lineEnd;
    // The lines beside a setting say little about it, and may hold a secret in any syntax.
    boolean java = place.file().isJava();
    int first = java ? Math.max(1, line - LINES_BEFORE) : line;
    List<String> excerpt =
        lines(place.file(), first, java ? line + LINES_AFTER : line).stream()
            .map(Excerpts::clip)
            .toList();
    return new Location(
        place.file().path(), line, column, Math.max(column, last) + 1, first, excerpt);
  }

  /** How the code at a place begins, whatever its layout. Baselines store its hash. */
  String code(Place place) {
    Span span = place.span();
    int last = span.line() + (place.file().isJava() ? HASHED_LINES : 0);
    String text =
        shown(linesOf(place.file()), Math.max(1, span.line()), last)
            .collect(Collectors.joining("\n"));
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
  String redact(String text) {
    return redacted.computeIfAbsent(text, redactor()::redact);
  }

  private CredentialRedactor redactor() {
    if (redactor == null) {
      redactor = new CredentialRedactor(models);
    }
    return redactor;
  }

  /**
   * Some lines, unclipped. Both what each gives away and what a Java file as a whole does is
   * hidden.
   */
  List<String> lines(SourceFile file, int firstLine, int lastLine) {
    List<String> alone = shown(linesOf(file), firstLine, lastLine).toList();
    if (!file.isJava()) {
      return alone;
    }
    List<String> inContext =
        redactedFiles.computeIfAbsent(
            file, key -> redactor().redactJava(textOf(file)).lines().toList());
    return IntStream.range(0, alone.size())
        .mapToObj(i -> withStarsOf(inContext.get(firstLine - 1 + i), alone.get(i)))
        .toList();
  }

  /** The texts that {@link #lines} hides. */
  List<String> hiddenIn(SourceFile file, int firstLine, int lastLine) {
    List<String> hidden = new ArrayList<>();
    int index = firstLine - 1;
    for (String line : lines(file, firstLine, lastLine)) {
      String original = linesOf(file).get(index++);
      STARS
          .matcher(line)
          .results()
          .map(stars -> original.substring(stars.start(), stars.end()))
          .filter(text -> !STARS.matcher(text).matches())
          .forEach(hidden::add);
    }
    return hidden;
  }

  private static String withStarsOf(String other, String line) {
    char[] shown = line.toCharArray();
    for (int i = other.indexOf('*'); i >= 0 && i < shown.length; i = other.indexOf('*', i + 1)) {
      shown[i] = '*';
    }
    return new String(shown);
  }

  private String textOf(SourceFile file) {
    return texts.computeIfAbsent(file, sources::text);
  }

  private List<String> linesOf(SourceFile file) {
    return files.computeIfAbsent(
        file, key -> textOf(file).lines().map(String::stripTrailing).toList());
  }

  private Stream<String> shown(List<String> all, int firstLine, int lastLine) {
    return IntStream.range(firstLine - 1, Math.min(all.size(), lastLine))
        .mapToObj(i -> shown(i == 0 ? "" : head(all.get(i - 1)), head(all.get(i))));
  }

  /** A formatter may have put a literal on the line after the name that makes it a credential. */
  private String shown(String previous, String line) {
    String alone = redact(line);
    return line.stripLeading().startsWith("\"")
        ? redact(previous + " " + alone).substring(previous.length() + 1)
        : alone;
  }

  private static String head(String line) {
    return line.substring(0, Math.min(line.length(), LONGEST_EXAMINED));
  }

  static String clip(String line) {
    if (line.length() <= LONGEST_LINE) {
      return line;
    }
    boolean splitsPair = Character.isLowSurrogate(line.charAt(LONGEST_LINE));
    return line.substring(0, splitsPair ? LONGEST_LINE - 1 : LONGEST_LINE) + "...";
  }
}

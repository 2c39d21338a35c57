package dev.faultline.report.quote;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file's text as a report may show it. Hiding credentials is slow, so it is done for the lines
 * that a format asks for. Two are equal if their paths are.
 */
public final class QuotedFile {
  private static final Pattern STARS = Pattern.compile("\\*++");
  private static final int LONGEST_LINE = 300;

  /** More than is shown, so that a credential across the cut is still recognised. */
  private static final int LONGEST_EXAMINED = 8_000;

  private final Path path;
  private final boolean java;
  private final String text;
  private final List<String> original;
  private final Redaction redaction;
  private @Nullable List<String> inContext;
  private @Nullable Members members;

  /** The first and the last of some lines, counted from 1. */
  public record Range(int first, int last) {}

  public QuotedFile(Path path, boolean java, String text, Redaction redaction) {
    this.path = path;
    this.java = java;
    this.text = text;
    this.original = text.lines().map(String::stripTrailing).toList();
    this.redaction = redaction;
  }

  public Path path() {
    return path;
  }

  public boolean isJava() {
    return java;
  }

  /** The length of a line, or 0 if there is no such line. */
  public int lengthOf(int line) {
    return line <= original.size() ? original.get(line - 1).length() : 0;
  }

  /** The lines of the method or field that a line belongs to; else that line alone. */
  public synchronized Range memberAt(int line) {
    if (members == null) {
      members = new Members(java ? text : "");
    }
    return members.around(line);
  }

  /** Those of some lines that exist, cut to a length that a report can show. */
  public List<String> shown(int first, int last) {
    return lines(first, last).stream().map(QuotedFile::clip).toList();
  }

  /** The same, uncut. It hides what each gives away, and what a Java file as a whole does. */
  public List<String> lines(int first, int last) {
    List<String> alone = linesAlone(first, last);
    return java
        ? IntStream.range(0, alone.size())
            .mapToObj(i -> withStarsOf(inContext().get(first - 1 + i), alone.get(i)))
            .toList()
        : alone;
  }

  /** The lines with only that hidden which each gives away. They are for hashing, not showing. */
  public List<String> linesAlone(int first, int last) {
    return IntStream.range(first - 1, Math.min(original.size(), last))
        .mapToObj(i -> redacted(i == 0 ? "" : head(original.get(i - 1)), head(original.get(i))))
        .toList();
  }

  /** Whether a text repeats something that is hidden in some lines. */
  public boolean givesAway(String other, int first, int last) {
    List<String> hidden = new ArrayList<>();
    int index = first - 1;
    for (String line : lines(first, last)) {
      String written = original.get(index++);
      STARS
          .matcher(line)
          .results()
          .forEach(run -> hidden.add(written.substring(run.start(), run.end())));
    }
    return hidden.stream().anyMatch(each -> !STARS.matcher(each).matches() && other.contains(each));
  }

  public static String clip(String line) {
    if (line.length() <= LONGEST_LINE) {
      return line;
    }
    boolean splitsPair = Character.isLowSurrogate(line.charAt(LONGEST_LINE));
    return line.substring(0, splitsPair ? LONGEST_LINE - 1 : LONGEST_LINE) + "...";
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof QuotedFile that && path.equals(that.path);
  }

  @Override
  public int hashCode() {
    return path.hashCode();
  }

  @Override
  public String toString() {
    return path.toString();
  }

  private synchronized List<String> inContext() {
    if (inContext == null) {
      inContext = redaction.ofJava(text).lines().toList();
    }
    return inContext;
  }

  /** A formatter may have put a literal on the line after the name that makes it a credential. */
  private String redacted(String previous, String line) {
    String alone = redaction.of(line);
    return line.stripLeading().startsWith("\"")
        ? redaction.of(previous + " " + alone).substring(previous.length() + 1)
        : alone;
  }

  private static String withStarsOf(String other, String line) {
    char[] shown = line.toCharArray();
    for (int i = other.indexOf('*'); i >= 0 && i < shown.length; i = other.indexOf('*', i + 1)) {
      shown[i] = '*';
    }
    return new String(shown);
  }

  private static String head(String line) {
    return line.substring(0, Math.min(line.length(), LONGEST_EXAMINED));
  }
}

package dev.faultline.report;

import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.Problem;
import dev.faultline.report.Entry.Waypoint;
import java.util.ArrayList;
import java.util.List;

/** The report for a terminal, whole or in the pieces that a build log needs. */
public final class TextReport {
  private final Report report;
  private final Palette palette;

  private TextReport(Report report, Palette palette) {
    this.report = report;
    this.palette = palette;
  }

  public static String render(Report report, Palette palette) {
    TextReport text = new TextReport(report, palette);
    StringBuilder out = new StringBuilder();
    for (Entry entry : report.active()) {
      out.append(text.heading(entry)).append('\n');
      text.detailLines(entry).forEach(line -> out.append(line).append('\n'));
      out.append('\n');
    }
    return out + status(report, palette);
  }

  /** The warnings, the problems and the summary. */
  public static String status(Report report, Palette palette) {
    StringBuilder out = new StringBuilder();
    for (String note : notes(report)) {
      out.append(palette.level(Level.WARNING, "warning:")).append(' ').append(note).append('\n');
    }
    for (Problem problem : report.problems()) {
      String text = report.where(problem.file(), problem.line()) + ": " + problem.message();
      out.append(palette.level(Level.ERROR, "problem:")).append(' ');
      out.append(Escapes.terminal(text)).append('\n');
    }
    String summary = summary(report);
    return out
        + (report.passed() ? palette.good(summary) : palette.level(Level.ERROR, summary))
        + "\n";
  }

  /** The rule and the message. */
  public static String headline(Entry entry) {
    return Escapes.terminal("[" + entry.finding().ruleId() + "] " + entry.finding().message());
  }

  /** The indented lines under a finding's headline: the code, the trace and the fix. */
  public static List<String> details(Report report, Entry entry) {
    return new TextReport(report, Palette.PLAIN).detailLines(entry);
  }

  /** The warnings, the count of stale baseline entries, and a word if nothing was checked. */
  public static List<String> notes(Report report) {
    return Wording.notes(report).stream().map(Escapes::terminal).toList();
  }

  public static String summary(Report report) {
    return Escapes.terminal(Wording.verdict(report) + ": " + Wording.totals(report));
  }

  private String heading(Entry entry) {
    Finding finding = entry.finding();
    String place = report.where(finding.file(), finding.line()) + ":" + finding.column() + ":";
    return String.join(
        " ",
        palette.bold(Escapes.terminal(place)),
        palette.level(finding.level(), Wording.name(finding.level())),
        headline(entry));
  }

  private List<String> detailLines(Entry entry) {
    List<String> lines = new ArrayList<>(code(entry.location(), entry.finding().level()));
    int number = 0;
    for (Waypoint step : entry.trace()) {
      String place = step.location().file().getFileName() + ":" + step.location().line();
      lines.add(
          "  %s %s %s"
              .formatted(
                  palette.dim(++number + "."),
                  Escapes.terminal(step.message()),
                  palette.dim("(" + Escapes.terminal(place) + ")")));
    }
    String fix = Wording.oneLine(entry.finding().fix());
    if (!fix.isEmpty()) {
      lines.add("  " + palette.good("fix:") + " " + Escapes.terminal(fix));
    }
    return lines;
  }

  private List<String> code(Location at, Level level) {
    String line = at.code();
    if (line.isBlank()) {
      return List.of();
    }
    int indent = line.length() - line.stripLeading().length();
    int from = Math.max(indent, Math.min(line.length(), at.column() - 1));
    int to = Math.max(from, Math.min(line.length(), at.endColumn() - 1));
    String gutter = "  " + at.line() + " | ";
    String shown = palette.dim(gutter) + Escapes.terminal(line.substring(indent));
    if (from == to) {
      return List.of(shown);
    }
    String underline =
        palette.dim(" ".repeat(gutter.length() - 2) + "| ")
            + " ".repeat(width(line.substring(indent, from)))
            + palette.level(level, "^".repeat(width(line.substring(from, to))));
    return List.of(shown, underline);
  }

  /** The terminal cells that text takes. Chinese characters and their punctuation take two. */
  private static int width(String text) {
    return Escapes.terminal(text).codePoints().map(point -> isWide(point) ? 2 : 1).sum();
  }

  private static boolean isWide(int point) {
    return (point >= 0x2E80 && point <= 0xD7A3)
        || (point >= 0xFF01 && point <= 0xFF60)
        || point >= 0x1F300;
  }
}

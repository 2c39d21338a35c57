package dev.faultline.report.render;

import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.Problem;
import dev.faultline.report.Entry;
import dev.faultline.report.Entry.Waypoint;
import dev.faultline.report.Escapes;
import dev.faultline.report.Report;
import dev.faultline.report.quote.Location;
import dev.faultline.report.undecided.Doubt;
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
    for (List<Entry> group : Groups.of(report.active())) {
      out.append(text.heading(group.get(0))).append('\n');
      text.detailLines(group.get(0)).forEach(line -> out.append(line).append('\n'));
      if (group.size() > 1) {
        String others = Wording.count(group.size() - 1, "more site");
        out.append("  ").append(palette.dim("The same cause, at " + others + ":")).append('\n');
        group.stream()
            .skip(1)
            .forEach(site -> out.append("    ").append(text.heading(site)).append('\n'));
      }
      out.append('\n');
    }
    return out + status(report, palette);
  }

  /** The undecided sites, the warnings, the problems and the summary. */
  public static String status(Report report, Palette palette) {
    StringBuilder out = new StringBuilder();
    List<String> undecided = UndecidedLines.of(report, palette);
    if (!undecided.isEmpty()) {
      out.append(String.join("\n", undecided)).append("\n\n");
    }
    for (String note : notes(report)) {
      out.append(palette.level(Level.WARNING, "warning:")).append(' ').append(note).append('\n');
    }
    for (Problem problem : report.problems()) {
      String text = report.where(problem.file(), problem.line()) + ": " + problem.message();
      out.append(palette.level(Level.ERROR, "problem:")).append(' ');
      out.append(Escapes.terminal(text)).append('\n');
    }
    long mendable =
        report.active().stream().filter(entry -> !entry.finding().edits().isEmpty()).count();
    if (mendable > 0) {
      out.append("'faultline fix' has edits for ")
          .append(Wording.count(mendable, "finding"))
          .append(".\n");
    }
    String summary = summary(report);
    return out
        + (report.passed() ? palette.good(summary) : palette.level(Level.ERROR, summary))
        + "\n";
  }

  /** The first few undecided writes and callbacks, or every site that fails the check. */
  public static List<String> undecided(Report report) {
    return UndecidedLines.of(report, Palette.PLAIN);
  }

  /** The rule and the message. */
  public static String headline(Entry entry) {
    return Escapes.terminal("[" + entry.finding().ruleId() + "] " + entry.finding().message());
  }

  /**
   * The indented lines under a finding's headline: the code, the trace, and the fix or the doubt.
   */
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
    String place = Wording.place(report, entry) + ":";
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
    lines.addAll(entry.doubt() == null ? advice(entry) : doubt(entry.why()));
    return lines;
  }

  private List<String> doubt(Doubt doubt) {
    String because = "  " + palette.dim("undecided:") + " " + Wording.cause(doubt);
    return doubt.model().isEmpty()
        ? List.of(because)
        : List.of(because, UndecidedLines.settling(doubt.model(), palette));
  }

  private List<String> advice(Entry entry) {
    List<String> lines = new ArrayList<>();
    lines.add("  " + palette.dim("harm:") + " " + Escapes.terminal(Wording.harm(entry.finding())));
    String fix = Wording.oneLine(entry.finding().fix());
    if (!fix.isEmpty()) {
      lines.add("  " + palette.good("fix:") + " " + Escapes.terminal(fix));
    }
    String escape = Wording.oneLine(entry.finding().ifFalseAlarm());
    if (!escape.isEmpty()) {
      lines.add("  " + palette.dim("if it is a false alarm: " + Escapes.terminal(escape)));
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

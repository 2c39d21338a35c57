package dev.faultline;

import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import dev.faultline.report.Status;
import dev.faultline.report.render.Palette;
import dev.faultline.report.render.Reports;
import dev.faultline.report.render.TextReport;
import java.nio.file.Path;
import java.util.List;

/** The outcome of one check. It is immutable, and every list in it has a stable order. */
public final class Result {
  private final Report report;

  Result(Report report) {
    this.report = report;
  }

  Report report() {
    return report;
  }

  /** Whether the check was whole and has no finding at the failing level. */
  public boolean passed() {
    return report.passed();
  }

  /** The findings that count: neither suppressed, nor baselined, nor older than the git ref. */
  public List<Finding> findings() {
    return having(Status.NEW);
  }

  /** The findings that the baseline holds. */
  public List<Finding> baselined() {
    return having(Status.BASELINED);
  }

  /** The findings that the code at {@link Faultline.Builder#since} had too. */
  public List<Finding> preexisting() {
    return having(Status.PREEXISTING);
  }

  /** The findings that a comment or an annotation suppresses. */
  public List<Finding> suppressed() {
    return having(Status.SUPPRESSED);
  }

  /** How many baseline entries for the checked files no longer have a finding. */
  public int staleBaselineEntries() {
    return report.gate().stale();
  }

  /** What kept the check from being whole. */
  public List<Problem> problems() {
    return report.problems();
  }

  /** The sites without a verdict, the accepted ones among them. */
  public List<Undecided> undecided() {
    return report.undecided().stream().map(Entry::asUndecided).toList();
  }

  /** The outgoing writes and the callbacks, each with what was seen there. */
  public List<InventoryEntry> inventory() {
    return report.inventory().stream().map(InventoryEntry::of).toList();
  }

  /** What the user should know although the check went on, such as an unused suppression. */
  public List<String> warnings() {
    return report.warnings();
  }

  /** How many Java files were found, tests aside. */
  public int filesSeen() {
    return report.coverage().files().size();
  }

  /** How many of them the analysis needed to parse. */
  public int filesParsed() {
    return report.coverage().filesParsed();
  }

  /** The folder to which the paths in reports are relative. */
  public Path root() {
    return report.root();
  }

  /** The verdict and the counts, in one line. */
  public String summary() {
    return TextReport.summary(report);
  }

  /** The report in one format. */
  public String render(Format format) {
    return Reports.render(report, format);
  }

  /** The {@link Format#TEXT} report with ANSI colours. */
  public String renderInColor() {
    return TextReport.render(report, Palette.ANSI);
  }

  /** The report's end: the problems, the warnings and the summary, without the findings. */
  public String renderStatus() {
    return TextReport.status(report, Palette.PLAIN);
  }

  /** Writes the report to a file as UTF-8, whole or not at all, and creates its folder. */
  public void write(Format format, Path file) {
    Reports.write(report, format, file);
  }

  /** Writes every format but text into a folder, as {@code report.html} and the like. */
  public void writeAll(Path folder) {
    Reports.writeAll(report, folder);
  }

  /** Deletes what {@link #writeAll} wrote, so that a check that throws leaves no old verdict. */
  public static void deleteAll(Path folder) {
    Reports.deleteAll(folder);
  }

  @Override
  public String toString() {
    return summary();
  }

  private List<Finding> having(Status status) {
    return report.having(status).stream().map(Entry::finding).toList();
  }
}

package dev.faultline;

import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import dev.faultline.report.render.Groups;
import dev.faultline.report.render.TextReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The outcome of checking a {@link Build}, whose modules may each fail at a level of their own. */
public final class BuildResult {

  private final Report report;
  private final Map<String, FailOn> levels;
  private final List<String> failing;

  /**
   * A finding, as a build's log shows it.
   *
   * @param level the rule's level at this place
   * @param file the file, as an absolute path
   * @param line the line, counted from 1
   * @param column the column, counted from 1
   * @param headline the rule and the message, safe to print
   * @param details the indented lines below that; none if it has the cause of the one before
   */
  public record LogEntry(
      Level level, Path file, int line, int column, String headline, List<String> details) {}

  BuildResult(Report report, Map<String, FailOn> levels) {
    this.levels = levels;
    this.failing =
        Stream.concat(
                report.active().stream()
                    .filter(entry -> levelOf(entry).includes(entry.finding().level())),
                report.open().stream().filter(entry -> levelOf(entry) == FailOn.UNDECIDED))
            .map(Entry::module)
            .distinct()
            .sorted()
            .toList();
    // The reports name one level, which must give the same verdict.
    this.report =
        levels.values().stream()
            .distinct()
            .map(report::failingOn)
            .filter(candidate -> candidate.fails() == !failing.isEmpty())
            .findFirst()
            .orElseGet(() -> report.failingOn(FailOn.NEVER));
  }

  /** The findings, the verdict and the reports. */
  public Result result() {
    return new Result(report);
  }

  /** The part that concerns some modules, by their names. */
  public BuildResult only(Set<String> modules) {
    return new BuildResult(report.only(modules), levels);
  }

  /**
   * The names of the modules with a finding or an undecided site at their failing level, sorted.
   */
  public List<String> failingModules() {
    return failing;
  }

  /** The findings that count, the worst first. */
  public List<LogEntry> log() {
    List<LogEntry> log = new ArrayList<>();
    for (List<Entry> group : Groups.of(report.active())) {
      log.add(logEntry(group.get(0), TextReport.details(report, group.get(0))));
      group.stream().skip(1).forEach(entry -> log.add(logEntry(entry, List.of())));
    }
    return List.copyOf(log);
  }

  /** Lines on the first few undecided sites, or on all of them if they fail the check. */
  public List<String> undecidedLines() {
    return TextReport.undecided(report);
  }

  /** What the user should know although it fails nothing, in lines that are safe to print. */
  public List<String> notes() {
    return TextReport.notes(report);
  }

  private static LogEntry logEntry(Entry entry, List<String> details) {
    Finding finding = entry.finding();
    return new LogEntry(
        finding.level(),
        finding.file(),
        finding.line(),
        finding.column(),
        TextReport.headline(entry),
        details);
  }

  private FailOn levelOf(Entry entry) {
    return levels.getOrDefault(entry.module(), FailOn.ERROR);
  }
}

package dev.faultline;

import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import dev.faultline.report.TextReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The outcome of checking a {@link Build}, whose modules may each fail at a level of their own. */
public final class BuildResult {
  private static final int UNDECIDED_SHOWN = 5;

  private final Report report;
  private final Map<String, FailOn> levels;
  private final List<String> failing;

  /**
   * A finding or an undecided site, as a build's log shows it.
   *
   * @param level how loud the log should be about it
   * @param file the file, as an absolute path
   * @param line the line, counted from 1
   * @param column the column, counted from 1
   * @param headline the rule and the message, safe to print
   * @param details the indented lines below that, safe to print
   */
  public record LogEntry(Level level, Path file, int line, int column, String headline, List<String> details) {}

  BuildResult(Report report, Map<String, FailOn> levels) {
    this.levels = levels;
    this.failing =
        Stream.concat(
                report.active().stream().filter(entry -> levelOf(entry).includes(entry.finding().level())),
                report.open().stream().filter(entry -> levelOf(entry) == FailOn.UNDECIDED))
            .map(Entry::module).distinct().sorted().toList();
    // The reports name one level, which must give the same verdict.
    this.report = levels.values().stream().distinct().map(report::failingOn)
        .filter(candidate -> candidate.fails() == !failing.isEmpty())
        .findFirst().orElseGet(() -> report.failingOn(FailOn.NEVER));
  }

  /** The findings, the verdict and the reports. */
  public Result result() {
    return new Result(report);
  }

  /** The part that concerns some modules, by their names. */
  public BuildResult only(Set<String> modules) {
    return new BuildResult(report.only(modules), levels);
  }

  /** The names of the modules with a finding or an undecided site at their failing level, sorted. */
  public List<String> failingModules() {
    return failing;
  }

  /** The findings that count, then the undecided sites that fail a module, and a few more. */
  public List<LogEntry> log() {
    Map<Boolean, List<Entry>> failsOnIt = report.open().stream().collect(Collectors.partitioningBy(entry -> levelOf(entry) == FailOn.UNDECIDED));
    List<LogEntry> log = new ArrayList<>();
    report.active().forEach(entry -> log.add(logEntry(entry, entry.finding().level())));
    failsOnIt.getOrDefault(true, List.of()).forEach(entry -> log.add(logEntry(entry, Level.ERROR)));
    failsOnIt.getOrDefault(false, List.of()).stream().limit(UNDECIDED_SHOWN).forEach(entry -> log.add(logEntry(entry, Level.WARNING)));
    return List.copyOf(log);
  }

  /** What the user should know although it fails nothing, in lines that are safe to print. */
  public List<String> notes() {
    return TextReport.notes(report);
  }

  private LogEntry logEntry(Entry entry, Level level) {
    Finding finding = entry.finding();
    return new LogEntry(level, finding.file(), finding.line(), finding.column(), TextReport.headline(entry), TextReport.details(report, entry));
  }

  private FailOn levelOf(Entry entry) {
    return levels.getOrDefault(entry.module(), FailOn.ERROR);
  }
}

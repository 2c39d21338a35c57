package dev.faultline.maven;

import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.Problem;
import dev.faultline.report.Entry;
import dev.faultline.report.Escapes;
import dev.faultline.report.Report;
import dev.faultline.report.render.TextReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.maven.plugin.logging.Log;

/** Prints each finding, problem and note once in a build, in the form that IDEs link. */
final class FindingLog {
  private final Set<Object> printed;

  /** With the set of all that was printed in this build, which holds JDK types only. */
  FindingLog(Set<Object> printed) {
    this.printed = printed;
  }

  void findings(Report report, List<Entry> entries, Log log) {
    for (Entry entry : entries) {
      Finding finding = entry.finding();
      String place = place(entry.location().file(), finding.line(), finding.column());
      if (printed.add(List.of(place, finding.ruleId(), entry.identity().subject()))) {
        List<String> lines = new ArrayList<>(TextReport.details(report, entry));
        lines.add(0, place + " " + TextReport.headline(entry));
        String text = String.join(System.lineSeparator(), lines);
        if (finding.level() == Level.ERROR) {
          log.error(text);
        } else {
          log.warn(text);
        }
      }
    }
  }

  void problems(List<Problem> problems, Log log) {
    problems.stream().map(FindingLog::line).filter(printed::add).forEach(log::error);
  }

  void notes(Report report, Log log) {
    TextReport.notes(report).stream().filter(printed::add).forEach(log::warn);
  }

  static String line(Problem problem) {
    return place(problem.file(), Math.max(1, problem.line()), 1)
        + " "
        + Escapes.terminal(problem.message());
  }

  private static String place(Path file, int line, int column) {
    return Escapes.terminal(file.toString()) + ":[" + line + "," + column + "]";
  }
}

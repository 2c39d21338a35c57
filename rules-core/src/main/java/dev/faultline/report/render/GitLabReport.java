package dev.faultline.report.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.Problem;
import dev.faultline.report.Entry;
import dev.faultline.report.Fingerprints;
import dev.faultline.report.Json;
import dev.faultline.report.Report;
import dev.faultline.source.Hashes;

/** GitLab Code Quality. Problems are issues too, since an empty list reads as a clean check. */
final class GitLabReport {
  private GitLabReport() {}

  static String render(Report report) {
    ArrayNode issues = Json.array();
    Fingerprints fingerprints = new Fingerprints(report);
    for (Entry entry : report.active()) {
      Finding finding = entry.finding();
      issue(issues, report.path(finding.file()), finding.line())
          .put("check_name", finding.ruleId())
          .put("description", finding.message())
          .put("severity", finding.level() == Level.ERROR ? "critical" : "minor")
          .put("fingerprint", fingerprints.of(entry));
    }
    for (Entry entry : report.failingUndecided()) {
      issue(issues, report.path(entry.location().file()), entry.location().line())
          .put("check_name", "faultline-undecided")
          .put("description", Wording.doubt(entry))
          .put("severity", "minor")
          .put("fingerprint", fingerprints.of(entry));
    }
    for (Problem problem : report.problems()) {
      String place = report.where(problem.file(), problem.line());
      issue(issues, report.path(problem.file()), Math.max(1, problem.line()))
          .put("check_name", "faultline-incomplete")
          .put("description", problem.message())
          .put("severity", "blocker")
          .put("fingerprint", Hashes.hex(place + "\0" + problem.message()));
    }
    return Json.pretty(issues);
  }

  private static ObjectNode issue(ArrayNode issues, String path, int line) {
    ObjectNode issue = issues.addObject().put("type", "issue");
    issue.putObject("location").put("path", path).putObject("lines").put("begin", line);
    return issue;
  }
}

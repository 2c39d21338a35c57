package dev.faultline.report.render;

import dev.faultline.Finding;
import dev.faultline.Step;
import dev.faultline.report.Entry;
import dev.faultline.report.Report;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * A pull-request comment: the verdict, a count per rule, and as many findings as fit, worst first.
 */
final class MarkdownReport {
  /** GitHub refuses a comment of more than 65,536 characters. */
  private static final int BUDGET = 60_000;

  private static final int LISTED_AT_MOST = 20;
  private static final int LONGEST_NOTE = 400;

  private final Report report;
  private final StringBuilder out = new StringBuilder();

  private MarkdownReport(Report report) {
    this.report = report;
  }

  static String render(Report report) {
    return new MarkdownReport(report).document();
  }

  private String document() {
    String totals = Wording.totals(report);
    out.append("## Faultline: ").append(Wording.verdict(report).toLowerCase(Locale.ROOT));
    out.append("\n\n").append(Character.toUpperCase(totals.charAt(0)));
    out.append(Markdown.text(totals.substring(1))).append('\n');
    list(
        "The check is not whole",
        report.problems().stream()
            .map(each -> report.where(each.file(), each.line()) + ": " + each.message())
            .toList());
    list("Notes", Wording.notes(report));
    List<List<Entry>> causes = Groups.of(report.active());
    countsByRule(causes.stream().flatMap(List::stream).toList());
    list("Undecided, by cause", Groups.of(report.undecided()).stream().map(this::doubt).toList());
    findings(causes);
    return out.toString();
  }

  private void list(String title, List<String> items) {
    if (!items.isEmpty()) {
      out.append("\n**").append(title).append("**\n\n").append(bullets(items));
    }
  }

  private static String bullets(List<String> items) {
    StringBuilder list = new StringBuilder();
    for (String item : items.subList(0, Math.min(items.size(), LISTED_AT_MOST))) {
      String shown = item.length() > LONGEST_NOTE ? item.substring(0, LONGEST_NOTE) + "..." : item;
      list.append("- ").append(Markdown.text(shown)).append('\n');
    }
    if (items.size() > LISTED_AT_MOST) {
      list.append("- and ").append(items.size() - LISTED_AT_MOST).append(" more\n");
    }
    return list.toString();
  }

  private void countsByRule(List<Entry> entries) {
    if (entries.isEmpty()) {
      return;
    }
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Entry entry : entries) {
      Finding finding = entry.finding();
      String cells = Markdown.text(finding.ruleId()) + " | " + Wording.name(finding.level());
      counts.merge(cells, 1, Integer::sum);
    }
    out.append("\n| Rule | Level | Findings |\n|---|---|--:|\n");
    counts.forEach((cells, count) -> out.append("| %s | %s |\n".formatted(cells, count)));
  }

  private String doubt(List<Entry> group) {
    return "%s, such as %s: %s"
        .formatted(
            Wording.count(group.size(), "site"),
            report.where(group.get(0).location().file(), group.get(0).location().line()),
            group.get(0).why().cause());
  }

  private void findings(List<List<Entry>> causes) {
    int bytes = size(out.toString());
    int left = report.active().size();
    for (List<Entry> cause : causes) {
      String block = finding(cause.get(0)) + otherSites(cause.subList(1, cause.size()));
      bytes += size(block);
      if (bytes > BUDGET) {
        out.append("\nThis leaves out ").append(Wording.count(left, "finding"));
        out.append(". The HTML report has them all.\n");
        return;
      }
      out.append(block);
      left -= cause.size();
    }
  }

  private String otherSites(List<Entry> others) {
    if (others.isEmpty()) {
      return "";
    }
    List<String> places =
        others.stream()
            .map(each -> report.where(each.location().file(), each.location().line()))
            .toList();
    return "\n<details><summary>The same cause, at %s</summary>\n\n%s\n</details>\n"
        .formatted(Wording.count(others.size(), "more site"), bullets(places));
  }

  private String finding(Entry entry) {
    Finding finding = entry.finding();
    List<String> blocks = new ArrayList<>();
    blocks.add(
        "**%s** %s at %s"
            .formatted(
                Wording.name(finding.level()),
                Markdown.code(finding.ruleId()),
                Markdown.code(report.where(finding.file(), finding.line()))));
    blocks.add(Markdown.prose(finding.message()));
    String code = entry.location().code().strip();
    if (!code.isEmpty()) {
      blocks.add(Markdown.fenced(code, finding.file().toString().endsWith(".java") ? "java" : ""));
    }
    blocks.add("**Harm:** " + Markdown.text(Wording.harm(finding)));
    if (!finding.fix().isEmpty()) {
      blocks.add("**Fix:** " + Markdown.prose(Wording.oneLine(finding.fix())));
    }
    if (!finding.trace().isEmpty()) {
      blocks.add("<details><summary>Trace</summary>\n\n" + trace(finding) + "\n</details>");
    }
    return "\n---\n\n" + String.join("\n\n", blocks) + "\n";
  }

  private static String trace(Finding finding) {
    StringBuilder steps = new StringBuilder();
    int number = 0;
    for (Step step : finding.trace()) {
      String place = Markdown.code(step.file().getFileName() + ":" + step.line());
      steps.append("%s. %s %s\n".formatted(++number, place, Markdown.prose(step.message())));
    }
    return steps.toString();
  }

  private static int size(String text) {
    return text.getBytes(StandardCharsets.UTF_8).length;
  }
}

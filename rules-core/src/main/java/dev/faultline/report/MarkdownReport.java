package dev.faultline.report;

import dev.faultline.Finding;
import dev.faultline.Step;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** A pull-request comment: the verdict, a count per rule, and as many findings as fit. */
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
    List<Entry> errorsFirst =
        report.active().stream()
            .sorted(
                Comparator.comparing(entry -> entry.finding().level(), Comparator.reverseOrder()))
            .toList();
    if (!errorsFirst.isEmpty()) {
      countsByRule(errorsFirst);
      findings(errorsFirst);
    }
    return out.toString();
  }

  private void list(String title, List<String> items) {
    if (items.isEmpty()) {
      return;
    }
    out.append("\n**").append(title).append("**\n\n");
    for (String item : items.subList(0, Math.min(items.size(), LISTED_AT_MOST))) {
      String shown = item.length() > LONGEST_NOTE ? item.substring(0, LONGEST_NOTE) + "..." : item;
      out.append("- ").append(Markdown.text(shown)).append('\n');
    }
    if (items.size() > LISTED_AT_MOST) {
      out.append("- and ").append(items.size() - LISTED_AT_MOST).append(" more\n");
    }
  }

  private void countsByRule(List<Entry> entries) {
    Map<String, Integer> counts = new LinkedHashMap<>();
    for (Entry entry : entries) {
      Finding finding = entry.finding();
      String cells = Markdown.text(finding.ruleId()) + " | " + Wording.name(finding.level());
      counts.merge(cells, 1, Integer::sum);
    }
    out.append("\n| Rule | Level | Findings |\n|---|---|--:|\n");
    counts.forEach((cells, count) -> out.append("| %s | %s |\n".formatted(cells, count)));
  }

  private void findings(List<Entry> entries) {
    int bytes = size(out.toString());
    for (int shown = 0; shown < entries.size(); shown++) {
      String block = finding(entries.get(shown));
      bytes += size(block);
      if (bytes > BUDGET) {
        out.append("\nThis leaves out ").append(Wording.count(entries.size() - shown, "finding"));
        out.append(". The HTML report has them all.\n");
        return;
      }
      out.append(block);
    }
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

package dev.faultline.report.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.Edit;
import dev.faultline.Finding;
import dev.faultline.Problem;
import dev.faultline.program.Words;
import dev.faultline.report.Entry;
import dev.faultline.report.Fingerprints;
import dev.faultline.report.Json;
import dev.faultline.report.Report;
import dev.faultline.report.Version;
import dev.faultline.report.quote.Location;
import dev.faultline.ruleset.RuleDescription;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * SARIF 2.1.0 for GitHub code scanning. It holds only the findings that count, since GitHub ignores
 * {@code suppressions} and {@code baselineState}.
 */
final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final int LONGEST_DESCRIPTION = 1024;

  private final Report report;
  private final Fingerprints fingerprints;
  private final List<String> ruleIds;

  private SarifReport(Report report) {
    this.report = report;
    fingerprints = new Fingerprints(report);
    ruleIds = List.copyOf(report.rules().keySet());
  }

  static String render(Report report) {
    ObjectNode log = Json.object().put("$schema", SCHEMA).put("version", "2.1.0");
    new SarifReport(report).run(log.putArray("runs").addObject());
    return Json.pretty(log);
  }

  private void run(ObjectNode run) {
    ObjectNode driver = run.putObject("tool").putObject("driver");
    ArrayNode rules =
        driver.put("name", "Faultline").put("version", Version.current()).putArray("rules");
    report.rules().values().forEach(rule -> rule(rules.addObject(), rule));
    invocation(run.putArray("invocations").addObject());
    ArrayNode results = run.put("columnKind", "utf16CodeUnits").putArray("results");
    report.active().forEach(entry -> result(results.addObject(), entry));
  }

  private static void rule(ObjectNode out, RuleDescription rule) {
    String summary = firstOf(rule.summary(), rule.id());
    out.put("id", rule.id()).put("name", nameOf(rule));
    out.putObject("shortDescription").put("text", shortened(summary));
    out.putObject("fullDescription").put("text", shortened(firstOf(rule.reports(), summary)));
    List<String> paragraphs =
        Stream.of(firstOf(rule.why(), summary), rule.fix().isBlank() ? "" : "Fix: " + rule.fix())
            .map(Wording::oneLine)
            .filter(paragraph -> !paragraph.isEmpty())
            .toList();
    out.putObject("help")
        .put("text", String.join("\n\n", paragraphs))
        .put("markdown", help(paragraphs, rule));
    ArrayNode tags = out.putObject("properties").putArray("tags").add("reliability");
    if (rule.cwe() != null) {
      tags.add("external/cwe/cwe-" + rule.cwe());
    }
  }

  /** SARIF wants a name that differs from the id, in Pascal case. */
  private static String nameOf(RuleDescription rule) {
    String name =
        Words.of(rule.id()).stream()
            .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
            .collect(Collectors.joining());
    return name.equals(rule.id()) ? name + "Rule" : name;
  }

  /** Some paragraphs of a rule's description, and its first bad and good example. */
  private static String help(List<String> paragraphs, RuleDescription rule) {
    List<String> blocks = new ArrayList<>(paragraphs.stream().map(Markdown::prose).toList());
    rule.bad().stream()
        .limit(1)
        .forEach(bad -> blocks.add("Reported:\n\n" + Markdown.fenced(bad.code(), "java")));
    rule.good().stream()
        .limit(1)
        .forEach(good -> blocks.add("Left alone:\n\n" + Markdown.fenced(good.code(), "java")));
    return String.join("\n\n", blocks);
  }

  private void invocation(ObjectNode out) {
    out.put("executionSuccessful", report.problems().isEmpty());
    ArrayNode notifications = out.putArray("toolExecutionNotifications");
    for (Problem problem : report.problems()) {
      ObjectNode notification = message(notifications.addObject(), problem.message());
      ObjectNode location = notification.put("level", "error").putArray("locations").addObject();
      artifact(location, problem.file())
          .putObject("region")
          .put("startLine", Math.max(1, problem.line()));
    }
    String level = report.failingUndecided().isEmpty() ? "note" : "warning";
    for (Entry entry : report.open()) {
      ObjectNode notification = message(notifications.addObject(), Wording.doubt(entry));
      notification.put("level", level);
      location(notification.putArray("locations").addObject(), entry.location());
    }
    for (String note : Wording.notes(report)) {
      message(notifications.addObject(), note).put("level", "warning");
    }
  }

  private void result(ObjectNode out, Entry entry) {
    Finding finding = entry.finding();
    out.put("ruleId", finding.ruleId())
        .put("ruleIndex", ruleIds.indexOf(finding.ruleId()))
        .put("level", Wording.name(finding.level()));
    location(message(out, finding.message()).putArray("locations").addObject(), entry.location());
    // GitHub's uploader computes primaryLocationLineHash itself, and warns of any other value.
    out.putObject("partialFingerprints").put("faultline/v1", fingerprints.of(entry));
    out.putObject("properties")
        .put("harm", Wording.name(finding.harm()))
        .put("cause", finding.cause())
        .put("fix", Wording.oneLine(finding.fix()));
    if (!entry.diff().isEmpty()) {
      fix(out.putArray("fixes").addObject(), finding);
    }
    if (!entry.trace().isEmpty()) {
      ObjectNode flow = out.putArray("codeFlows").addObject().putArray("threadFlows").addObject();
      ArrayNode steps = flow.putArray("locations");
      for (Entry.Waypoint step : entry.trace()) {
        location(message(steps.addObject().putObject("location"), step.message()), step.location());
      }
    }
  }

  private void fix(ObjectNode out, Finding finding) {
    out.putObject("description").put("text", literal(firstOf(finding.fix(), finding.ruleId())));
    ArrayNode changes = out.putArray("artifactChanges");
    Map<Path, ArrayNode> byFile = new HashMap<>();
    for (Edit edit : finding.edits()) {
      ObjectNode replacement =
          byFile
              .computeIfAbsent(
                  edit.file(),
                  file -> artifactAt(changes.addObject(), file).putArray("replacements"))
              .addObject();
      region(
          replacement.putObject("deletedRegion"),
          edit.line(),
          edit.column(),
          edit.endLine(),
          edit.endColumn());
      replacement.putObject("insertedContent").put("text", edit.replacement());
    }
  }

  private static void region(ObjectNode out, int line, int column, int endLine, int endColumn) {
    out.put("startLine", line)
        .put("startColumn", column)
        .put("endLine", endLine)
        .put("endColumn", endColumn);
  }

  private void location(ObjectNode out, Location at) {
    region(
        artifact(out, at.file()).putObject("region"),
        at.line(),
        at.column(),
        at.line(),
        at.endColumn());
  }

  private ObjectNode artifact(ObjectNode location, Path file) {
    return artifactAt(location.putObject("physicalLocation"), file);
  }

  private ObjectNode artifactAt(ObjectNode owner, Path file) {
    String uri =
        URLEncoder.encode(report.path(file), StandardCharsets.UTF_8)
            .replace("+", "%20")
            .replace("%2F", "/");
    owner.putObject("artifactLocation").put("uri", uri).put("uriBaseId", "%SRCROOT%");
    return owner;
  }

  private static ObjectNode message(ObjectNode owner, String text) {
    owner.putObject("message").put("text", literal(text));
    return owner;
  }

  /** In a SARIF message, {@code {0}} would be a placeholder and {@code [text](target)} a link. */
  private static String literal(String text) {
    String braced = text.replace("{", "{{").replace("}", "}}");
    return braced.contains("](") ? braced.replaceAll("[\\\\\\[\\]]", "\\\\$0") : braced;
  }

  private static String firstOf(String text, String otherwise) {
    return text.isBlank() ? otherwise : Wording.oneLine(text);
  }

  private static String shortened(String text) {
    return text.length() <= LONGEST_DESCRIPTION
        ? text
        : text.substring(0, LONGEST_DESCRIPTION - 3) + "...";
  }
}

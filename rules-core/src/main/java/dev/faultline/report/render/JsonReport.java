package dev.faultline.report.render;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.Edit;
import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.report.Coverage;
import dev.faultline.report.Entry;
import dev.faultline.report.Fingerprints;
import dev.faultline.report.Identity;
import dev.faultline.report.Json;
import dev.faultline.report.Report;
import dev.faultline.report.Site;
import dev.faultline.report.Status;
import dev.faultline.report.Version;
import dev.faultline.report.quote.Location;
import dev.faultline.report.undecided.Doubt;
import dev.faultline.ruleset.RuleDescription;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** The whole report as JSON. Keys may be added within a version; none changes or goes. */
final class JsonReport {
  private static final int VERSION = 1;

  private final Report report;
  private final Fingerprints fingerprints;
  private final Map<Identity, List<Entry>> byIdentity;
  private final IdentityHashMap<Entry, Integer> ranks = new IdentityHashMap<>();

  private JsonReport(Report report) {
    this.report = report;
    fingerprints = new Fingerprints(report);
    byIdentity = report.all().stream().collect(Collectors.groupingBy(Entry::identity));
    for (List<Entry> entries : List.of(report.active(), excused(), report.undecided())) {
      Groups.of(entries).stream()
          .flatMap(List::stream)
          .forEach(entry -> ranks.put(entry, ranks.size() + 1));
    }
  }

  static String render(Report report) {
    return Json.pretty(tree(report));
  }

  static ObjectNode tree(Report report) {
    return new JsonReport(report).document();
  }

  private ObjectNode document() {
    ObjectNode json = Json.object().put("version", VERSION);
    json.putObject("tool").put("name", "Faultline").put("version", Version.current());
    summary(json.putObject("summary"));
    list(json, "findings", report.active(), this::finding);
    list(json, "excused", excused(), this::finding);
    list(
        json,
        "problems",
        report.problems(),
        (out, each) -> place(out, each.file(), each.line()).put("message", each.message()));
    ArrayNode warnings = json.putArray("warnings");
    Wording.notes(report).forEach(warnings::add);
    list(json, "undecided", report.undecided(), this::undecided);
    list(json, "inventory", report.inventory(), this::site);
    files(json.putObject("files"));
    ObjectNode rules = json.putObject("rules");
    report.rules().forEach((id, description) -> rule(rules.putObject(id), description));
    return json;
  }

  private List<Entry> excused() {
    return report.entries().stream().filter(entry -> entry.status() != Status.NEW).toList();
  }

  private void summary(ObjectNode out) {
    long errors =
        report.active().stream().filter(entry -> entry.finding().level() == Level.ERROR).count();
    out.put("verdict", Wording.verdict(report).toLowerCase(Locale.ROOT))
        .put("passed", report.passed())
        .put("failOn", Wording.name(report.gate().failOn()))
        .put("since", report.gate().since())
        .put("errors", errors)
        .put("warnings", report.active().size() - errors)
        .put("baselined", report.having(Status.BASELINED).size())
        .put("preexisting", report.having(Status.PREEXISTING).size())
        .put("suppressed", report.having(Status.SUPPRESSED).size())
        .put("undecided", report.undecided().size())
        .put("staleBaselineEntries", report.gate().stale())
        .put("filesSeen", report.coverage().files().size())
        .put("filesParsed", report.coverage().filesParsed());
  }

  private void finding(ObjectNode out, Entry entry) {
    Finding finding = entry.finding();
    out.put("ruleId", finding.ruleId()).put("level", Wording.name(finding.level()));
    location(out, entry.location())
        .put("module", entry.module())
        .put("member", entry.identity().member())
        .put("message", finding.message())
        .put("code", entry.location().code().strip())
        .put("fix", Wording.oneLine(finding.fix()))
        .put("ifFalseAlarm", Wording.oneLine(finding.ifFalseAlarm()))
        .put("harm", Wording.name(finding.harm()))
        .put("harmReason", finding.harmReason())
        .put("cause", finding.cause())
        .put("rank", ranks.get(entry))
        .put("fingerprint", fingerprints.of(entry))
        .put("status", Wording.name(entry.status()));
    if (entry.status() != Status.NEW) {
      out.put("reason", entry.reason());
    }
    list(out, "edits", entry.diff().isEmpty() ? List.of() : finding.edits(), this::edit);
    trace(out, entry);
  }

  private void edit(ObjectNode out, Edit edit) {
    place(out, edit.file(), edit.line())
        .put("column", edit.column())
        .put("endLine", edit.endLine())
        .put("endColumn", edit.endColumn())
        .put("replacement", edit.replacement());
  }

  private void trace(ObjectNode out, Entry entry) {
    list(
        out,
        "trace",
        entry.trace(),
        (json, step) -> location(json, step.location()).put("message", step.message()));
  }

  private void undecided(ObjectNode out, Entry entry) {
    Doubt doubt = entry.why();
    location(out, entry.location())
        .put("reason", entry.finding().message())
        .put("rule", entry.finding().ruleId())
        .put("module", entry.module())
        .put("member", entry.identity().member())
        .put("code", entry.location().code().strip())
        .put("cause", doubt.cause())
        .put("model", doubt.model())
        .put("rank", ranks.get(entry))
        .put("fingerprint", fingerprints.of(entry))
        .put("status", Wording.name(entry.status()));
    if (entry.status() != Status.NEW) {
      out.put("excuse", entry.reason());
    }
    location(out.putObject("lostAt"), doubt.lostAt()).put("code", doubt.lostAt().code().strip());
    trace(out, entry);
  }

  private void site(ObjectNode out, Site site) {
    out.put("kind", Wording.name(site.kind())).put("title", site.title());
    location(out, site.location())
        .put("module", site.module())
        .put("safety", Wording.name(site.safety()));
    list(out, "aspects", site.answers(), this::answer);
  }

  private void answer(ObjectNode out, Site.Answer answer) {
    out.put("name", answer.name())
        .put("detail", answer.detail())
        .put("safety", Wording.name(answer.safety()));
    Location evidence = answer.evidence();
    if (evidence != null) {
      location(out.putObject("evidence"), evidence);
    }
    link(out.putArray("findings"), answer.findings());
    link(out.putArray("undecided"), answer.undecided());
  }

  private void link(ArrayNode out, List<Identity> identities) {
    identities.stream()
        .flatMap(identity -> byIdentity.getOrDefault(identity, List.of()).stream())
        .forEach(entry -> out.add(fingerprints.of(entry)));
  }

  private void files(ObjectNode out) {
    for (Coverage.State state : Coverage.State.values()) {
      ArrayNode paths = out.putArray(Wording.name(state));
      report.coverage().files().stream()
          .filter(file -> file.state() == state)
          .forEach(file -> paths.add(report.path(file.path())));
    }
  }

  private static void rule(ObjectNode out, RuleDescription rule) {
    out.put("summary", Wording.oneLine(rule.summary()))
        .put("why", Wording.oneLine(rule.why()))
        .put("fix", Wording.oneLine(rule.fix()))
        .put("cwe", rule.cwe());
  }

  private ObjectNode location(ObjectNode out, Location at) {
    return place(out, at.file(), at.line())
        .put("column", at.column())
        .put("endColumn", at.endColumn());
  }

  private ObjectNode place(ObjectNode out, Path file, int line) {
    return out.put("file", report.path(file)).put("line", line);
  }

  private static <T> void list(
      ObjectNode parent, String key, List<T> items, BiConsumer<ObjectNode, T> writer) {
    ArrayNode array = parent.putArray(key);
    items.forEach(item -> writer.accept(array.addObject(), item));
  }
}

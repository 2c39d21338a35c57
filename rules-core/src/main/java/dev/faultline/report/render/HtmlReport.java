package dev.faultline.report.render;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.report.Entry;
import dev.faultline.report.Escapes;
import dev.faultline.report.Fingerprints;
import dev.faultline.report.Identity;
import dev.faultline.report.Json;
import dev.faultline.report.Report;
import dev.faultline.report.quote.Hunk;
import dev.faultline.ruleset.RuleDescription;
import dev.faultline.source.Hashes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One page that works offline. The JSON report travels in it as inert data, which the page's script
 * shows through text nodes only; a content security policy allows that one script and no request.
 */
final class HtmlReport {
  private static final List<String> SCRIPTS =
      List.of(
          "dom.js",
          "address.js",
          "list.js",
          "code.js",
          "findings.js",
          "undecided.js",
          "inventory.js",
          "page.js");
  private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");

  private HtmlReport() {}

  static String render(Report report) {
    String style = resource("report.css");
    String script = SCRIPTS.stream().map(HtmlReport::resource).collect(Collectors.joining("\n"));
    Map<String, String> slots =
        Map.of(
            "style", style,
            "styleHash", Hashes.base64(style),
            "script", script,
            "scriptHash", Hashes.base64(script),
            "project",
                Escapes.terminal(projectOf(report)).replace("&", "&amp;").replace("<", "&lt;"),
            "verdict", Wording.verdict(report),
            // With no "<" in it, nothing can end the element that holds the data.
            "data", Json.compact(data(report)).replace("<", "\\u003C"));
    return SLOT.matcher(resource("report.html"))
        .replaceAll(
            slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
  }

  private static ObjectNode data(Report report) {
    ObjectNode data = JsonReport.tree(report);
    data.put("project", projectOf(report));
    data.put("tally", Wording.tally(report));
    ObjectNode examples = data.putObject("examples");
    for (RuleDescription rule : report.rules().values()) {
      rule.good().stream().findFirst().ifPresent(good -> examples.put(rule.id(), good.code()));
    }
    Fingerprints fingerprints = new Fingerprints(report);
    links(data.putObject("links"), report, fingerprints);
    ObjectNode diffs = data.putObject("diffs");
    for (Entry entry : report.entries()) {
      entry
          .diff()
          .forEach(
              hunk ->
                  hunk(diffs.withArrayProperty(fingerprints.of(entry)).addObject(), hunk, report));
    }
    new SourceLines(report, data.putObject("sources"), data.putObject("members")).write();
    return data;
  }

  private static String projectOf(Report report) {
    return Objects.toString(report.root().getFileName(), "");
  }

  /**
   * Each entry's name in an address, by its fingerprint. It takes in the code, since a fingerprint
   * passes to the next like finding of the method once its own is mended.
   */
  private static void links(ObjectNode out, Report report, Fingerprints fingerprints) {
    Map<String, Integer> copies = new HashMap<>();
    for (Entry entry : report.all()) {
      Identity id = entry.identity();
      String key =
          String.join(
              "\0", report.path(id.file()), id.rule(), id.member(), id.subject(), id.code());
      out.put(
          fingerprints.of(entry),
          Hashes.hex(key + "\0" + copies.merge(key, 1, Integer::sum)).substring(0, 12));
    }
  }

  private static void hunk(ObjectNode out, Hunk hunk, Report report) {
    out.put("file", report.path(hunk.file())).put("line", hunk.line());
    hunk.before().forEach(out.putArray("before")::add);
    hunk.after().forEach(out.putArray("after")::add);
  }

  private static String resource(String name) {
    try (InputStream in =
        Objects.requireNonNull(HtmlReport.class.getResourceAsStream(name), name)) {
      // Browsers hash a script after they have turned CRLF into LF.
      return new String(in.readAllBytes(), StandardCharsets.UTF_8).replace("\r\n", "\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

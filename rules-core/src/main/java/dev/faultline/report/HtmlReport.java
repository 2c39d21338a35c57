package dev.faultline.report;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.faultline.ruleset.RuleDescription;
import dev.faultline.source.Hashes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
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
      List.of("dom.js", "code.js", "findings.js", "inventory.js", "page.js");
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
            "verdict", Wording.verdict(report),
            // With no "<" in it, nothing can end the element that holds the data.
            "data", Json.compact(data(report)).replace("<", "\\u003C"));
    return SLOT.matcher(resource("report.html"))
        .replaceAll(
            slot -> Matcher.quoteReplacement(Objects.requireNonNull(slots.get(slot.group(1)))));
  }

  private static ObjectNode data(Report report) {
    ObjectNode data = JsonReport.tree(report);
    data.put("project", Objects.toString(report.root().getFileName(), ""));
    data.put("tally", Wording.tally(report));
    ObjectNode examples = data.putObject("examples");
    for (RuleDescription rule : report.rules().values()) {
      rule.good().stream().findFirst().ifPresent(good -> examples.put(rule.id(), good.code()));
    }
    // Findings share many lines, so each line is stored once, by file and number.
    ObjectNode sources = data.putObject("sources");
    locations(report)
        .forEach(at -> addLines(sources.withObjectProperty(report.path(at.file())), at));
    return data;
  }

  private static List<Location> locations(Report report) {
    List<Location> locations = new ArrayList<>();
    for (Entry entry : report.entries()) {
      locations.add(entry.location());
      entry.trace().forEach(step -> locations.add(step.location()));
    }
    for (Site site : report.inventory()) {
      locations.add(site.location());
      site.answers().stream()
          .map(Site.Answer::evidence)
          .filter(Objects::nonNull)
          .forEach(locations::add);
    }
    return locations;
  }

  private static void addLines(ObjectNode file, Location at) {
    for (int i = 0; i < at.excerpt().size(); i++) {
      file.put(String.valueOf(at.firstLine() + i), at.excerpt().get(i));
    }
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

package dev.faultline.report;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.faultline.Format;
import dev.faultline.facts.Listing;
import dev.faultline.facts.Trace;
import dev.faultline.parse.Units;
import dev.faultline.program.Gap;
import dev.faultline.program.Program;
import dev.faultline.report.render.Reports;
import dev.faultline.rules.Remedy;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.SourceModule;
import dev.faultline.source.Sources;
import dev.faultline.source.Span;
import dev.faultline.source.layout.FolderLayout;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A project whose verdicts are written in its sources, so that reports are tested apart from the
 * rules. {@code fault("x")} is a {@code retry-on-write} error about x, {@code nit("x")} is a {@code
 * retry-no-backoff} warning, and each {@code step("x")} is on their trace. {@code guard("x")},
 * anywhere, mends them. {@code write("x")} is in the inventory. {@code doubt("x")} leaves {@code
 * retry-on-write} undecided, since {@code com.acme.Sdk#x} has no source; on {@code doubt("huge")}
 * the analysis gives up. An edit of {@code mend("x")} mends the findings about x.
 */
public final class Scripted {
  private static final Pattern CALL =
      Pattern.compile("\\b(fault|doubt|mend|nit|step|guard|write)\\(\\s*\"(.*?)\"\\)");
  private static final Pattern METHOD = Pattern.compile("void (\\w+)\\(");
  private static final Map<String, String> RULES =
      Map.of("fault", "retry-on-write", "nit", "retry-no-backoff");

  private final Path root;
  private Ruleset ruleset = RulesetLoader.load("recommended");
  private String wording = "%s is sent twice.";

  private record Call(String name, String subject, Place place) {}

  public Scripted(Path root) {
    this.root = root;
  }

  /** Writes a class with these members. Their first line is the file's second. */
  public Scripted java(String name, String members) {
    return file("src/main/java/" + name + ".java", "class " + name + " {\n" + members + "\n}\n");
  }

  public Scripted file(String path, String text) {
    AtomicFiles.write(root.resolve(path), text);
    return this;
  }

  public Scripted ruleset(String yaml) {
    file("team.yml", "extends: [recommended]\n" + yaml);
    ruleset = RulesetLoader.load(root.resolve("team.yml").toString());
    return this;
  }

  public Scripted wording(String format) {
    wording = format;
    return this;
  }

  public List<SourceModule> modules(String path) {
    return FolderLayout.of(root.resolve(path), List.of(), null);
  }

  public Report check() {
    return check(modules(""));
  }

  public Report check(List<SourceModule> modules) {
    Sources sources = new Sources(modules);
    // Making a program notes the syntax errors.
    Program unused = new Program(sources, new Units(sources), ruleset.models());
    List<Listing> listings = new ArrayList<>();
    List<Call> calls =
        sources.all().stream()
            .filter(file -> !file.isTest())
            .flatMap(file -> calls(file, sources.text(file)))
            .toList();
    List<Verdict> verdicts = new ArrayList<>();
    for (Call call : calls) {
      String rule = RULES.get(call.name());
      if (rule != null && about(call, "guard", calls).isEmpty()) {
        String message = wording.formatted(call.subject());
        verdicts.add(
            new Verdict(rule, call.place(), call.subject(), message, trace(call, calls))
                .with(remedy(call, calls), false));
      } else if (call.name().equals("doubt")) {
        verdicts.add(undecided(call, trace(call, calls)));
      } else if (call.name().equals("write")) {
        listings.add(listing(call));
      }
    }
    return Results.of(
        new Conclusions(verdicts, listings, List.of(), List.of(), Set.of()),
        sources,
        ruleset.rootedAt(root));
  }

  /** The findings that count, each as {@code File.java:line subject}. */
  public static List<String> active(Report report) {
    return report.active().stream()
        .map(
            entry ->
                "%s:%s %s"
                    .formatted(
                        entry.finding().file().getFileName(),
                        entry.finding().line(),
                        entry.identity().subject()))
        .toList();
  }

  static JsonNode json(Report report, Format format) throws JsonProcessingException {
    return new ObjectMapper().readTree(Reports.render(report, format));
  }

  private static Remedy remedy(Call fault, List<Call> calls) {
    for (Call mend : about(fault, "mend", calls)) {
      Span at = mend.place().span();
      String mended = "mended(\"" + mend.subject() + "\")";
      return new Remedy(
          List.of(new Remedy.Instruction(mend.place(), "mend it.")),
          "",
          List.of(
              new Remedy.Change(
                  mend.place().file(),
                  at.line(),
                  at.column(),
                  at.endLine(),
                  at.endColumn() + 1,
                  mended)));
    }
    return Remedy.NONE;
  }

  private static Verdict undecided(Call doubt, Trace trace) {
    String subject = doubt.subject();
    if (subject.equals("huge")) {
      return new Verdict("retry-unbounded", doubt.place(), "", "It was not examined.", trace)
          .undecided(Gap.budget(doubt.place(), "it"));
    }
    Gap gap = new Gap(doubt.place(), Gap.Reason.NO_SOURCE, "com.acme.Sdk#" + subject);
    return new Verdict(
            "retry-on-write", doubt.place(), subject, subject + " may be sent twice.", trace)
        .undecided(gap);
  }

  private static Listing listing(Call write) {

    Listing.Aspect key =
        new Listing.Aspect(
            "key", "none", write.place(), Set.of("retry-on-write", "retry-fresh-key"));
    return new Listing(Listing.Kind.WRITE, write.place(), write.subject(), List.of(key));
  }

  private static Trace trace(Call fault, List<Call> calls) {
    Trace trace = Trace.EMPTY;
    for (Call step : about(fault, "step", calls)) {
      trace = trace.then(step.place(), "passes on " + step.subject());
    }
    for (Call write : about(fault, "write", calls)) {
      trace = trace.then(write.place(), "sends it");
    }
    return trace;
  }

  private static List<Call> about(Call fault, String name, List<Call> calls) {
    return calls.stream()
        .filter(call -> call.name().equals(name) && call.subject().equals(fault.subject()))
        .toList();
  }

  private static Stream<Call> calls(SourceFile file, String text) {
    return CALL.matcher(text)
        .results()
        .map(
            call -> {
              String before = text.substring(0, call.start());
              String through = text.substring(0, call.end());
              Span span =
                  new Span(
                      (int) (before + ".").lines().count(),
                      before.length() - before.lastIndexOf('\n'),
                      (int) through.lines().count(),
                      through.length() - through.lastIndexOf('\n') - 1);
              String method =
                  METHOD.matcher(before).results().reduce("", (a, b) -> b.group(1), (a, b) -> b);
              String member = file.name().replace(".java", "#") + method;
              return new Call(call.group(1), call.group(2), new Place(file, span, member));
            });
  }
}

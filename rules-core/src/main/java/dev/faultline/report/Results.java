package dev.faultline.report;

import dev.faultline.Finding;
import dev.faultline.Level;
import dev.faultline.Problem;
import dev.faultline.Step;
import dev.faultline.Undecided;
import dev.faultline.facts.Listing;
import dev.faultline.facts.Unmatched;
import dev.faultline.report.Coverage.CheckedFile;
import dev.faultline.report.Coverage.State;
import dev.faultline.report.Entry.Waypoint;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.RuleDescription;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.Spelling;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Turns the rules' verdicts into the report that users see. */
public final class Results {
  private final Conclusions conclusions;
  private final Sources sources;
  private final Ruleset ruleset;
  private final Excerpts excerpts;
  private final Owners owners;
  private final WrittenCode written;

  private Results(Conclusions conclusions, Sources sources, Ruleset ruleset) {
    this.conclusions = conclusions;
    this.sources = sources;
    this.ruleset = ruleset;
    excerpts = new Excerpts(sources, ruleset.models());
    owners = Owners.of(sources);
    written = new WrittenCode(ruleset);
  }

  public static Report of(Conclusions conclusions, Sources sources, Ruleset ruleset) {
    Results results = new Results(conclusions, sources, ruleset);
    return results.report().onlyFiles(results.requested());
  }

  private Report report() {
    List<Verdict> placed =
        conclusions.verdicts().stream().flatMap(each -> written.placed(each).stream()).toList();
    Suppressions suppressions = new Suppressions(sources, ruleset, excerpts, suppressible(placed));
    List<Entry> entries = entries(placed).stream().map(suppressions::apply).toList();
    List<Listing> listings =
        conclusions.listings().stream()
            .filter(listing -> written.contains(listing.place().file()))
            .toList();
    List<Site> inventory = new Inventory(entries, ruleset, excerpts).of(listings);
    return new Report(
        Root.of(sources.modules()),
        entries,
        inventory,
        rulesThatAreOn(),
        owners,
        coverage(suppressions),
        Gate.DEFAULT);
  }

  private List<SourceFile> suppressible(List<Verdict> verdicts) {
    Set<SourceFile> reported =
        verdicts.stream().map(verdict -> verdict.place().file()).collect(Collectors.toSet());
    return sources.all().stream()
        .filter(file -> reported.contains(file) || Suppressions.canHold(file))
        .filter(file -> file.isRequested() && written.contains(file))
        .toList();
  }

  private List<Entry> entries(List<Verdict> verdicts) {
    Map<List<Object>, Entry> distinct = new HashMap<>();
    for (Verdict verdict : verdicts) {
      Level level = ruleset.level(verdict.rule(), verdict.place().file().path());
      if (level != null) {
        distinct.merge(
            List.of(verdict.rule(), verdict.place(), verdict.subject()),
            entry(verdict, level),
            (first, second) -> Entry.ORDER.compare(first, second) <= 0 ? first : second);
      }
    }
    return distinct.values().stream().sorted(Entry.ORDER).toList();
  }

  private Entry entry(Verdict verdict, Level level) {
    Place place = verdict.place();
    Location at = excerpts.locate(place);
    List<Waypoint> trace =
        verdict.trace().hops().stream()
            .map(hop -> new Waypoint(excerpts.locate(hop.place()), excerpts.redact(hop.message())))
            .toList();
    List<Step> steps =
        trace.stream()
            .map(step -> new Step(step.location().file(), step.location().line(), step.message()))
            .toList();
    String rule = verdict.rule();
    String message = excerpts.redact(verdict.message());
    String subject = excerpts.redact(verdict.subject());
    String fix = ruleset.description(rule).fix().strip();
    return new Entry(
        new Finding(rule, level, at.file(), at.line(), at.column(), message, steps, fix),
        place.file().module().name(),
        at,
        trace,
        new Identity(at.file(), rule, place.member(), subject, excerpts.hash(place)),
        Status.NEW,
        "");
  }

  private NavigableMap<String, RuleDescription> rulesThatAreOn() {
    NavigableMap<String, RuleDescription> rules = new TreeMap<>();
    for (String id : ruleset.ruleIds()) {
      if (ruleset.isOn(id)) {
        rules.put(id, ruleset.description(id));
      }
    }
    return rules;
  }

  private Coverage coverage(Suppressions suppressions) {
    Set<Path> excluded = paths(file -> ruleset.excludes(file.path()));
    Set<Path> generated = paths(SourceFile::isGenerated);
    // Excluding a file is the way out when it cannot be read.
    List<Problem> problems =
        sources.problems().stream().filter(problem -> !excluded.contains(problem.file())).toList();

    Map<Path, State> states = new HashMap<>();
    generated.forEach(path -> states.put(path, State.GENERATED));
    excluded.forEach(path -> states.put(path, State.EXCLUDED));
    List<Undecided> undecided =
        conclusions.undecided().stream()
            .filter(site -> !states.containsKey(site.file()))
            .map(site -> new Undecided(site.file(), site.line(), excerpts.redact(site.reason())))
            .toList();
    problems.forEach(problem -> states.put(problem.file(), State.UNREADABLE));

    List<CheckedFile> files = new ArrayList<>();
    for (SourceFile file : sources.java()) {
      State state = states.getOrDefault(file.path(), State.READ);
      files.add(new CheckedFile(file.path(), state, conclusions.parsed().contains(file)));
    }
    List<Notice> notices = new ArrayList<>(suppressions.mistakes());
    if (problems.isEmpty()) {
      notices.addAll(suppressions.unused());
    }
    sources.warnings().forEach(warning -> notices.add(new Notice(null, 0, warning)));
    for (Unmatched name : conclusions.unmatched()) {
      notices.add(new Notice(null, 0, Spelling.printable(name.warning() + name.hint())));
    }
    notices.sort(Notice.ORDER);
    return new Coverage(
        owners::owns, List.copyOf(files), problems, undecided, List.copyOf(notices));
  }

  /** The files that the user asked about, and those deleted from a module asked about whole. */
  private Predicate<Path> requested() {
    Set<Path> requested = paths(SourceFile::isRequested);
    Set<String> partial =
        sources.all().stream()
            .filter(file -> !file.isRequested())
            .map(file -> file.module().name())
            .collect(Collectors.toSet());
    Owners known = owners; // The report outlives the sources, so it must not capture "this".
    return file ->
        requested.contains(file)
            || (!partial.contains(known.moduleOf(file)) && Files.notExists(file));
  }

  private Set<Path> paths(Predicate<SourceFile> wanted) {
    return sources.all().stream().filter(wanted).map(SourceFile::path).collect(Collectors.toSet());
  }
}

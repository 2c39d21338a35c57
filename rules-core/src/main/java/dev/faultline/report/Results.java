package dev.faultline.report;

import dev.faultline.Problem;
import dev.faultline.facts.Listing;
import dev.faultline.facts.Unmatched;
import dev.faultline.report.Coverage.CheckedFile;
import dev.faultline.report.Coverage.State;
import dev.faultline.report.quote.Excerpts;
import dev.faultline.report.suppression.Suppressions;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.RuleDescription;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.yaml.Spelling;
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
  private final Placement placement;

  private Results(Conclusions conclusions, Sources sources, Ruleset ruleset) {
    this.conclusions = conclusions;
    this.sources = sources;
    this.ruleset = ruleset;
    excerpts = new Excerpts(sources, ruleset.models());
    owners = Owners.of(sources);
    written = new WrittenCode(ruleset);
    placement = new Placement(conclusions.verdicts(), sources, ruleset, excerpts);
  }

  public static Report of(Conclusions conclusions, Sources sources, Ruleset ruleset) {
    Results results = new Results(conclusions, sources, ruleset);
    return results.report().onlyFiles(results.requested());
  }

  private Report report() {
    List<Verdict> placed = placement.verdicts();
    Suppressions suppressions = new Suppressions(sources, ruleset, excerpts, suppressible(placed));
    List<Entry> all =
        new Entries(
                ruleset, excerpts, placement, conclusions.mitigations(), Root.of(sources.modules()))
            .of(placed).stream().map(suppressions::apply).toList();
    List<Entry> entries = all.stream().filter(entry -> entry.doubt() == null).toList();
    List<Entry> undecided = all.stream().filter(entry -> entry.doubt() != null).toList();
    List<Listing> listings =
        conclusions.listings().stream()
            .filter(listing -> written.contains(listing.place().file()))
            .toList();
    List<Site> inventory = new Inventory(all, ruleset, excerpts).of(listings);
    return new Report(
        Root.of(sources.modules()),
        entries,
        inventory,
        rulesThatAreOn(),
        owners,
        coverage(undecided, suppressions),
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

  private NavigableMap<String, RuleDescription> rulesThatAreOn() {
    NavigableMap<String, RuleDescription> rules = new TreeMap<>();
    for (String id : ruleset.ruleIds()) {
      if (ruleset.isOn(id)) {
        rules.put(id, ruleset.description(id));
      }
    }
    return rules;
  }

  private Coverage coverage(List<Entry> undecided, Suppressions suppressions) {
    Set<Path> excluded = paths(file -> ruleset.excludes(file.path()));
    Set<Path> generated = paths(SourceFile::isGenerated);
    // Excluding a file is the way out when it cannot be read.
    List<Problem> problems =
        sources.problems().stream().filter(problem -> !excluded.contains(problem.file())).toList();

    Map<Path, State> states = new HashMap<>();
    generated.forEach(path -> states.put(path, State.GENERATED));
    excluded.forEach(path -> states.put(path, State.EXCLUDED));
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

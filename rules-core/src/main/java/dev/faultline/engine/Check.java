package dev.faultline.engine;

import dev.faultline.Problem;
import dev.faultline.facts.Observations;
import dev.faultline.parse.Units;
import dev.faultline.program.Program;
import dev.faultline.report.Conclusions;
import dev.faultline.report.Coverage;
import dev.faultline.report.Report;
import dev.faultline.report.Results;
import dev.faultline.report.Root;
import dev.faultline.rules.RuleEngine;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.SourceFile;
import dev.faultline.source.SourceModule;
import dev.faultline.source.Sources;
import dev.faultline.source.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One run of the pipeline over some modules. The whole program is analysed once for each ruleset in
 * use, and its files are parsed once for all.
 */
public final class Check {
  /** A system property that turns the word index off, to show that it changes no finding. */
  static final String SEARCH_EVERY_FILE = "faultline.searchEveryFile";

  private final List<SourceModule> modules;
  private final Rulesets rulesets;
  private final @Nullable Path cache;
  private final Consumer<String> progress;

  public Check(List<SourceModule> modules, Ruleset ruleset) {
    this(modules, Rulesets.fixed(ruleset), null, stage -> {});
  }

  /** With a folder for the cache, or null, and a listener for the name of each stage. */
  public Check(
      List<SourceModule> modules,
      Rulesets rulesets,
      @Nullable Path cache,
      Consumer<String> progress) {
    this.modules = modules;
    this.rulesets = rulesets;
    this.cache = cache;
    this.progress = progress;
  }

  static boolean searchesEveryFile() {
    return Boolean.getBoolean(SEARCH_EVERY_FILE);
  }

  public Report run() {

    // Before any source is read, so that a mistake in a ruleset comes first.
    Map<Ruleset, Set<String>> groups = modulesByRuleset();
    return Workers.await(Workers.start(() -> check(groups)));
  }

  /** The names of the modules for each ruleset, which is rooted at the project. */
  private Map<Ruleset, Set<String>> modulesByRuleset() {
    List<SourceModule> asked =
        modules.stream()
            .filter(module -> module.files().stream().anyMatch(SourceModule.Entry::requested))
            .toList();
    // A module with nothing to report on is not worth an analysis of its own.
    Ruleset common = rulesets.of(asked.isEmpty() ? modules.get(0) : asked.get(0));
    Set<String> askedNames = asked.stream().map(SourceModule::name).collect(Collectors.toSet());
    Path root = Root.of(modules);
    Map<Ruleset, Ruleset> rooted = new HashMap<>();
    Map<Ruleset, Set<String>> groups = new LinkedHashMap<>();
    for (SourceModule module : modules) {
      Ruleset ruleset = askedNames.contains(module.name()) ? rulesets.of(module) : common;
      groups
          .computeIfAbsent(
              rooted.computeIfAbsent(ruleset, key -> key.rootedAt(root)), key -> new HashSet<>())
          .add(module.name());
    }
    return groups;
  }

  private Report check(Map<Ruleset, Set<String>> groups) {
    progress.accept("Reading the sources");
    Sources sources = new Sources(modules);
    for (SourceModule module : modules) {
      module.problems().forEach(sources::problem);
      module.warnings().forEach(sources::warn);
    }
    List<Report> parts = new ArrayList<>();
    Iterator<Conclusions> conclusions = conclude(sources, groups.keySet()).iterator();
    groups.forEach(
        (ruleset, names) -> {
          Report report =
              Results.of(
                  conclusions.next().with(verdictsOnTests(sources, ruleset)), sources, ruleset);
          parts.add(groups.size() == 1 ? report : report.only(names));
        });
    return completed(Report.merge(parts), sources, groups);
  }

  private List<Conclusions> conclude(Sources sources, Collection<Ruleset> inUse) {
    ConclusionsCache kept = cache == null ? null : new ConclusionsCache(cache, sources, inUse);
    List<Conclusions> earlier = kept == null ? null : kept.load();
    if (earlier != null) {
      return earlier;
    }
    Future<RuleEngine> engine = Workers.start(RuleEngine::shared);
    try (Units units = new Units(sources, cache)) {
      List<Conclusions> conclusions =
          inUse.stream().map(ruleset -> analyse(sources, units, ruleset, engine)).toList();
      if (kept != null) {
        kept.save(conclusions);
      }
      return conclusions;
    }
  }

  private Conclusions analyse(
      Sources sources, Units units, Ruleset ruleset, Future<RuleEngine> engine) {
    try (Program program = new Program(sources, units, ruleset.models(), searchesEveryFile())) {
      progress.accept("Analysing");
      Observations observations = new Observations(program, ruleset);
      Families.observe(observations);
      progress.accept("Running the rules");
      List<Verdict> verdicts = Workers.await(engine).decide(observations.facts(), sources);
      return Conclusions.of(verdicts, observations, units.parsedFiles());
    }
  }

  private static List<Verdict> verdictsOnTests(Sources sources, Ruleset ruleset) {
    List<Object> facts = Families.observeTests(sources, ruleset);
    return facts.isEmpty() ? List.of() : RuleEngine.shared().decide(facts, sources);
  }

  /** Lists each problem unless the ruleset of its own module excludes the file. */
  private static Report completed(
      Report report, Sources sources, Map<Ruleset, Set<String>> groups) {
    Set<Path> excluded = new HashSet<>();
    for (SourceFile file : sources.problems().isEmpty() ? List.<SourceFile>of() : sources.all()) {
      groups.forEach(
          (ruleset, names) -> {
            if (names.contains(file.module().name()) && ruleset.excludes(file.path())) {
              excluded.add(file.path());
            }
          });
    }
    List<Problem> problems =
        sources.problems().stream().filter(problem -> !excluded.contains(problem.file())).toList();
    Coverage before = report.coverage();
    return new Report(
        report.root(),
        report.entries(),
        report.inventory(),
        report.rules(),
        report.owners(),
        new Coverage(
            before.scope(), before.files(), problems, before.undecided(), before.notices()),
        report.gate());
  }
}

package dev.faultline.engine;

import dev.faultline.FaultlineException;
import dev.faultline.Problem;
import dev.faultline.report.Conclusions;
import dev.faultline.report.Coverage;
import dev.faultline.report.Report;
import dev.faultline.report.Results;
import dev.faultline.report.Root;
import dev.faultline.rules.RuleEngine;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Islands;
import dev.faultline.source.SourceFile;
import dev.faultline.source.SourceModule;
import dev.faultline.source.Sources;
import dev.faultline.source.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One run of the pipeline over some modules. Each of their {@link Islands} is analysed once for
 * each ruleset in use, and its files are parsed once for all.
 */
public final class Check {
  /**
   * A system property that turns the word index and the islands off, to show that they change no
   * finding.
   */
  static final String SEARCH_EVERY_FILE = "faultline.searchEveryFile";

  private final List<SourceModule> modules;
  private final Rulesets rulesets;
  private final @Nullable Path cache;
  private final boolean writesCache;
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
    this(modules, rulesets, cache, true, progress);
  }

  private Check(
      List<SourceModule> modules,
      Rulesets rulesets,
      @Nullable Path cache,
      boolean writesCache,
      Consumer<String> progress) {
    this.writesCache = writesCache;
    this.modules = modules;
    this.rulesets = rulesets;
    this.cache = cache;
    this.progress = progress;
  }

  /** For text that is not in the sources today, which the cache must not keep. */
  public Check readingCacheOnly() {
    return new Check(modules, rulesets, cache, false, progress);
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
      if (ruleset.ruleIds().stream().noneMatch(ruleset::isOn)) {
        throw new FaultlineException(
            "The ruleset of "
                + module.name()
                + " has no rule on, so nothing would be checked."
                + " Give it `extends: [recommended]` or a rule of its own. To leave code out, list it under `exclude`.");
      }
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
    List<Ruleset> inUse = List.copyOf(groups.keySet());
    List<Conclusions> conclusions;
    try (Analysis analysis = new Analysis(inUse, cache, writesCache, progress)) {
      conclusions = analysis.of(sources);
    }
    List<Report> parts = new ArrayList<>();
    for (int i = 0; i < inUse.size(); i++) {
      Ruleset ruleset = inUse.get(i);
      Conclusions all = conclusions.get(i).laidOut(sources).with(verdictsOnTests(sources, ruleset));
      Report report = Results.of(all, sources, ruleset);
      parts.add(
          inUse.size() == 1 ? report : report.only(Objects.requireNonNull(groups.get(ruleset))));
    }
    return completed(Report.merge(parts), sources, groups);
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

package dev.faultline.engine;

import dev.faultline.Problem;
import dev.faultline.facts.Observations;
import dev.faultline.parse.Units;
import dev.faultline.program.Program;
import dev.faultline.report.Coverage;
import dev.faultline.report.Notice;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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

  /** With a folder for parsed files, or null, and a listener for the name of each stage. */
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

  /** Starts to load the rules, for a caller that has other work to do before its check. */
  public static void prepare() {
    Future<RuleEngine> unused = Workers.start(RuleEngine::shared); // A failure recurs in run().
  }

  public Report run() {
    Future<RuleEngine> engine = Workers.start(RuleEngine::shared);
    // Before any source is read, so that a mistake in a ruleset comes first.
    Map<Ruleset, Set<String>> groups = modulesByRuleset();
    return Workers.await(Workers.start(() -> analyse(groups, engine)));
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

  private Report analyse(Map<Ruleset, Set<String>> groups, Future<RuleEngine> engine) {
    progress.accept("Reading the sources");
    Sources sources = new Sources(modules);
    for (SourceModule module : modules) {
      module.problems().forEach(sources::problem);
      module.warnings().forEach(sources::warn);
    }
    List<Report> parts = new ArrayList<>();
    try (Units units = new Units(sources, cache)) {
      groups.forEach(
          (ruleset, names) -> {
            Report report = analyse(sources, units, ruleset, engine);
            parts.add(groups.size() == 1 ? report : report.only(names));
          });
    }
    return completed(Report.merge(parts), sources, groups);
  }

  private Report analyse(Sources sources, Units units, Ruleset ruleset, Future<RuleEngine> engine) {
    try (Program program =
        new Program(sources, units, ruleset.models(), Boolean.getBoolean(SEARCH_EVERY_FILE))) {
      progress.accept("Analysing");
      Observations observations = new Observations(program, ruleset);
      Families.observe(observations);
      progress.accept("Running the rules");
      List<Verdict> verdicts = Workers.await(engine).decide(observations);
      return Results.of(verdicts, observations, units.parsedFiles());
    }
  }

  /**
   * Adds what turned up after a module's part was made: a later ruleset's analysis can need one of
   * its files and fail to parse it, and the cache is saved last.
   */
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
    List<Notice> notices =
        Stream.concat(
                before.notices().stream(),
                sources.warnings().stream().map(warning -> new Notice(null, 0, warning)))
            .distinct()
            .toList();
    return new Report(
        report.root(),
        report.entries(),
        report.inventory(),
        report.rules(),
        report.owners(),
        new Coverage(before.scope(), before.files(), problems, before.undecided(), notices),
        report.gate());
  }
}

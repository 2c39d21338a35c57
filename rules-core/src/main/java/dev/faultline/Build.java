package dev.faultline;

import dev.faultline.engine.Check;
import dev.faultline.fix.Fixer;
import dev.faultline.report.Report;
import dev.faultline.report.Root;
import dev.faultline.report.gate.Baseline;
import dev.faultline.report.gate.Since;
import dev.faultline.report.render.TextReport;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.yaml.FileLocation;
import dev.faultline.source.LombokConfig;
import dev.faultline.source.SourceModule;
import dev.faultline.source.layout.BuildRoot;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The modules of a build as its build tool knows them, checked as one program. To check folders
 * without a build tool, see {@link Faultline}. Every method throws {@link FaultlineException} if
 * its work cannot be done.
 */
public final class Build {
  private final List<SourceModule> sources = new ArrayList<>();
  private final Map<String, BuildModule> checked = new LinkedHashMap<>();
  private final @Nullable Path cache;
  private final Path defaultBaseline;

  /**
   * Joins modules, of which at least one is checked.
   *
   * @param cache a folder in which parsed files and findings are kept between checks, or null
   */
  public Build(List<BuildModule> modules, @Nullable Path cache) {
    this.cache = cache;
    Set<String> names = new HashSet<>();
    Set<Path> taken = new HashSet<>();
    // A folder that several modules share goes to the first, and checked modules come first.
    for (BuildModule module :
        modules.stream().sorted(Comparator.comparing(each -> each.rules == null)).toList()) {
      boolean isChecked = module.rules != null;
      if (!names.add(module.sources.name())) {
        throw new FaultlineException("Two modules are named " + module.sources.name() + ".");
      }
      if (isChecked) {
        checked.put(module.sources.name(), module);
      }
      sources.add(
          module.sources.withFiles(
              module.sources.files().stream()
                  .filter(file -> taken.add(file.path()))
                  .map(
                      file ->
                          new SourceModule.Entry(
                              file.path(), file.origin(), isChecked, file.text()))
                  .toList()));
    }
    if (checked.isEmpty()) {
      throw new FaultlineException("No module of the build has a ruleset to be checked by.");
    }
    sources.sort(Comparator.comparing(SourceModule::directory));
    defaultBaseline = Baseline.defaultFile(Root.of(sources));
  }

  /** The outermost POM that lists a POM as its module, directly or not; else that POM. */
  public static Path topPom(Path pom) {
    return BuildRoot.topPom(pom);
  }

  /** Checks each module by its own settings. */
  public BuildResult check() {
    Map<String, FailOn> levels = new LinkedHashMap<>();
    checked.forEach((name, module) -> levels.put(name, module.failOn));
    return new BuildResult(gated(analyse(checkOf(sources)), sources), levels);
  }

  /** Mends the findings that count and have edits, as {@link Faultline#fix} does. */
  public FixResult fix() {
    return Fixer.run(sources, edited -> gated(analyseInMemory(edited), edited), true);
  }

  /** Says what {@link #fix} would do, and writes nothing. */
  public FixResult previewFix() {
    return Fixer.run(sources, edited -> gated(analyseInMemory(edited), edited), false);
  }

  /** Writes today's findings to the modules' baselines. Entries for other modules stay. */
  public BaselineUpdate recordBaselines() {
    return updateBaselines(Baseline::record);
  }

  /** Removes from the modules' baselines what the code no longer has, and admits nothing new. */
  public BaselineUpdate pruneBaselines() {
    return updateBaselines(Baseline::prune);
  }

  /**
   * What writing a build's baselines did.
   *
   * @param changes one for each file
   * @param warnings what the user should know of the check behind it
   */
  public record BaselineUpdate(List<BaselineChange> changes, List<String> warnings) {}

  /**
   * The files outside the modules' roots and jars on which a check depends, whether they exist or
   * not: rulesets, baselines and Lombok's settings. A check against a git ref also depends on git.
   */
  public Set<Path> settingsFiles() {
    Set<Path> files = new TreeSet<>();
    Set<Path> folders = new HashSet<>();
    for (SourceModule module : sources) {
      addWithParents(module.directory(), folders);
      module.files().forEach(file -> addWithParents(file.path().getParent(), folders));
    }
    folders.forEach(folder -> files.add(folder.resolve(LombokConfig.FILE_NAME)));
    folders.clear();
    for (BuildModule module : checked.values()) {
      files.add(baselineFile(module));
      files.addAll(rulesetOf(module).files());
      addWithParents(module.sources.directory(), folders);
    }
    folders.forEach(
        folder -> FileLocation.FILE_NAMES.forEach(name -> files.add(folder.resolve(name))));
    return files;
  }

  /** The report on some sources, held against each module's baseline and git ref. */
  private Report gated(Report all, List<SourceModule> modules) {
    Map<List<SourceModule>, Report> earlier = new HashMap<>();
    List<Report> parts = new ArrayList<>();
    for (List<BuildModule> alike : groups(module -> Arrays.asList(module.baseline, module.since))) {
      Set<String> names = namesOf(alike);
      Report part = baselineOf(alike.get(0)).apply(all.only(names));
      String since = alike.get(0).since;
      parts.add(
          since == null
              ? part
              : Since.apply(
                  part,
                  modules,
                  since,
                  old -> earlier.computeIfAbsent(old, this::analyseInMemory).only(names)));
    }
    return Report.merge(parts);
  }

  private BaselineUpdate updateBaselines(BiFunction<Report, Path, BaselineChange> update) {
    Report all = analyse(checkOf(sources));
    return new BaselineUpdate(
        groups(this::baselineFile).stream()
            .map(alike -> update.apply(all.only(namesOf(alike)), baselineFile(alike.get(0))))
            .toList(),
        TextReport.notes(all));
  }

  private Report analyse(Check check) {
    return check.run().only(checked.keySet());
  }

  private Report analyseInMemory(List<SourceModule> modules) {
    return analyse(checkOf(modules).readingCacheOnly());
  }

  private Check checkOf(List<SourceModule> modules) {
    // The engine asks about an unchecked module only if no checked one has a file.
    BuildModule any = checked.values().iterator().next();
    return new Check(
        modules, module -> rulesetOf(checked.getOrDefault(module.name(), any)), cache, stage -> {});
  }

  private Baseline baselineOf(BuildModule module) {
    return module.baseline == null
        ? Baseline.readIfPresent(baselineFile(module))
        : Baseline.read(module.baseline);
  }

  private Path baselineFile(BuildModule module) {
    return module.baseline == null ? defaultBaseline : module.baseline;
  }

  private Collection<List<BuildModule>> groups(Function<BuildModule, Object> key) {
    return checked.values().stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static Set<String> namesOf(List<BuildModule> modules) {
    return modules.stream().map(module -> module.sources.name()).collect(Collectors.toSet());
  }

  private static Ruleset rulesetOf(BuildModule module) {
    return Objects.requireNonNull(module.rules).ruleset();
  }

  private static void addWithParents(@Nullable Path folder, Set<Path> folders) {
    if (folder != null && folders.add(folder)) {
      addWithParents(folder.getParent(), folders);
    }
  }
}

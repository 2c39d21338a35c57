package dev.faultline.maven;

import dev.faultline.FaultlineException;
import dev.faultline.engine.Check;
import dev.faultline.engine.Rulesets;
import dev.faultline.report.Baseline;
import dev.faultline.report.Report;
import dev.faultline.report.Since;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.SourceModule;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import org.apache.maven.project.MavenProject;
import org.jspecify.annotations.Nullable;

/** Runs the engine over a Maven build, and holds the outcome against git refs and baselines. */
final class Analysis {
  private final Reactor reactor;
  private final ReactorSources sources;
  private final ProjectRulesets rulesets;

  /** With the project in whose turn the plugin first runs. */
  Analysis(Reactor reactor, Configurations configurations, Jars jars, MavenProject first) {
    this.reactor = reactor;
    this.sources = new ReactorSources(reactor, configurations, jars);
    this.rulesets = new ProjectRulesets(reactor, jars, first);
  }

  ReactorSources sources() {
    return sources;
  }

  /** Whether a project's ruleset can be read now. A later step of the build may yet provide it. */
  boolean hasRuleset(MavenProject project, Settings settings) {
    try {
      rulesets.of(project, settings);
      return true;
    } catch (FaultlineException notYet) {
      return false;
    }
  }

  /** All the findings of some projects, old and new. */
  Report everything(Map<MavenProject, Settings> checked, @Nullable Path cache) {
    return check(checked, cache).apply(sources.modules(checked.keySet()));
  }

  /** The findings of some projects, of which only the new ones count. */
  Report news(Map<MavenProject, Settings> checked, @Nullable Path cache) {
    Function<List<SourceModule>, Report> check = check(checked, cache);
    List<SourceModule> modules = sources.modules(checked.keySet());
    Report all = check.apply(modules);
    List<Report> parts = new ArrayList<>();
    group(
            checked,
            settings ->
                new Earlier(
                    baselineOf(settings, all), settings.baseline() != null, settings.since()))
        .forEach(
            (earlier, names) -> {
              Report part = earlier.baseline().apply(all.only(names));
              parts.add(
                  earlier.ref() == null ? part : Since.apply(part, modules, earlier.ref(), check));
            });
    return Report.merge(parts);
  }

  /** The parts of a report, by the baseline file that speaks for them. */
  Map<Path, Report> byBaseline(Report report, Map<MavenProject, Settings> checked) {
    Map<Path, Report> parts = new TreeMap<>();
    group(checked, settings -> baselineOf(settings, report))
        .forEach((file, names) -> parts.put(file, report.only(names)));
    return parts;
  }

  /** What can make a finding an old one. A baseline file that the user named must exist. */
  private record Earlier(Path file, boolean named, @Nullable String ref) {
    Baseline baseline() {
      return named ? Baseline.read(file) : Baseline.readIfPresent(file);
    }
  }

  private Function<List<SourceModule>, Report> check(
      Map<MavenProject, Settings> checked, @Nullable Path cache) {
    Map<String, Ruleset> byModule = new HashMap<>();
    checked.forEach(
        (project, settings) -> byModule.put(reactor.name(project), rulesets.of(project, settings)));
    // The engine asks about an unchecked module only if no checked one has a file.
    Ruleset any = Objects.requireNonNull(byModule.get(Collections.min(byModule.keySet())));
    Rulesets lookup = module -> byModule.getOrDefault(module.name(), any);
    return modules -> new Check(modules, lookup, cache, step -> {}).run().only(byModule.keySet());
  }

  private Path baselineOf(Settings settings, Report report) {
    String named = settings.baseline();
    return named == null
        ? Baseline.defaultFile(report.root())
        : reactor
            .locate(settings.project(), named)
            .orElse(Reactor.directory(reactor.top()).resolve(named));
  }

  private <K> Map<K, Set<String>> group(
      Map<MavenProject, Settings> checked, Function<Settings, K> key) {
    Map<K, Set<String>> groups = new LinkedHashMap<>();
    checked.forEach(
        (project, settings) ->
            groups
                .computeIfAbsent(key.apply(settings), each -> new HashSet<>())
                .add(reactor.name(project)));
    return groups;
  }
}

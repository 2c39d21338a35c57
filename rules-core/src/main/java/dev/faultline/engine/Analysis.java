package dev.faultline.engine;

import dev.faultline.facts.Observations;
import dev.faultline.parse.SyntaxTrees;
import dev.faultline.parse.Units;
import dev.faultline.program.Program;
import dev.faultline.program.resolve.Classpath;
import dev.faultline.report.Conclusions;
import dev.faultline.rules.RuleEngine;
import dev.faultline.rules.Verdict;
import dev.faultline.ruleset.Ruleset;
import dev.faultline.source.Islands;
import dev.faultline.source.Sources;
import dev.faultline.source.Workers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Comes to conclusions about some sources island by island, from the cache wherever that holds. */
final class Analysis implements AutoCloseable {
  private final List<Ruleset> rulesets;
  private final @Nullable CacheFolder cache;
  private final boolean writesCache;
  private final Consumer<String> progress;
  private final SyntaxTrees trees = new SyntaxTrees();
  private final Map<List<Path>, Classpath> classpaths = new ConcurrentHashMap<>();
  private @Nullable Future<RuleEngine> engine;

  Analysis(
      List<Ruleset> rulesets,
      @Nullable Path cache,
      boolean writesCache,
      Consumer<String> progress) {
    this.rulesets = rulesets;
    this.cache = cache == null ? null : new CacheFolder(cache);
    this.writesCache = writesCache;
    this.progress = progress;
  }

  /** One for each ruleset. */
  List<Conclusions> of(Sources sources) {
    List<Sources> islands = Check.searchesEveryFile() ? List.of(sources) : Islands.of(sources);
    if (cache != null && writesCache) {
      cache.keepOnly(islands, sources);
    }
    List<List<Conclusions>> inOrder =
        Workers.map(islands, island -> island.java().size(), this::conclude);
    return IntStream.range(0, rulesets.size())
        .mapToObj(i -> Conclusions.merge(inOrder.stream().map(each -> each.get(i)).toList()))
        .toList();
  }

  @Override
  public void close() {
    classpaths.values().forEach(Classpath::close);
  }

  private List<Conclusions> conclude(Sources island) {
    Path folder = cache == null ? null : cache.of(island);
    ConclusionsCache kept =
        folder == null ? null : new ConclusionsCache(folder, island, rulesets, writesCache);
    List<Conclusions> earlier = kept == null ? null : kept.load();
    if (earlier != null) {
      return earlier;
    }
    Future<RuleEngine> rules = startLibraries();
    try {
      Units units = new Units(island, folder, trees);
      List<Conclusions> conclusions =
          rulesets.stream().map(ruleset -> analyse(island, units, ruleset, rules)).toList();
      if (kept != null && writesCache) {
        kept.save(conclusions);
        units.saveCache();
      }
      return conclusions;
    } finally {
      island.dropIndex();
    }
  }

  private Conclusions analyse(
      Sources island, Units units, Ruleset ruleset, Future<RuleEngine> rules) {
    Classpath classpath = classpaths.computeIfAbsent(island.classpath(), Classpath::new);
    List<List<Consumer<Observations>>> lanes = Families.lanesFor(island);
    announce("Analysing");
    return Conclusions.ofLanes(
        Workers.map(
            IntStream.range(0, lanes.size()).boxed().toList(),
            lane -> lanes.get(lane).size(),
            lane -> {
              Program program =
                  new Program(
                      island, units, classpath, ruleset.models(), Check.searchesEveryFile(), lane);
              Observations observations = new Observations(program, ruleset);
              Families.observe(lanes.get(lane), observations);
              announce("Running the rules");
              List<Verdict> verdicts = Workers.await(rules).decide(observations.facts(), island);
              return Conclusions.of(verdicts, observations, units::parsedFiles);
            }));
  }

  /** Loads JavaParser and Drools while the first island that needs them is being indexed. */
  private synchronized Future<RuleEngine> startLibraries() {
    if (engine == null) {
      Future<Object> unused = Workers.start(Executors.callable(trees::warmUp));
      engine = Workers.start(RuleEngine::shared);
    }
    return engine;
  }

  /** The listener need not be thread-safe. */
  private synchronized void announce(String stage) {
    progress.accept(stage);
  }
}

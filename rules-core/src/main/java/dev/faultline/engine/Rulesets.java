package dev.faultline.engine;

import dev.faultline.ruleset.Ruleset;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.source.SourceModule;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Which ruleset holds in which module. Modules with the same instance are analysed together. */
@FunctionalInterface
public interface Rulesets {
  Ruleset of(SourceModule module);

  /** One ruleset for every module. */
  static Rulesets fixed(Ruleset ruleset) {
    return module -> ruleset;
  }

  /**
   * The nearest {@code faultline.yml} at or above each module, else the fallback. Each file is read
   * once, so an instance serves one check.
   */
  static Rulesets nearest(RulesetLoader loader, Ruleset fallback) {
    Map<Path, Ruleset> read = new ConcurrentHashMap<>();
    return module ->
        RulesetLoader.nearest(module.directory())
            .map(
                file ->
                    read.computeIfAbsent(
                        file, key -> loader.read(file.toString(), module.directory())))
            .orElse(fallback);
  }
}

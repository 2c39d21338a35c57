package dev.faultline.source;

import dev.faultline.source.index.Packages;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Divides a build into islands: sets of modules whose code cannot meet that of any other. Each is
 * analysed and cached by itself, so an edit to one service of a monorepo costs the others nothing.
 */
public final class Islands {
  private final Sources sources;

  /** For each module with code, by name, all the modules on its island so far. */
  private final Map<String, Set<String>> islands = new LinkedHashMap<>();

  private Islands(Sources sources) {
    this.sources = sources;
  }

  /** Modules without code, which may hold scripts or settings for the others, are on every one. */
  public static List<Sources> of(Sources sources) {
    Islands all = new Islands(sources);
    all.joinApplications();
    List<Set<String>> apart = all.distinct();
    if (apart.size() > 1) {
      all.joinByNames();
      apart = all.distinct();
    }
    if (apart.isEmpty()) {
      return List.of(sources.only(module -> true));
    }
    return apart.stream()
        .map(
            island ->
                sources.only(
                    module ->
                        island.contains(module.name()) || !all.islands.containsKey(module.name())))
        .toList();
  }

  private void joinApplications() {
    Map<Integer, String> firstModules = new HashMap<>();
    for (SourceFile file : sources.java()) {
      String module = file.module().name();
      if (!islands.containsKey(module)) {
        islands.put(module, new HashSet<>(Set.of(module)));
        file.applications().members().stream()
            .forEach(each -> join(module, firstModules.computeIfAbsent(each, key -> module)));
      }
    }
  }

  /** A build may have dependencies that cannot be read from its scripts. */
  private void joinByNames() {
    Map<SourceFile, Packages> byFile = new ConcurrentHashMap<>();
    Workers.forEach(
        sources.java().stream().filter(file -> !file.name().equals("module-info.java")).toList(),
        file -> byFile.put(file, Packages.in(sources.read(file, Use.NONE))));
    Map<String, String> declaringModules = new HashMap<>();
    byFile.forEach(
        (file, packages) -> {
          String module = file.module().name();
          join(module, declaringModules.computeIfAbsent(packages.own(), key -> module));
        });
    byFile.forEach(
        (file, packages) -> {
          String module = file.module().name();
          for (String named : packages.named()) {
            join(module, declaringModules.getOrDefault(named, module));
          }
        });
  }

  private void join(String first, String second) {
    Set<String> island = Objects.requireNonNull(islands.get(first));
    if (!island.contains(second)) {
      for (String module : Objects.requireNonNull(islands.get(second))) {
        island.add(module);
        islands.put(module, island);
      }
    }
  }

  private List<Set<String>> distinct() {
    return islands.values().stream().distinct().toList();
  }
}

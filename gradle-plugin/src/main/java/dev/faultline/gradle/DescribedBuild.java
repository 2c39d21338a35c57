package dev.faultline.gradle;

import dev.faultline.Build;
import dev.faultline.BuildModule;
import dev.faultline.FailOn;
import dev.faultline.ModuleFiles;
import dev.faultline.Rules;
import dev.faultline.gradle.Description.Detail;
import java.io.File;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** Turns the projects' descriptions into the engine's modules. */
final class DescribedBuild {
  private final Map<String, Description> layouts = new TreeMap<>();
  private final Map<String, Description> settings = new TreeMap<>();
  private final Map<List<Object>, Rules> rulesets = new HashMap<>();

  DescribedBuild(Collection<File> files) {
    for (File file : files) {
      Description description = Description.read(file);
      (description.is(Description.Kind.LAYOUT) ? layouts : settings)
          .put(description.get(Detail.PROJECT), description);
    }
  }

  /**
   * For each project that applies the plugin: its verdict's file, and the modules that it checks.
   */
  Map<Path, Set<String>> verdicts() {
    Map<Path, Set<String>> verdicts = new TreeMap<>();
    settings.values().forEach(each -> verdicts.put(each.path(Detail.VERDICT), new TreeSet<>()));
    layouts.values().stream()
        .filter(this::isChecked)
        .forEach(
            layout ->
                verdicts
                    .computeIfAbsent(
                        Path.of(setting(layout, Detail.VERDICT).orElseThrow()),
                        file -> new TreeSet<>())
                    .add(layout.get(Detail.NAME)));
    return verdicts;
  }

  boolean isSkipped() {
    return layouts.values().stream().noneMatch(this::isChecked);
  }

  boolean dependsOnGit() {
    return settings.values().stream().anyMatch(each -> each.find(Detail.SINCE).isPresent());
  }

  Build build(Path cache) {
    return new Build(layouts.values().stream().map(this::module).toList(), cache);
  }

  private BuildModule module(Description layout) {
    ModuleFiles.Builder files =
        ModuleFiles.in(layout.path(Detail.DIRECTORY), layout.path(Detail.OUTPUT))
            .sources(layout.paths(Detail.SOURCES))
            .resources(layout.paths(Detail.RESOURCES))
            .tests(layout.paths(Detail.TESTS));
    layout.find(Detail.ENCODING).ifPresent(files::encoding);
    BuildModule.Builder module =
        BuildModule.builder(layout.get(Detail.NAME), files.list())
            .dependsOn(
                layout
                    .get(Detail.DEPENDENCIES)
                    .lines()
                    .map(layouts::get)
                    .filter(Objects::nonNull)
                    .map(other -> other.get(Detail.NAME))
                    .toList())
            .deployable(Boolean.parseBoolean(layout.get(Detail.DEPLOYABLE)))
            .classpath(layout.paths(Detail.LIBRARIES));
    if (isChecked(layout)) {
      module
          .checkedBy(rulesOf(layout))
          .failOn(setting(layout, Detail.FAIL_ON).map(FailOn::parse).orElse(FailOn.ERROR))
          .baseline(setting(layout, Detail.BASELINE).map(Path::of).orElse(null))
          .since(setting(layout, Detail.SINCE).orElse(null));
    }
    return module.build();
  }

  private boolean isChecked(Description layout) {
    return setting(layout, Detail.VERDICT).isPresent()
        && !setting(layout, Detail.SKIP).map(Boolean::parseBoolean).orElse(false);
  }

  private Rules rulesOf(Description layout) {
    Path folder = layout.path(Detail.DIRECTORY);
    String name =
        setter(layout, Detail.RULESET).map(this::locate).orElseGet(() -> Rules.nearest(folder));
    List<Path> jars =
        setter(layout, Detail.RULESET_JARS)
            .map(each -> each.paths(Detail.RULESET_JARS))
            .orElse(List.of());
    return rulesets.computeIfAbsent(List.of(name, jars), key -> Rules.read(name, folder, jars));
  }

  /** A relative file is looked for in the project that names it, then in those above. */
  private String locate(Description setter) {
    String name = setter.get(Detail.RULESET);
    return upwardsFrom(setter)
        .map(layouts::get)
        .filter(Objects::nonNull)
        .map(layout -> new File(layout.get(Detail.DIRECTORY), name))
        .filter(File::isFile)
        .map(File::getPath)
        .findFirst()
        .orElse(name);
  }

  private Optional<String> setting(Description layout, Detail key) {
    return setter(layout, key).map(each -> each.get(key));
  }

  /** The settings of the nearest project, at or above this one, that has a value for a key. */
  private Optional<Description> setter(Description layout, Detail key) {
    return upwardsFrom(layout)
        .map(settings::get)
        .filter(each -> each != null && each.find(key).isPresent())
        .findFirst();
  }

  private static Stream<String> upwardsFrom(Description project) {
    return Stream.concat(
        Stream.iterate(
            project.get(Detail.PROJECT),
            path -> path.length() > 1,
            path -> path.substring(0, path.lastIndexOf(':'))),
        Stream.of(":"));
  }
}

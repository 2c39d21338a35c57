package dev.faultline.source.index;

import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** What {@code import module} brings into scope for a module of the JDK. */
public final class JdkModules {
  private static final Map<String, List<String>> PACKAGES = new ConcurrentHashMap<>();

  private JdkModules() {}

  /** Its exports and those of what it requires transitively. None for a module of anyone else. */
  public static List<String> packagesOf(String module) {
    return PACKAGES.computeIfAbsent(module, name -> exports(name).distinct().sorted().toList());
  }

  private static Stream<String> exports(String module) {
    return ModuleFinder.ofSystem().find(module).stream()
        .map(ModuleReference::descriptor)
        .flatMap(JdkModules::exports);
  }

  /** The aggregator {@code java.se} brings {@code java.base} along only from Java 25 on. */
  private static Stream<String> exports(ModuleDescriptor module) {
    return Stream.concat(
        module.exports().stream()
            .filter(each -> !each.isQualified())
            .map(ModuleDescriptor.Exports::source),
        module.requires().stream()
            .filter(
                each ->
                    each.modifiers().contains(ModuleDescriptor.Requires.Modifier.TRANSITIVE)
                        || module.name().equals("java.se"))
            .flatMap(each -> exports(each.name())));
  }
}

package dev.faultline.source;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A set of the build's applications. Code can meet at run time only where two such sets overlap.
 */
public record Applications(BitSet members) {
  private static final Set<String> DEPLOYABLE_PACKAGINGS = Set.of("war", "ear", "quarkus");
  private static final Set<String> DEPLOYING_PLUGINS =
      Set.of(
          "spring-boot-maven-plugin",
          "quarkus-maven-plugin",
          "micronaut-maven-plugin",
          "helidon-maven-plugin",
          "jib-maven-plugin");

  /** Whether a Maven module with this packaging and these build plugins can run by itself. */
  public static boolean isDeployable(String packaging, List<String> plugins) {
    return DEPLOYABLE_PACKAGINGS.contains(packaging)
        || (!packaging.equals("pom") && plugins.stream().anyMatch(DEPLOYING_PLUGINS::contains));
  }

  /** The applications that hold each module, by the module's name. */
  static Map<String, Applications> of(
      List<SourceModule> modules, Map<String, Set<String>> closures) {
    Set<String> dependedOn = new HashSet<>();
    for (SourceModule module : modules) {
      if (canRun(module)) {
        closures.getOrDefault(module.name(), Set.of()).stream()
            .filter(part -> !part.equals(module.name()))
            .forEach(dependedOn::add);
      }
    }
    Map<String, Applications> holders = new HashMap<>();
    for (int i = 0; i < modules.size(); i++) {
      SourceModule top = modules.get(i);
      if (top.deployable() || (canRun(top) && !dependedOn.contains(top.name()))) {
        for (String part : closures.getOrDefault(top.name(), Set.of())) {
          holders.computeIfAbsent(part, name -> new Applications(new BitSet())).members.set(i);
        }
      }
    }
    // Modules in a dependency cycle have no top; together they count as one more application.
    BitSet rest = new BitSet();
    rest.set(modules.size());
    modules.forEach(module -> holders.putIfAbsent(module.name(), new Applications(rest)));
    return holders;
  }

  /** A module that only packages or tests several services does not make them one application. */
  private static boolean canRun(SourceModule module) {
    return module.deployable()
        || module.files().stream()
            .anyMatch(
                file ->
                    file.origin() != SourceModule.Origin.TEST
                        && file.path().toString().endsWith(".java"));
  }

  public boolean overlaps(Applications other) {
    return members.intersects(other.members);
  }

  /** The applications in both sets, or all of this one if they share none. */
  public Applications narrowedTo(Applications other) {
    if (equals(other) || !overlaps(other)) {
      return this;
    }
    BitSet both = (BitSet) members.clone();
    both.and(other.members);
    return new Applications(both);
  }
}

package dev.faultline.source;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A set of the build's applications. Code can meet at run time only where two such sets overlap.
 */
public record Applications(BitSet members) {
  /** The applications that hold each module, by the module's name. */
  static Map<String, Applications> of(
      List<SourceModule> modules, Map<String, Set<String>> closures) {
    Set<String> dependedOn =
        modules.stream()
            .flatMap(module -> module.dependencies().stream())
            .collect(Collectors.toSet());
    Map<String, Applications> holders = new HashMap<>();
    for (int i = 0; i < modules.size(); i++) {
      SourceModule top = modules.get(i);
      if (top.deployable() || !dependedOn.contains(top.name())) {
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

package dev.faultline.program.resolve;

import dev.faultline.parse.Unit;
import dev.faultline.source.index.JdkModules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The type names that a file's header brings into scope. */
final class Imports {
  private static final String MODULE = "module ";

  private static final Set<String> DOMAINS = Set.of("com", "org", "io", "net", "dev");

  private final Map<String, String> singles = new HashMap<>();
  private final List<String> prefixes = new ArrayList<>();

  private final List<String> fromModules = new ArrayList<>();

  /** The segments of the names of the imported modules outside the JDK. */
  private final Set<String> moduleWords = new HashSet<>();

  Imports(Unit unit) {
    prefixes.add(unit.packageName().isEmpty() ? "" : unit.packageName() + ".");
    for (String line : unit.imports()) {
      add(line, false);
    }
    for (String line : unit.staticImports()) {
      add(line, true);
    }
    prefixes.add("java.lang.");
    prefixes.addAll(fromModules);
  }

  /** The qualified name that is imported under a simple one, or null. */
  @Nullable String single(String name) {
    return singles.get(name);
  }

  /** What may stand before a name that has no import of its own, in the order in which to try. */
  List<String> prefixes() {
    return prefixes;
  }

  boolean hasOtherModules() {
    return !moduleWords.isEmpty();
  }

  /**
   * Of library types with one simple name, that which an imported module outside the JDK exports.
   * Its exports are out of sight, but a module is named much like its packages.
   */
  Optional<String> exportedAmong(Stream<String> typeNames) {
    return typeNames
        .filter(name -> likeness(name) > 0)
        .sorted()
        .max(Comparator.comparingLong(this::likeness));
  }

  private long likeness(String typeName) {
    return moduleWords.stream().filter(typeName::contains).count();
  }

  private void add(String line, boolean isStatic) {
    String name = line.substring(line.lastIndexOf('.') + 1);
    if (name.equals("*")) {
      prefixes.add(line.substring(0, line.length() - 1));
    } else if (line.startsWith(MODULE)) {
      addModule(line.substring(MODULE.length()));
    } else if (!isStatic || !name.equals(name.toUpperCase(Locale.ROOT))) {
      singles.putIfAbsent(name, line);
    }
  }

  private void addModule(String module) {
    List<String> packages = JdkModules.packagesOf(module);
    packages.forEach(each -> fromModules.add(each + "."));
    if (packages.isEmpty()) {
      Stream.of(module.split("\\.", -1))
          .filter(word -> !DOMAINS.contains(word))
          .forEach(moduleWords::add);
    }
  }
}

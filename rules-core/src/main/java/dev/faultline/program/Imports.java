package dev.faultline.program;

import dev.faultline.parse.Unit;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The type names that a file's header brings into scope. */
final class Imports {
  private static final String MODULE = "module ";

  private final Map<String, String> singles = new HashMap<>();
  private final List<String> prefixes = new ArrayList<>();

  Imports(Unit unit) {
    prefixes.add(unit.packageName().isEmpty() ? "" : unit.packageName() + ".");
    for (String line : unit.imports()) {
      add(line, false);
    }
    for (String line : unit.staticImports()) {
      add(line, true);
    }
    prefixes.add("java.lang.");
  }

  /** The qualified name that is imported under a simple one, or null. */
  @Nullable String single(String name) {
    return singles.get(name);
  }

  /** What may stand before a name that has no import of its own, in the order in which to try. */
  List<String> prefixes() {
    return prefixes;
  }

  private void add(String line, boolean isStatic) {
    String name = line.substring(line.lastIndexOf('.') + 1);
    if (name.equals("*")) {
      prefixes.add(line.substring(0, line.length() - 1));
    } else if (line.startsWith(MODULE)) {
      ModuleFinder.ofSystem().find(line.substring(MODULE.length())).ifPresent(this::addExports);
    } else if (!isStatic || !name.equals(name.toUpperCase(Locale.ROOT))) {
      singles.putIfAbsent(name, line);
    }
  }

  private void addExports(ModuleReference module) {
    module.descriptor().exports().stream()
        .map(export -> export.source() + ".")
        .sorted()
        .forEach(prefixes::add);
  }
}

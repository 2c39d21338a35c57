package dev.faultline.report;

import dev.faultline.source.SourceFile;
import dev.faultline.source.Sources;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Which module a path belongs to.
 *
 * @param folders the modules' names by their folders
 * @param strays the files that lie outside their module's folder, or inside another module's
 */
public record Owners(Map<Path, String> folders, Map<Path, String> strays) {
  static Owners of(Sources sources) {
    Owners owners = new Owners(new HashMap<>(), new HashMap<>());
    sources.modules().forEach(module -> owners.folders.put(module.directory(), module.name()));
    for (SourceFile file : sources.all()) {
      if (!file.module().name().equals(owners.moduleOf(file.path()))) {
        owners.strays.put(file.path(), file.module().name());
      }
    }
    return owners;
  }

  static Owners merge(List<Owners> parts) {
    Owners all = new Owners(new HashMap<>(), new HashMap<>());
    for (Owners part : parts) {
      all.folders.putAll(part.folders);
      all.strays.putAll(part.strays);
    }
    return all;
  }

  boolean owns(Path file) {
    return moduleOf(file) != null;
  }

  @Nullable String moduleOf(Path file) {
    String module = strays.get(file);
    for (Path above = file; module == null && above != null; above = above.getParent()) {
      module = folders.get(above);
    }
    return module;
  }
}

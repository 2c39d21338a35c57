package dev.faultline.report.gate;

import dev.faultline.source.SourceModule;
import dev.faultline.source.SourceModule.Entry;
import dev.faultline.source.SourceModule.Origin;
import dev.faultline.source.layout.FolderLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Today's modules with the files that they had at a revision. Old contents are laid over today's
 * paths in memory, so nothing is checked out and the ruleset's path patterns hold as they do today.
 */
final class OldSources {
  private static final Pattern ANALYSED = Pattern.compile(".*\\.(java|xml|ya?ml|properties|sql)");

  private final Revision revision;
  private final List<SourceModule> modules;

  OldSources(Revision revision, List<SourceModule> modules) {
    this.revision = revision;
    this.modules = modules;
  }

  List<SourceModule> modules() {
    Map<Optional<String>, List<Path>> deleted =
        revision.files().stream()
            .filter(file -> ANALYSED.matcher(file.toString()).matches() && Files.notExists(file))
            .collect(Collectors.groupingBy(this::owner));
    return modules.stream()
        .map(module -> asItWas(module, deleted.getOrDefault(Optional.of(module.name()), List.of())))
        .toList();
  }

  private Optional<String> owner(Path file) {
    return modules.stream()
        .filter(module -> file.startsWith(module.directory()))
        .max(Comparator.comparingInt(module -> module.directory().getNameCount()))
        .map(SourceModule::name);
  }

  private SourceModule asItWas(SourceModule module, List<Path> deleted) {
    List<Entry> files = new ArrayList<>();
    for (Entry entry : module.files()) {
      Path path = entry.path();
      if (revision.has(path)) {
        files.add(revision.differs(path) ? restored(entry, module) : entry);
      } else if (entry.origin() == Origin.GENERATED) {
        files.add(entry);
      }
    }
    for (Path path : deleted) {
      Origin origin = originOf(path, module);
      if (origin != null) {
        files.add(restored(new Entry(path, origin), module));
      }
    }
    return module.withFiles(files);
  }

  private Entry restored(Entry entry, SourceModule module) {
    String text = new String(revision.content(entry.path()), module.encodingOf(entry.path()));
    return new Entry(entry.path(), entry.origin(), entry.requested(), text);
  }

  /** A deleted file was what its neighbours are, else what its folder stands for. */
  private static @Nullable Origin originOf(Path deleted, SourceModule module) {
    Origin byFolder = FolderLayout.originOf(deleted, module.directory());
    if (byFolder == null) {
      return null;
    }
    return module.files().stream()
        .filter(entry -> Objects.equals(entry.path().getParent(), deleted.getParent()))
        .map(Entry::origin)
        .findFirst()
        .orElse(byFolder);
  }
}

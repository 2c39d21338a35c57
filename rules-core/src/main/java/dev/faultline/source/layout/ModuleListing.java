package dev.faultline.source.layout;

import dev.faultline.Problem;
import dev.faultline.source.SourceModule;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The files under a module's roots at one moment.
 *
 * @param modified when each written file last changed, since a formatter may run in the build
 */
public record ModuleListing(
    List<SourceModule.Entry> files,
    Map<Path, Long> modified,
    List<Problem> problems,
    List<String> warnings) {
  /** {@code withOutput} is whether to include what was generated into the output folder. */
  public static ModuleListing of(ModuleRoots roots, Charset encoding, boolean withOutput) {
    Map<Path, Zone> zones = roots.zones();
    if (!withOutput) {
      zones.replaceAll((root, zone) -> root.startsWith(roots.output()) ? Zone.IGNORED : zone);
    }
    FileWalk walk = new FileWalk();
    zones.forEach(walk::declare);
    zones.forEach((root, zone) -> walk.add(root, zone, roots.directory()));
    FileWalk.Listing listing = walk.finish().get(roots.directory());
    return listing == null
        ? new ModuleListing(List.of(), Map.of(), List.of(), List.of())
        : of(listing, encoding);
  }

  private static ModuleListing of(FileWalk.Listing listing, Charset encoding) {
    List<SourceModule.Entry> files = new ArrayList<>();
    Map<Path, Long> modified = new HashMap<>();
    for (SourceModule.Entry file : listing.files()) {
      if (file.origin() == SourceModule.Origin.GENERATED) {
        files.add(pinned(file, encoding));
      } else {
        files.add(file);
        modified.put(file.path(), file.path().toFile().lastModified());
      }
    }
    files.sort(Comparator.comparing(SourceModule.Entry::path));
    return new ModuleListing(files, modified, listing.problems(), listing.warnings());
  }

  /** Generators rewrite unchanged files, in a parallel build even while the check reads them. */
  private static SourceModule.Entry pinned(SourceModule.Entry file, Charset encoding) {
    try {
      return new SourceModule.Entry(
          file.path(), file.origin(), true, new String(Files.readAllBytes(file.path()), encoding));
    } catch (IOException e) {
      return file; // The check will try again, and report the cause.
    }
  }
}

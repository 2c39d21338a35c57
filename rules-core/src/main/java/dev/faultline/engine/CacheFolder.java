package dev.faultline.engine;

import dev.faultline.source.Checksums;
import dev.faultline.source.SourceModule;
import dev.faultline.source.Sources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A cache, with one folder for each island. Any number of projects can share it. An island's folder
 * is evicted once its module is gone, lies on another island, or has long gone unchecked.
 */
final class CacheFolder {
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);
  private static final Pattern ISLAND = Pattern.compile("[0-9a-f]{1,16}");

  /** Names the folder of the island's first module, and is rewritten at each use. */
  private static final String OWNER = "owner.txt";

  /** Nothing else is ever deleted, since a user may name any folder as the cache. */
  private static final Pattern OWN_FILE =
      Pattern.compile("(models|conclusions.*)\\.bin|draft\\d+\\.tmp|owner\\.txt");

  private final Path root;

  CacheFolder(Path root) {
    this.root = root;
  }

  /** Named for its first module with code, which no other island has. */
  Path of(Sources island) {
    SourceModule owner = ownerOf(island);
    return root.resolve(Long.toHexString(Checksums.of(owner.directory() + "\0" + owner.name())));
  }

  /** Marks the islands of one check as used, and evicts what is not any more. */
  void keepOnly(List<Sources> islands, Sources sources) {
    Set<Path> inUse = islands.stream().map(this::of).collect(Collectors.toSet());
    Set<String> checked =
        sources.modules().stream()
            .map(module -> module.directory().toString())
            .collect(Collectors.toSet());
    try {
      for (Sources island : islands) {
        Files.writeString(
            Files.createDirectories(of(island)).resolve(OWNER),
            ownerOf(island).directory().toString());
      }
      for (Path folder : list(root, ISLAND)) {
        if (!inUse.contains(folder) && Files.isDirectory(folder) && isAbandoned(folder, checked)) {
          evict(folder);
        }
      }
    } catch (NoSuchFileException evictedByAnotherCheck) {
      // That check goes on to evict the rest.
    } catch (IOException e) {
      sources.warn("The cache could not be saved: " + e);
    }
  }

  private static boolean isAbandoned(Path folder, Set<String> checked) throws IOException {
    Path owner = folder.resolve(OWNER);
    if (Files.notExists(owner)) {
      return !list(folder, OWN_FILE).isEmpty();
    }
    String module = Files.readString(owner);
    boolean isBeingWritten = module.isEmpty();
    return Files.getLastModifiedTime(owner).toInstant().isBefore(Instant.now().minus(KEPT_UNUSED))
        || (!isBeingWritten && (checked.contains(module) || !new File(module).exists()));
  }

  private static void evict(Path folder) throws IOException {
    for (Path file : list(folder, OWN_FILE)) {
      Files.deleteIfExists(file);
    }
    boolean unused = folder.toFile().delete(); // Only if it is empty.
  }

  private static List<Path> list(Path folder, Pattern names) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children
          .filter(child -> names.matcher(String.valueOf(child.getFileName())).matches())
          .toList();
    }
  }

  private static SourceModule ownerOf(Sources island) {
    return island.java().isEmpty() ? island.modules().get(0) : island.java().get(0).module();
  }
}

package dev.faultline.source.layout;

import dev.faultline.Problem;
import dev.faultline.source.SourceModule.Entry;
import dev.faultline.source.SourceModule.Origin;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Lists the files of modules. A file that several roots or links lead to is listed once. */
public final class FileWalk {
  private final Set<Path> seen = new HashSet<>();
  private final Deque<Runnable> links = new ArrayDeque<>();
  private final Map<Path, Listing> listings = new TreeMap<>();
  private final Map<Path, Zone> declared = new HashMap<>();
  private final Map<Path, Map<String, List<Path>>> unread = new HashMap<>();
  private final Consumer<Path> onModule;

  /** What was found in one module. */
  public record Listing(List<Entry> files, List<Problem> problems, List<String> warnings) {
    private Listing() {
      this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }
  }

  public FileWalk() {
    this(folder -> {});
  }

  /** With a listener that hears of each folder with a build file before that folder is listed. */
  FileWalk(Consumer<Path> onModule) {
    this.onModule = onModule;
  }

  /** Overrules the conventions for a folder. Its first declaration counts. */
  public void declare(Path folder, Zone zone) {
    declared.putIfAbsent(folder, zone);
  }

  /** Adds a file or folder, if it exists, to the module in the given directory. */
  public void add(Path path, Zone zone, Path module) {
    if (Files.exists(path)) {
      follow(path, zone, module);
    }
  }

  /** Adds a folder once all else is listed, unless that has led to it. */
  void addLast(Path path, Zone zone, Path module) {
    links.add(() -> add(path, zone, module));
  }

  /** What was found, by the directory of the module. */
  public Map<Path, Listing> finish() {
    // Links come last, so that a file is known by its own path wherever that is in sight.
    while (!links.isEmpty()) {
      links.remove().run();
    }
    unread.forEach(
        (module, languages) ->
            languages.forEach(
                (language, files) ->
                    listing(module).warnings().add(notRead(language, files, module))));
    return listings;
  }

  private static String notRead(String language, List<Path> files, Path module) {
    Path first = files.get(0);
    return "Only Java is read, so %s %s %s of %s %s not checked: %s%s"
        .formatted(
            files.size(),
            language,
            files.size() == 1 ? "file" : "files",
            Zone.name(module),
            files.size() == 1 ? "is" : "are",
            module.relativize(first),
            files.size() == 1 ? "." : " and others.");
  }

  private void follow(Path path, Zone zone, Path module) {
    try {
      Path real = path.toRealPath();
      if (Files.isDirectory(real)) {
        folder(path, real, zone, module);
      } else if (Files.isRegularFile(real)) {
        file(path, real, zone, module);
      }
    } catch (IOException e) {
      failed(path, zone, module, e);
    }
  }

  private void folder(Path folder, Path real, Zone zone, Path enclosing) {
    if (zone == Zone.IGNORED || !seen.add(real)) {
      return;
    }
    try {
      List<Path> children = children(folder);
      Path module = enclosing;
      if (zone == Zone.LOOSE && startsModule(folder, children)) {
        module = folder;
        listing(module);
        onModule.accept(module);
      }
      for (Path child : children) {
        child(child, real.resolve(folder.relativize(child)), zone, module);
      }
    } catch (IOException | DirectoryIteratorException e) {
      failed(folder, zone, enclosing, e);
    }
  }

  private void child(Path path, Path real, Zone parentZone, Path module) {
    try {
      BasicFileAttributes kind =
          Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
      if (kind.isDirectory()) {
        folder(path, real, zoneOf(path, parentZone), module);
      } else if (kind.isRegularFile()) {
        file(path, real, parentZone, module);
      } else if (kind.isSymbolicLink()) {
        link(path, real, parentZone, module);
      }
    } catch (IOException e) {
      failed(path, parentZone, module, e);
    }
  }

  private void link(Path link, Path place, Zone parentZone, Path module) throws IOException {
    if (Files.isDirectory(link)) {
      if (!place.startsWith(link.toRealPath())) {
        links.add(() -> follow(link, zoneOf(link, parentZone), module));
      }
    } else if (Files.exists(link)) {
      links.add(() -> follow(link, parentZone, module));
    } else if (Zone.name(link).endsWith(".java")) {
      file(link, place, parentZone, module); // Reading it will fail, and say why.
    }
  }

  private void file(Path file, Path real, Zone zone, Path module) {
    Origin origin = zone.originOf(file);
    if (origin != null && seen.add(real)) {
      listing(module).files().add(new Entry(file, origin));
    }
    String language = origin == null ? zone.otherLanguageOf(file) : null;
    if (language != null && seen.add(real)) {
      unread
          .computeIfAbsent(module, key -> new TreeMap<>())
          .computeIfAbsent(language, key -> new ArrayList<>())
          .add(file);
    }
  }

  private void failed(Path path, Zone zone, Path module, Exception cause) {
    if (cause instanceof NoSuchFileException) {
      return; // Deleted since it was listed, as by a build that runs beside the check.
    }
    if (zone == Zone.LOOSE && !path.equals(module)) {
      listing(module).warnings().add(path + " cannot be listed and was left out: " + cause);
    } else {
      listing(module).problems().add(new Problem(path, 0, "Cannot list the folder: " + cause));
    }
  }

  private Zone zoneOf(Path folder, Zone parentZone) {
    Zone zone = declared.get(folder);
    return zone != null ? zone : parentZone.child(folder);
  }

  private Listing listing(Path module) {
    return listings.computeIfAbsent(module, key -> new Listing());
  }

  private static boolean startsModule(Path folder, List<Path> children) {
    // A source jar carries a copy of its POM under META-INF/maven.
    return children.stream().anyMatch(BuildFile::isOne)
        && !folder.toString().replace('\\', '/').contains("/META-INF/maven/");
  }

  private static List<Path> children(Path folder) throws IOException {
    List<Path> children = new ArrayList<>();
    try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
      stream.forEach(children::add);
    }
    Collections.sort(children);
    return children;
  }
}

package dev.faultline.source.layout;

import dev.faultline.FaultlineException;
import dev.faultline.source.SourceModule;
import dev.faultline.source.SourceModule.Entry;
import dev.faultline.source.layout.FileWalk.Listing;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the modules and files in a checkout without running its build. */
public final class FolderLayout {
  /** The places from which the rest of a module counts as context. */
  private static final Pattern IN_USUAL_ROOT =
      Pattern.compile("src(/(main|test)(/java[^/]*(/.*)?|/resources)?|/main/resources/.*)?");

  /** More such places, which mean nothing without a build file: {@code ~/src/work/java}, say. */
  private static final Pattern IN_OTHER_ROOT = Pattern.compile("src/(main/.*|[^/]+/java(/.*)?)");

  private final Set<Path> requested;
  private final List<Path> classpath;
  private final @Nullable Charset encoding;
  private final FileWalk walk = new FileWalk(this::readBuildFile);
  private final Map<Path, Pom> poms = new HashMap<>();
  private final Map<Path, BuildFile> builds = new TreeMap<>();
  private final Map<Path, String> unreadable = new HashMap<>();

  private FolderLayout(List<Path> paths, List<Path> classpath, @Nullable Charset encoding) {
    this.requested = paths.stream().map(FolderLayout::meantBy).collect(Collectors.toSet());
    this.classpath = classpath;
    this.encoding = encoding;
  }

  /** The modules for one file or folder. */
  public static List<SourceModule> of(Path path, List<Path> classpath, @Nullable Charset encoding) {
    return of(List.of(path), classpath, encoding);
  }

  /**
   * The modules for some files and folders. A path that is part of a larger build brings that build
   * along, as files that are not {@linkplain Entry#requested requested}, so that its findings do
   * not depend on where the check starts.
   *
   * @param encoding of all sources; null for what each build file declares, else UTF-8
   */
  public static List<SourceModule> of(
      List<Path> paths, List<Path> classpath, @Nullable Charset encoding) {
    for (Path path : paths) {
      if (!Files.exists(path)) {
        throw new FaultlineException(path + " does not exist.");
      }
    }
    return new FolderLayout(paths, classpath, encoding).modules();
  }

  /**
   * Throws unless each folder among the paths holds Java, and some path leads to a file to check.
   */
  public static void requireJava(List<Path> paths, List<SourceModule> modules) {
    List<Path> files =
        modules.stream()
            .flatMap(module -> module.files().stream())
            .filter(Entry::requested)
            .map(Entry::path)
            .toList();
    if (modules.stream().anyMatch(module -> !module.problems().isEmpty())) {
      return; // The check will name the folders that cannot be listed.
    }
    for (Path path : paths) {
      Path meant = meantBy(path);
      if (files.isEmpty() || (Files.isDirectory(meant) && !leadsToJava(meant, modules))) {
        throw new FaultlineException(
            Stream.concat(
                    Stream.of("There is no Java to check in " + meant + "."),
                    modules.stream().flatMap(module -> module.warnings().stream()))
                .collect(Collectors.joining("\n")));
      }
    }
  }

  private static boolean leadsToJava(Path folder, List<SourceModule> modules) {
    return modules.stream()
        .anyMatch(
            module ->
                module.files().stream()
                    .anyMatch(
                        file ->
                            file.path().toString().endsWith(".java")
                                && (file.path().startsWith(folder)
                                    || module.directory().startsWith(folder))));
  }

  /** What a file of a module would count as, though it need not exist. Null if it is left out. */
  public static SourceModule.@Nullable Origin originOf(Path file, Path module) {
    Map<Path, Zone> declared = Map.of();
    try {
      declared = BuildFile.in(module) == null ? declared : read(module, new HashMap<>()).zones();
    } catch (IOException unreadable) {
      // The conventions decide, as they do for the files that exist.
    }
    return Zone.of(Objects.requireNonNull(file.getParent()), module, declared).originOf(file);
  }

  /** A build file stands for its folder. */
  private static Path meantBy(Path path) {
    Path absolute = path.toAbsolutePath().normalize();
    return BuildFile.isOne(absolute) ? folderOf(absolute) : absolute;
  }

  /** Makes the modules' names unique: a name that several share gets the module's folder added. */
  private static Map<Path, String> uniqueNames(Map<Path, String> namesByPath) {
    Map<String, Long> uses =
        namesByPath.values().stream()
            .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
    Path top = commonFolder(namesByPath.keySet());
    Map<Path, String> unique = new HashMap<>();
    namesByPath.forEach(
        (path, name) -> {
          String place = top.relativize(path).toString().replace('\\', '/');
          boolean clear = uses.getOrDefault(name, 0L) == 1 || place.isEmpty();
          unique.put(path, clear ? name : name + " (" + place + ")");
        });
    return unique;
  }

  /** The charset that a build file names. */
  public static Charset charset(String name, Path module) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new FaultlineException(
          "The build in "
              + module
              + " declares the source encoding "
              + name
              + ", which Java does not know.",
          e);
    }
  }

  private List<SourceModule> modules() {
    List<Path> starts =
        requested.stream().flatMap(FolderLayout::startsFor).distinct().sorted().toList();
    // Paths outside any build form one module, since nothing says that they are apart.
    Path loose = commonFolder(starts.stream().map(FolderLayout::folderOf).toList());
    starts.forEach(start -> walk.add(start, Zone.LOOSE, loose));
    Map<Path, Listing> listings = new TreeMap<>(walk.finish());
    if (listings.isEmpty()) {
      listings.put(loose, new Listing(List.of(), List.of(), List.of()));
    }
    Map<Path, String> names = new HashMap<>();
    for (Path directory : listings.keySet()) {
      BuildFile build = builds.get(directory);
      names.put(directory, build == null ? Zone.name(directory) : build.name());
    }
    Map<Path, String> unique = uniqueNames(names);
    return listings.entrySet().stream()
        .map(each -> module(each.getKey(), each.getValue(), unique))
        .toList();
  }

  private SourceModule module(Path directory, Listing listing, Map<Path, String> names) {
    BuildFile build = builds.get(directory);
    List<BuildFile> dependencies =
        build == null ? List.of() : build.dependenciesAmong(builds.values());
    return new SourceModule(
        Objects.requireNonNull(names.get(directory)),
        directory,
        listing.files().stream()
            .map(
                file ->
                    new Entry(
                        file.path(),
                        file.origin(),
                        isRequested(file.path()) || isRequested(directory)))
            .toList(),
        dependencies.stream()
            .map(each -> names.get(each.directory()))
            .collect(Collectors.toCollection(TreeSet::new)),
        build == null || build.isDeployable(),
        classpath,
        build == null ? Map.of() : build.libraries(),
        encoding != null ? encoding : declaredEncoding(build),
        listing.problems(),
        Stream.concat(listing.warnings().stream(), Stream.ofNullable(unreadable.get(directory)))
            .toList());
  }

  private boolean isRequested(Path file) {
    return Stream.iterate(file, Objects::nonNull, Path::getParent).anyMatch(requested::contains);
  }

  private void readBuildFile(Path directory) {
    Path file = Objects.requireNonNull(BuildFile.in(directory));
    try {
      BuildFile build = read(directory, poms);
      builds.put(directory, build);
      new TreeMap<>(build.zones())
          .forEach(
              (folder, zone) -> {
                // A folder outside the module may be another's, which then has the say.
                if (folder.startsWith(directory) || zone == Zone.OUTPUT || zone == Zone.TEST) {
                  walk.declare(folder, zone);
                }
                if (zone.holdsMainCode() || zone == Zone.GENERATED) {
                  walk.addLast(folder, zone, directory);
                }
              });
    } catch (IOException e) {
      unreadable.put(
          directory,
          file
              + " cannot be read, so the module's dependencies and encoding are unknown: "
              + e.getMessage());
    }
  }

  private static BuildFile read(Path directory, Map<Path, Pom> poms) throws IOException {
    Path pom = directory.resolve("pom.xml");
    return Files.isRegularFile(pom) ? Pom.read(pom, poms) : new GradleScript(directory);
  }

  private static Charset declaredEncoding(@Nullable BuildFile build) {
    String name = build == null ? null : build.encoding();
    return build == null || name == null
        ? StandardCharsets.UTF_8
        : charset(name, build.directory());
  }

  /** Where to look for a path and its context: its module and that one's build, else the path. */
  private static Stream<Path> startsFor(Path path) {
    for (Path folder = path; folder != null; folder = folder.getParent()) {
      String inside = folder.relativize(path).toString().replace('\\', '/');
      boolean usual =
          IN_USUAL_ROOT.matcher(inside).matches()
              || (inside.startsWith("src/test/") && Files.isRegularFile(path));
      if (BuildFile.in(folder) != null) {
        return inside.isEmpty() || usual || IN_OTHER_ROOT.matcher(inside).matches()
            ? Stream.of(BuildRoot.of(folder), folder)
            : Stream.of(path);
      }
      if (usual) {
        return Stream.of(folder.resolve("src"));
      }
    }
    return Stream.of(path);
  }

  private static Path folderOf(Path path) {
    return Files.isDirectory(path) ? path : Objects.requireNonNull(path.getParent());
  }

  private static Path commonFolder(Collection<Path> paths) {
    Path common = paths.stream().findFirst().orElse(Path.of("").toAbsolutePath());
    for (Path path : paths) {
      while (!path.startsWith(common) && common.getParent() != null) {
        common = common.getParent();
      }
    }
    return common;
  }
}

package dev.faultline.program.resolve;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/**
 * The class files of the JDK and of some jars and folders, by their internal names. The islands of
 * a build that have the same entries share one. Thread-safe.
 */
public final class Classpath implements AutoCloseable {
  private static final String SUFFIX = ".class";

  /** By folder name. A class loader would search every module for each name that does not exist. */
  private static final Map<String, Module> JDK_PACKAGES = jdkPackages();

  private final List<ZipFile> jars = new ArrayList<>();
  private final List<Path> folders = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<String, LibraryClass> signatures = new ConcurrentHashMap<>();
  private final Map<String, List<String>> jdkListings = new HashMap<>();
  private @Nullable Map<String, List<String>> listings;

  public Classpath(List<Path> entries) {
    entries.forEach(this::add);
  }

  /** About the entries that were left out. */
  List<String> warnings() {
    return warnings;
  }

  boolean isOnlyTheJdk() {
    return jars.isEmpty() && folders.isEmpty();
  }

  /** The signatures of a class, or null if there is no such class. */
  @Nullable LibraryClass read(String internalName) throws IOException {
    LibraryClass library = signatures.get(internalName);
    if (library == null) {
      try (InputStream in = open(internalName)) {
        if (in != null) {
          library = ClassSignatures.read(new ClassReader(in));
          signatures.put(internalName, library);
        }
      }
    }
    return library;
  }

  /** The class file of an internal name, such as {@code java/util/Map$Entry}; or null. */
  @Nullable InputStream open(String internalName) throws IOException {
    String resource = internalName + SUFFIX;
    Module module = JDK_PACKAGES.get(folderOf(resource));
    InputStream platform = module == null ? null : module.getResourceAsStream(resource);
    if (platform != null) {
      return platform;
    }
    for (ZipFile jar : jars) {
      ZipEntry entry = jar.getEntry(resource);
      if (entry != null) {
        return jar.getInputStream(entry);
      }
    }
    for (Path folder : folders) {
      if (Files.isRegularFile(folder.resolve(resource))) {
        return Files.newInputStream(folder.resolve(resource));
      }
    }
    return null;
  }

  /**
   * The internal names of the top-level classes in the packages whose folder names pass a test,
   * sorted.
   */
  synchronized Set<String> classesIn(Predicate<String> wanted) throws IOException {
    Set<String> names = new TreeSet<>();
    for (Map.Entry<String, Module> each : JDK_PACKAGES.entrySet()) {
      if (wanted.test(each.getKey())) {
        if (!jdkListings.containsKey(each.getKey())) {
          listJdkPackage(each.getKey(), each.getValue());
        }
        names.addAll(jdkListings.getOrDefault(each.getKey(), List.of()));
      }
    }
    listings()
        .forEach((folder, classes) -> names.addAll(wanted.test(folder) ? classes : List.of()));
    return names;
  }

  @Override
  public void close() {
    for (ZipFile jar : jars) {
      try {
        jar.close();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void add(Path entry) {
    try {
      if (Files.isDirectory(entry)) {
        folders.add(entry);
      } else {
        jars.add(new ZipFile(entry.toFile()));
      }
    } catch (IOException e) {
      warnings.add(
          "The classpath entry "
              + entry
              + (Files.exists(entry) ? " is not a readable jar" : " does not exist")
              + " and was left out.");
    }
  }

  private void listJdkPackage(String folder, Module module) throws IOException {
    Path root =
        FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules", module.getName());
    try (Stream<Path> files = Files.list(root.resolve(folder))) {
      files.forEach(file -> addClass(folder + "/" + file.getFileName(), jdkListings));
    }
  }

  private Map<String, List<String>> listings() throws IOException {
    if (listings == null) {
      Map<String, List<String>> found = new HashMap<>();
      jars.forEach(jar -> jar.stream().forEach(entry -> addClass(entry.getName(), found)));
      for (Path folder : folders) {
        try (Stream<Path> files = Files.walk(folder)) {
          files.forEach(
              file -> addClass(folder.relativize(file).toString().replace('\\', '/'), found));
        }
      }
      listings = found;
    }
    return listings;
  }

  private static void addClass(String resource, Map<String, List<String>> byFolder) {
    if (resource.endsWith(SUFFIX) && resource.indexOf('$') < 0) {
      byFolder
          .computeIfAbsent(folderOf(resource), folder -> new ArrayList<>())
          .add(resource.substring(0, resource.length() - SUFFIX.length()));
    }
  }

  private static String folderOf(String resource) {
    return resource.substring(0, Math.max(0, resource.lastIndexOf('/')));
  }

  private static Map<String, Module> jdkPackages() {
    Map<String, Module> modules = new HashMap<>();
    for (Module module : ModuleLayer.boot().modules()) {
      for (String name : module.getPackages()) {
        if ((name.startsWith("java.") || name.startsWith("javax."))
            && module.getName().startsWith("java.")) {
          modules.put(name.replace('.', '/'), module);
        }
      }
    }
    return modules;
  }
}

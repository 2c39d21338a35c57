package dev.faultline.program;

import dev.faultline.source.Sources;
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
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** The class files of the JDK and of the modules' classpaths, by their resource names. */
final class Classpath implements AutoCloseable {
  private static final String SUFFIX = ".class";

  /** By folder name. A class loader would search every module for each name that does not exist. */
  private static final Map<String, Module> JDK_PACKAGES = jdkPackages();

  private final Sources sources;
  private final List<ZipFile> jars = new ArrayList<>();
  private final List<Path> folders = new ArrayList<>();

  Classpath(Sources sources) {
    this.sources = sources;
    sources.modules().stream()
        .flatMap(module -> module.classpath().stream())
        .distinct()
        .forEach(this::add);
  }

  boolean isOnlyTheJdk() {
    return jars.isEmpty() && folders.isEmpty();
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
  Set<String> classesIn(Predicate<String> wanted) throws IOException {
    Set<String> names = new TreeSet<>();
    Consumer<String> collect =
        resource -> {
          if (resource.endsWith(SUFFIX)
              && resource.indexOf('$') < 0
              && wanted.test(folderOf(resource))) {
            names.add(resource.substring(0, resource.length() - SUFFIX.length()));
          }
        };
    Path modules = FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules");
    for (Map.Entry<String, Module> each : JDK_PACKAGES.entrySet()) {
      if (wanted.test(each.getKey())) {
        try (Stream<Path> files =
            Files.list(modules.resolve(each.getValue().getName()).resolve(each.getKey()))) {
          files.forEach(file -> collect.accept(each.getKey() + "/" + file.getFileName()));
        }
      }
    }
    for (ZipFile jar : jars) {
      jar.stream().map(ZipEntry::getName).forEach(collect);
    }
    for (Path folder : folders) {
      try (Stream<Path> files = Files.walk(folder)) {
        files.forEach(
            file -> collect.accept(folder.relativize(file).toString().replace('\\', '/')));
      }
    }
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
      sources.warn(
          "The classpath entry "
              + entry
              + (Files.exists(entry) ? " is not a readable jar" : " does not exist")
              + " and was left out.");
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

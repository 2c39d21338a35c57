package dev.faultline.program;

import dev.faultline.source.Sources;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** Finds class files in the JDK and on the classpath. They are read as data and never loaded. */
final class ClassFiles implements AutoCloseable {
  /** By folder name. A class loader would search every module for each name that does not exist. */
  private static final Map<String, Module> JDK_PACKAGES = jdkPackages();

  private final Sources sources;
  private final List<ZipFile> jars = new ArrayList<>();
  private final List<Path> folders = new ArrayList<>();
  private final Map<String, Optional<LibraryClass>> classes = new HashMap<>();

  ClassFiles(Sources sources) {
    this.sources = sources;
    sources.modules().stream()
        .flatMap(module -> module.classpath().stream())
        .distinct()
        .forEach(this::open);
  }

  /** The class of a name in which nested types, too, follow a dot; or null. */
  @Nullable LibraryClass find(String name) {
    Optional<LibraryClass> known = classes.get(name);
    if (known == null) {
      boolean mayExist = name.startsWith("java") || !jars.isEmpty() || !folders.isEmpty();
      known = mayExist ? read(name) : Optional.empty();
      classes.put(name, known);
    }
    return known.orElse(null);
  }

  private void open(Path entry) {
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

  private Optional<LibraryClass> read(String name) {
    StringBuilder resource = new StringBuilder();
    boolean inClass = false;
    for (String segment : name.split("\\.", -1)) {
      if (segment.isEmpty() || !Character.isJavaIdentifierStart(segment.charAt(0))) {
        return Optional.empty();
      }
      resource.append(resource.isEmpty() ? "" : inClass ? "$" : "/").append(segment);
      inClass |= Character.isUpperCase(segment.charAt(0));
    }
    try (InputStream in = inClass ? stream(resource + ".class") : null) {
      return in == null ? Optional.empty() : Optional.of(ClassSignatures.read(new ClassReader(in)));
    } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException e) {
      sources.warn("The class file of " + name + " cannot be read and was left out: " + e);
      return Optional.empty();
    }
  }

  private @Nullable InputStream stream(String resource) throws IOException {
    Module module = JDK_PACKAGES.get(resource.substring(0, Math.max(0, resource.lastIndexOf('/'))));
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

  private static Map<String, Module> jdkPackages() {
    Map<String, Module> modules = new HashMap<>();
    for (Module module : ModuleLayer.boot().modules()) {
      for (String name : module.getPackages()) {
        if (name.startsWith("java.") || name.startsWith("javax.")) {
          modules.put(name.replace('.', '/'), module);
        }
      }
    }
    return modules;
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
}

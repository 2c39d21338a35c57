package dev.faultline.ruleset.yaml;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Where a ruleset file lies.
 *
 * @param path an absolute path on disk, or a resource's name without the leading slash
 */
public record FileLocation(Store store, String path) {
  public static final String DEFAULT = "recommended";
  public static final List<String> FILE_NAMES = List.of("faultline.yml", "faultline.yaml");
  static final String CLASSPATH = "classpath:";
  public static final List<String> BUILT_IN_NAMES = List.of("essential", "recommended", "strict");

  enum Store {
    BUILT_IN,
    CLASSPATH,
    DISK
  }

  static FileLocation builtIn(String name) {
    return new FileLocation(Store.BUILT_IN, "faultline/" + name + ".yml");
  }

  static FileLocation file(Path file) {
    return new FileLocation(Store.DISK, file.toAbsolutePath().normalize().toString());
  }

  boolean builtIn() {
    return store == Store.BUILT_IN;
  }

  /** The file's name without its extension. */
  public String name() {
    String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    return name.endsWith(".yml") || name.endsWith(".yaml")
        ? name.substring(0, name.lastIndexOf('.'))
        : name;
  }

  /** The folder on disk, or null for a resource. */
  public @Nullable Path folder() {
    return store == Store.DISK ? Path.of(path).getParent() : null;
  }

  /** What a name under {@code extends} means in this file. */
  FileLocation resolve(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    if (BUILT_IN_NAMES.contains(lower)) {
      return builtIn(lower);
    }
    String relative = name.replace('\\', '/');
    if (lower.startsWith(CLASSPATH)) {
      return resource(
          Store.CLASSPATH,
          Path.of("/" + relative.substring(CLASSPATH.length()).strip().replaceFirst("^/+", "")));
    }
    return store == Store.DISK
        ? file(Path.of(path).resolveSibling(relative))
        : resource(store, Path.of("/" + path).resolveSibling(relative));
  }

  /** The same name with .yaml for .yml, or the reverse. */
  FileLocation withOtherExtension() {
    return new FileLocation(
        store,
        path.endsWith(".yml")
            ? path.replaceFirst("yml$", "yaml")
            : path.replaceFirst("\\.yaml$", ".yml"));
  }

  /** The content, or null if there is no such file. */
  @Nullable InputStream open(ClassLoader teamJars) throws IOException {
    return switch (store) {
      case BUILT_IN -> FileLocation.class.getResourceAsStream("/" + path);
      case CLASSPATH -> teamJars.getResourceAsStream(path);
      case DISK -> Files.isRegularFile(Path.of(path)) ? Files.newInputStream(Path.of(path)) : null;
    };
  }

  private static FileLocation resource(Store store, Path absolute) {
    return new FileLocation(store, absolute.normalize().toString().replace('\\', '/').substring(1));
  }

  @Override
  public String toString() {
    return store == Store.DISK ? path : CLASSPATH + path;
  }
}

package dev.faultline.source;

import dev.faultline.Problem;
import dev.faultline.source.layout.Zone;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One module of a build.
 *
 * @param name unique in the check
 * @param dependencies the names of the modules that it depends on directly
 * @param deployable whether it is an application even if other modules depend on it
 * @param libraries the version, or an empty text, of each {@code group:artifact} that its build
 *     file names
 * @param problems the source folders that could not be listed
 * @param warnings what else could not be read, such as its build file
 */
public record SourceModule(
    String name,
    Path directory,
    List<Entry> files,
    Set<String> dependencies,
    boolean deployable,
    List<Path> classpath,
    Map<String, String> libraries,
    Charset encoding,
    List<Problem> problems,
    List<String> warnings) {
  /** A module whose libraries show on its classpath alone. */
  public SourceModule(
      String name,
      Path directory,
      List<Entry> files,
      Set<String> dependencies,
      boolean deployable,
      List<Path> classpath,
      Charset encoding,
      List<Problem> problems,
      List<String> warnings) {
    this(
        name,
        directory,
        files,
        dependencies,
        deployable,
        classpath,
        Map.of(),
        encoding,
        problems,
        warnings);
  }

  /** A module that was listed whole. */
  public SourceModule(
      String name,
      Path directory,
      List<Entry> files,
      Set<String> dependencies,
      boolean deployable,
      List<Path> classpath,
      Charset encoding) {
    this(
        name,
        directory,
        files,
        dependencies,
        deployable,
        classpath,
        encoding,
        List.of(),
        List.of());
  }

  public SourceModule withFiles(List<Entry> others) {
    return new SourceModule(
        name,
        directory,
        others,
        dependencies,
        deployable,
        classpath,
        libraries,
        encoding,
        problems,
        warnings);
  }

  /** The version of a {@code group:artifact}: empty if it is not known, null if it is not used. */
  @Nullable String library(String coordinates) {
    Pattern jar =
        Pattern.compile(
            Pattern.quote(coordinates.substring(coordinates.indexOf(':') + 1)) + "-(\\d.*)\\.jar");
    return classpath.stream()
        .map(entry -> jar.matcher(Zone.name(entry)))
        .filter(Matcher::matches)
        .map(name -> name.group(1))
        .findFirst()
        .orElse(libraries.get(coordinates));
  }

  /** YAML is UTF-8, whatever the Java beside it is. */
  public Charset encodingOf(Path file) {
    String name = Zone.name(file).toLowerCase(Locale.ROOT);
    return name.endsWith(".yml") || name.endsWith(".yaml") ? StandardCharsets.UTF_8 : encoding;
  }

  /**
   * A Java file or a resource of the module, by its absolute path.
   *
   * @param requested whether the user asked about the file. The others are there to be followed
   *     into
   * @param text stands in for the content on disk, when an older revision is checked
   */
  public record Entry(Path path, Origin origin, boolean requested, @Nullable String text) {
    public Entry(Path path, Origin origin, boolean requested) {
      this(path, origin, requested, null);
    }

    public Entry(Path path, Origin origin) {
      this(path, origin, true);
    }
  }

  /** Where a file comes from. Generated files are analysed but never reported on. */
  public enum Origin {
    MAIN,
    GENERATED,
    TEST
  }
}

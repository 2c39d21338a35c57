package dev.faultline.source;

import dev.faultline.Problem;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One module of a build.
 *
 * @param name unique in the check
 * @param dependencies the names of the modules that it depends on directly
 * @param deployable whether it is an application even if other modules depend on it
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
    Charset encoding,
    List<Problem> problems,
    List<String> warnings) {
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

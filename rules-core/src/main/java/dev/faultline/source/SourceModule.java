package dev.faultline.source;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/**
 * One module of a build.
 *
 * @param dependencies the names of the modules that it depends on directly
 * @param deployable whether it is an application even if other modules depend on it
 */
public record SourceModule(
    String name,
    Path directory,
    List<Entry> files,
    Set<String> dependencies,
    boolean deployable,
    List<Path> classpath,
    Charset encoding) {
  /** A Java file or a resource of the module, by its absolute path. */
  public record Entry(Path path, Origin origin) {}

  /** Where a file comes from. Generated files are analysed but never reported on. */
  public enum Origin {
    MAIN,
    GENERATED,
    TEST
  }
}

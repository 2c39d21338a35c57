package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.Documents;
import dev.faultline.ruleset.yaml.FileLocation;
import dev.faultline.ruleset.yaml.Mistakes;
import dev.faultline.ruleset.yaml.PackedYaml;
import dev.faultline.ruleset.yaml.Yaml;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The built-in ruleset files, parsed. Parsing their YAML would be most of a small check's start-up,
 * so the build does it, through {@link #main}, and leaves the values in a resource.
 */
public final class BuiltInFiles {
  private static final String RESOURCE = "built-in.bin";

  private BuiltInFiles() {}

  /** Read on first use, once for all the rulesets of a process. */
  private static final class Shared {
    static final Map<FileLocation, Yaml> FILES = read();
  }

  /** Writes the resource below the folder of classes that is the one argument. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0], BuiltInFiles.class.getPackageName().replace('.', '/'));
    Files.write(folder.resolve(RESOURCE), PackedYaml.pack(parse()));
  }

  static Map<FileLocation, Yaml> all() {
    return Shared.FILES;
  }

  /** Every built-in file, from its YAML. */
  static List<Yaml> parse() {
    Mistakes mistakes = new Mistakes();
    Documents documents = new Documents(BuiltInFiles.class.getClassLoader(), mistakes, Map.of());
    List<Yaml> files =
        FileLocation.BUILT_IN_NAMES.stream()
            .flatMap(name -> documents.of(name, Path.of("")).stream())
            .distinct()
            .toList();
    mistakes.throwIfAny();
    return files;
  }

  private static Map<FileLocation, Yaml> read() {
    try (InputStream packed = BuiltInFiles.class.getResourceAsStream(RESOURCE)) {
      // Classes that an IDE has compiled come without the resource.
      return PackedYaml.unpack(packed != null ? packed.readAllBytes() : PackedYaml.pack(parse()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

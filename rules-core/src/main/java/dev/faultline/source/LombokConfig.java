package dev.faultline.source;

import dev.faultline.source.layout.BuildFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What the {@code lombok.config} files in and above a Java file's folder say. Thread-safe. */
public final class LombokConfig {
  public static final String FILE_NAME = "lombok.config";

  private static final String CUSTOM_LOGGER = "lombok.log.custom.declaration";
  private static final Pattern ASSIGNMENT = Pattern.compile("([\\w.]+)\\s*=\\s*(.*)");
  private static final Pattern COMMAND = Pattern.compile("(clear|import)\\s+(.+)");

  /** {@code [LoggerType] Factory.method(PARAMETERS)}, where the type defaults to the factory. */
  private static final Pattern DECLARATION =
      Pattern.compile("(?:([^\\s(]+)\\s+)?([^\\s(]+)\\.[^\\s(.]+\\(.*");

  private final Sources sources;
  private final Map<Path, Map<String, String>> byFolder = new HashMap<>();

  LombokConfig(Sources sources) {
    this.sources = sources;
  }

  /** The value of a key for a file, or null if it is at Lombok's default. */
  public @Nullable String value(SourceFile file, String key) {
    return in(file.path().getParent()).get(key.toLowerCase(Locale.ROOT));
  }

  /** The type of the field that {@code @CustomLog} adds in a file, or null. */
  public @Nullable String customLogger(SourceFile file) {
    Matcher declaration =
        DECLARATION.matcher(Objects.requireNonNullElse(value(file, CUSTOM_LOGGER), ""));
    return declaration.matches()
        ? Objects.requireNonNullElse(declaration.group(1), declaration.group(2))
        : null;
  }

  /** Changes whenever an answer for one of the Java files does. */
  public long checksum() {
    long sum = 0;
    for (SourceFile file : sources.java()) {
      sum = 31 * sum + Checksums.of(in(file.path().getParent()).toString());
    }
    return sum;
  }

  private synchronized Map<String, String> in(@Nullable Path folder) {
    if (folder == null) {
      return Map.of();
    }
    Map<String, String> values = byFolder.get(folder);
    if (values == null) {
      Path file = folder.resolve(FILE_NAME);
      values = file.toFile().isFile() ? withOwn(file) : in(folder.getParent());
      byFolder.put(folder, values);
    }
    return values;
  }

  private Map<String, String> withOwn(Path file) {
    Map<String, String> own = new HashMap<>();
    read(file, own, new HashSet<>());
    boolean isTop = "true".equalsIgnoreCase(own.get("config.stopbubbling"));
    Map<String, String> values =
        new TreeMap<>(isTop ? Map.of() : in(Objects.requireNonNull(file.getParent()).getParent()));
    values.putAll(own);
    values.values().removeIf(String::isEmpty);
    return values;
  }

  /** A key that is cleared gets an empty value. */
  private void read(Path file, Map<String, String> values, Set<Path> seen) {
    try {
      for (String line :
          seen.add(file)
              ? BuildFile.text(file).lines().map(String::strip).toList()
              : List.<String>of()) {
        Matcher assignment = ASSIGNMENT.matcher(line);
        Matcher command = COMMAND.matcher(line);
        if (assignment.matches()) {
          values.put(assignment.group(1).toLowerCase(Locale.ROOT), assignment.group(2));
        } else if (command.matches() && command.group(1).equals("clear")) {
          values.put(command.group(2).toLowerCase(Locale.ROOT), "");
        } else if (command.matches()) {
          BuildFile.resolve(Objects.requireNonNull(file.getParent()), command.group(2))
              .ifPresent(imported -> read(imported, values, seen));
        }
      }
    } catch (IOException e) {
      sources.warn(
          "Lombok's settings in " + file + " cannot be read, so its defaults are assumed: " + e);
    }
  }
}

package dev.faultline.gradle;

import java.io.File;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What one project says of itself, as a file. Projects may each have their own copy of the plugin's
 * classes, so nothing else passes between them.
 */
final class Description {
  /** Each project's layout has one, and each project that applies the plugin has another. */
  enum Kind {
    LAYOUT,
    SETTINGS
  }

  enum Detail {
    KIND,
    PROJECT,
    DIRECTORY,
    NAME,
    OUTPUT,
    SOURCES,
    RESOURCES,
    TESTS,
    ENCODING,
    DEPLOYABLE,
    DEPENDENCIES,
    LIBRARIES,
    SKIP,
    FAIL_ON,
    RULESET,
    RULESET_JARS,
    BASELINE,
    SINCE,
    VERDICT
  }

  private final Map<String, String> values = new TreeMap<>();

  private Description() {}

  Description(Kind kind, String project, File directory) {
    put(Detail.KIND, kind).put(Detail.PROJECT, project).put(Detail.DIRECTORY, directory);
  }

  static Description read(File file) {
    Properties properties = new Properties();
    try (Reader in = Files.newBufferedReader(file.toPath())) {
      properties.load(in);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    Description description = new Description();
    properties
        .stringPropertyNames()
        .forEach(key -> description.values.put(key, properties.getProperty(key)));
    return description;
  }

  /** A blank value, as from a CI variable that is not set, counts as none. */
  Description put(Detail key, @Nullable Object value) {
    if (value != null && !value.toString().isBlank()) {
      values.put(key.name(), value.toString().strip());
    }
    return this;
  }

  Description putAll(Detail key, Collection<?> items) {
    return put(key, items.stream().map(String::valueOf).collect(Collectors.joining("\n")));
  }

  Map<String, String> values() {
    return values;
  }

  boolean is(Kind kind) {
    return get(Detail.KIND).equals(kind.name());
  }

  Optional<String> find(Detail key) {
    return Optional.ofNullable(values.get(key.name()));
  }

  String get(Detail key) {
    return find(key).orElse("");
  }

  Path path(Detail key) {
    return Path.of(get(key));
  }

  List<Path> paths(Detail key) {
    return get(key).lines().map(Path::of).toList();
  }
}

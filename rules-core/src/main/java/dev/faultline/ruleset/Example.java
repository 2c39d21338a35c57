package dev.faultline.ruleset;

import dev.faultline.ruleset.yaml.Position;
import dev.faultline.ruleset.yaml.Yaml;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A small program that a rule must report, or must leave alone.
 *
 * @param files the text by relative path. A Java file whose path is not given has the path ""
 */
public record Example(Position position, boolean builtIn, Map<String, String> files) {
  /** The first file's path, or "" if it is not given. */
  public String path() {
    return files.keySet().iterator().next();
  }

  /** The text to show. Where there are several files, a comment names each. */
  public String code() {
    return files.entrySet().stream()
        .map(
            file ->
                (files.size() == 1 ? "" : heading(file.getKey()))
                    + file.getValue().stripTrailing()
                    + "\n")
        .collect(Collectors.joining("\n"));
  }

  private static String heading(String path) {
    return (path.endsWith(".java") ? "// " : "# ") + path + "\n";
  }

  static Example read(Yaml example) {
    Map<String, String> files = new LinkedHashMap<>();
    if (example.has("files")) {
      example.allowKeys(List.of("files"));
      example
          .get("files")
          .entries()
          .forEach(file -> files.put(relativePath(file.key()), file.value().text()));
    } else if (example.isMapping()) {
      example.allowKeys(List.of("path", "code", "files"));
      files.put(
          example.has("path") ? relativePath(example.get("path")) : "", example.get("code").text());
    } else {
      files.put("", example.text());
    }
    if (files.values().stream().allMatch(String::isBlank)) {
      example.wrong("This example has no code.");
    }
    return new Example(example.position(), example.isBuiltIn(), Collections.unmodifiableMap(files));
  }

  private static String relativePath(Yaml path) {
    if (!Arrays.stream(path.text().split("/", -1))
        .allMatch(name -> name.matches("(?!\\.+$)[\\p{L}\\p{N}_$.-]+"))) {
      path.expected("a relative path such as src/test/java/Fixture.java");
    }
    return path.text();
  }
}

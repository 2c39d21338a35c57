package dev.faultline.engine;

import dev.faultline.Result;
import dev.faultline.ruleset.Example;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;

/** The built-in rules' examples, as programs for tests that hold for any code. */
final class Examples {
  /** Each example's files by path. */
  static final List<Map<String, String>> ALL =
      RulesetLoader.load("recommended").descriptions().stream()
          .flatMap(rule -> Stream.concat(rule.bad().stream(), rule.good().stream()))
          .map(Examples::files)
          .toList();

  private Examples() {}

  static Arbitrary<Map<String, String>> any() {
    return Arbitraries.of(ALL);
  }

  static Result check(Map<String, String> files) {
    return inFolder(folder -> write(files, folder).check());
  }

  /** Works in a folder of its own, since a property has no {@code @TempDir}. */
  static <T> T inFolder(Function<Path, T> work) {
    try {
      Path folder = Files.createTempDirectory("faultline");
      T result = work.apply(folder);
      try (Stream<Path> written = Files.walk(folder)) {
        for (Path path : written.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
      return result;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static Project write(Map<String, String> files, Path folder) {
    Project project = new Project(folder);
    files.forEach(project::file);
    return project;
  }

  /** The same files with each Java file's text changed. */
  static Map<String, String> edited(Map<String, String> files, UnaryOperator<String> edit) {
    Map<String, String> edited = new TreeMap<>(files);
    edited.replaceAll((path, text) -> path.endsWith(".java") ? edit.apply(text) : text);
    return edited;
  }

  /** Lays out all the examples as modules of one build. */
  static Project asOneBuild(Path folder) {
    Project project = new Project(folder);
    for (int i = 0; i < ALL.size(); i++) {
      String module = "example" + i + "/";
      project.file(module + "build.gradle", "");
      ALL.get(i).forEach((path, text) -> project.file(module + path, text));
    }
    return project;
  }

  private static Map<String, String> files(Example example) {
    Map<String, String> files = new TreeMap<>();
    example
        .files()
        .forEach(
            (path, text) -> files.put(path.isEmpty() ? "src/main/java/Example.java" : path, text));
    return files;
  }
}

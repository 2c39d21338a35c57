package dev.faultline.fix;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.FixResult;
import dev.faultline.testing.Project;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** Runs {@code fix} on a small project, and holds it to what every fix must do. */
final class Mending {
  static final Faultline FAULTLINE = Faultline.builder().build();

  private final Path root;

  Mending(Path root, String... sources) {
    this.root = root;
    new Project(root).java(sources);
  }

  Mending with(String type, String source) {
    new Project(root).file("src/main/java/" + type + ".java", source);
    return this;
  }

  /** Asserts that a rule's findings go, that the result compiles and that it is final. */
  Mending mends(String rule) {
    FixResult result = FAULTLINE.fix(List.of(root));
    assertThat(result.problems()).isEmpty();
    assertThat(result.notes()).isEmpty();
    assertThat(result.remaining()).noneMatch(each -> each.ruleId().equals(rule));
    assertThat(result.mended().stream().map(Finding::ruleId)).contains(rule);
    compile();
    assertThat(FAULTLINE.fix(List.of(root)).files()).isEmpty();
    return this;
  }

  /**
   * Asserts that a rule is broken and that its findings have no edits. Gives the first's advice.
   */
  String onlyAdvises(String rule) {
    List<Finding> findings = findings(rule);
    assertThat(findings).isNotEmpty().allSatisfy(each -> assertThat(each.edits()).isEmpty());
    return findings.get(0).fix();
  }

  List<Finding> findings(String rule) {
    return FAULTLINE.check(root).findings().stream().filter(f -> f.ruleId().equals(rule)).toList();
  }

  Path file(String type) {
    return root.resolve("src/main/java/" + type + ".java");
  }

  String text(String type) {
    try {
      return Files.readString(file(type));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void compile() {
    try (Stream<Path> files = Files.walk(root.resolve("src"))) {
      Path classes = Files.createDirectories(root.resolve("target/classes"));
      String[] arguments =
          Stream.concat(
                  Stream.of("-d", classes.toString(), "-cp", System.getProperty("java.class.path")),
                  files.map(Path::toString).filter(name -> name.endsWith(".java")))
              .toArray(String[]::new);
      ByteArrayOutputStream errors = new ByteArrayOutputStream();
      int status = ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments);
      assertThat(status).as(errors.toString(StandardCharsets.UTF_8)).isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.faultline.idioms;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import dev.faultline.Finding;
import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import org.eclipse.jgit.util.FileUtils;

/** An idiom does not change what a program does, so it must not change the verdict. */
class IdiomsTest {
  private static final ObjectMapper YAML = new YAMLMapper();
  private static final String IMPORTS = resource("imports.txt");

  @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF, edgeCases = EdgeCasesMode.NONE)
  void aFaultIsFoundAndItsSoundTwinLeftAloneInAnyIdioms(
      @ForAll("twins") Twins twins, @ForAll("idioms") Map<String, Idiom> idioms)
      throws IOException {
    assertThat(check(twins, twins.fault(), idioms).findings())
        .extracting(Finding::ruleId)
        .contains(twins.rule());
    assertThat(check(twins, twins.sound(), idioms).findings())
        .extracting(Finding::ruleId)
        .doesNotContain(twins.rule());
  }

  @Provide
  Arbitrary<Twins> twins() {
    return anyOf("twins", Twins.class);
  }

  @Provide
  Arbitrary<Map<String, Idiom>> idioms() {
    return Combinators.combine(
            anyOf("value", Idiom.class),
            anyOf("test", Idiom.class),
            anyOf("run", Idiom.class),
            anyOf("repeat", Idiom.class))
        .as(
            (value, test, run, repeat) ->
                Map.of("value", value, "test", test, "run", run, "repeat", repeat));
  }

  private static Result check(Twins twins, String body, Map<String, Idiom> idioms)
      throws IOException {
    Path folder = Files.createTempDirectory("idioms");
    try {
      Project project = new Project(folder);
      twins.write(body, idioms).forEach(type -> project.java("package shop;\n" + IMPORTS + type));
      Result result =
          (twins.ruleset() == null ? project : project.ruleset(twins.ruleset())).check();
      assertThat(result.problems()).isEmpty();
      return result;
    } finally {
      FileUtils.delete(folder.toFile(), FileUtils.RECURSIVE);
    }
  }

  private static <T> Arbitrary<T> anyOf(String file, Class<T> type) {
    try {
      List<T> all = YAML.readerForListOf(type).readValue(resource(file + ".yml"));
      return Arbitraries.of(all);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String resource(String name) {
    try (InputStream in = IdiomsTest.class.getResourceAsStream("/idioms/" + name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}

package dev.faultline.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Format;
import dev.faultline.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SelfCheckTest {
  @Test
  void faultlinesOwnSourcesPassItsStrictRules() {
    Result result =
        Faultline.builder()
            .ruleset("strict")
            .build()
            .check(
                Stream.of("rules-core", "cli", "maven-plugin")
                    .flatMap(
                        module ->
                            Stream.of("main", "test").map(set -> Path.of("..", module, "src", set)))
                    .filter(Files::isDirectory)
                    .toList());

    assertThat(result.filesSeen()).isGreaterThan(200);
    assertThat(result.passed()).as(result.render(Format.TEXT)).isTrue();
  }
}

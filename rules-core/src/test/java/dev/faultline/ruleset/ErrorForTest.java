package dev.faultline.ruleset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Harm;
import dev.faultline.Level;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ErrorForTest {
  @TempDir Path folder;

  @Test
  void aHarmRaisesTheLevelUntilALaterEntrySetsIt() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("team.yml"),
            """
        rules: {retry-on-write: {level: warning, error-for: [money]}}
        overrides: {paths: Old.java, rules: {retry-on-write: warning}}
        """);
    Ruleset ruleset = RulesetLoader.load(file.toString());
    assertThat(ruleset.level("retry-on-write", folder.resolve("New.java"), Harm.MONEY))
        .isEqualTo(Level.ERROR);
    assertThat(ruleset.level("retry-on-write", folder.resolve("New.java"), Harm.DATA))
        .isEqualTo(Level.WARNING);
    assertThat(ruleset.level("retry-on-write", folder.resolve("Old.java"), Harm.MONEY))
        .isEqualTo(Level.WARNING);
  }
}

package dev.faultline.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Lombok generates under a {@code lombok.config}. */
class LombokConfigTest {
  private static final String LOGIN =
      """
      @%s class Login {
        void login(String password) {
          %s.info("Signing in with {}", password); // finding: log-secret
        }
      }
      """;
  private static final String SLF4J = "lombok.extern.slf4j.Slf4j";

  @TempDir Path root;

  @Test
  void theNearestFileNamesTheLogger() {
    new Project(root)
        .file("lombok.config", "lombok.log.fieldName = FAR")
        .file("src/main/lombok.config", "\uFEFF# Ours\r\nimport ../../team.config\r\n")
        .file("team.config", "Lombok.Log.FieldName=OUT")
        .java(LOGIN.formatted(SLF4J, "OUT"))
        .verify("log-secret");
  }

  @ParameterizedTest
  @ValueSource(strings = {"config.stopBubbling = true", "clear lombok.log.fieldName"})
  void aNearerFileCanGoBackToTheDefault(String line) {
    new Project(root)
        .file("lombok.config", "lombok.log.fieldName = FAR")
        .file("src/lombok.config", line)
        .java(LOGIN.formatted(SLF4J, "log"))
        .verify("log-secret");
  }

  @Test
  void aCustomLoggerHasTheDeclaredType() {
    new Project(root)
        .file(
            "lombok.config",
            "lombok.log.custom.declaration = org.slf4j.Logger acme.Loggers.of(TYPE)(TYPE,TOPIC)")
        .java(LOGIN.formatted("lombok.CustomLog", "log"))
        .verify("log-secret");
  }

  @Test
  void aWarmRunSeesThatTheFileChanged(@TempDir Path cache) {
    Project project =
        new Project(root)
            .java(
                """
        @lombok.Getter class Account { String password; }
        class Login { void refused(Account account) { System.out.println(account.password()); } }
        """);
    List<String> stages = new ArrayList<>();
    Faultline faultline = Faultline.builder().cache(cache).progress(stages::add).build();
    faultline.check(root);
    stages.clear();
    project.file("lombok.config", "lombok.accessors.fluent = true");
    assertThat(faultline.check(root).findings()).hasSize(1);
    assertThat(stages).contains("Analysing");
  }
}

package dev.faultline.ruleset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.ruleset.libraries.LibraryPage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Fails when a file that is generated from the built-in rulesets is stale. */
class GeneratedFilesTest {
  static final String COMMAND =
      "mvn test -pl rules-core -am -Dtest=GeneratedFilesTest -Dsurefire.failIfNoSpecifiedTests=false -Dregenerate";
  static final Path PROJECT =
      Path.of(System.getProperty("basedir", "")).toAbsolutePath().resolve("..");
  static final Path SCHEMA =
      PROJECT.resolve("rulesets/src/main/resources/faultline/ruleset.schema.json");

  private static void assertCurrent(Path file, String expected) throws IOException {
    if (Boolean.getBoolean("regenerate")) {
      Files.writeString(file, expected);
    }
    assertThat(Files.readString(file).replace("\r\n", "\n").equals(expected))
        .withFailMessage("%s is stale. Run: %s", file.getFileName(), COMMAND)
        .isTrue();
  }

  @Test
  void theRuleReferenceIsCurrent() throws IOException {
    assertCurrent(PROJECT.resolve("docs/rules.md"), new References().rules());
  }

  @Test
  void theRoleReferenceIsCurrent() throws IOException {
    assertCurrent(PROJECT.resolve("docs/roles.md"), new References().roles());
  }

  @Test
  void theListOfLibrariesIsCurrent() throws IOException {
    assertCurrent(PROJECT.resolve("docs/libraries.md"), new LibraryPage().text());
  }

  @Test
  void theSchemaListsTodaysRulesAndRoles() throws IOException {
    assertCurrent(SCHEMA, new SchemaParts().updated(Files.readString(SCHEMA)));
  }
}

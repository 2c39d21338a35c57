package dev.faultline.ruleset.libraries;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * Every type and member that the models name is in the real library. Fetch the jars with {@code mvn
 * -f rules-core/src/test/libraries}, and run the tests with {@code -Dlibraries}.
 */
@EnabledIfSystemProperty(named = "libraries", matches = ".*")
class ModelledLibrariesTest {
  @Test
  void theJarsBearOutTheModelsButForTheListedExceptions() throws IOException {
    Set<String> mismatches = new TreeSet<>();
    try (Jars jars = new Jars(ModelFile.PROJECT.resolve("rules-core/target/libraries"))) {
      Mismatches check = new Mismatches(jars);
      Stream.of("families", "models")
          .flatMap(folder -> ModelFile.in(folder).stream())
          .forEach(file -> mismatches.addAll(check.in(file)));
    }

    assertThat(mismatches).isSubsetOf(LibraryPage.unchecked().keySet());
  }
}

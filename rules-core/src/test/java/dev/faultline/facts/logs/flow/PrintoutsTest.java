package dev.faultline.facts.logs.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.facts.logs.routes.Passage;
import dev.faultline.facts.logs.routes.Rendering;
import dev.faultline.facts.logs.routes.View;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Program;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrintoutsTest {
  @Test
  void aClassIsReadAgainAfterASiteRanOutOfStepsInIt(@TempDir Path root) {
    Program program =
        new Project(root)
            .java("class Login { String password; public String toString() { return password; } }")
            .observations()
            .program();
    ClassDef login = program.type("Login", null).source();
    Printouts printouts =
        new Printouts(
            method ->
                method.frame().returns().stream()
                    .filter(read -> !read.origins().isEmpty())
                    .map(read -> Passage.start(read, read, View.PRINTED))
                    .toList());

    assertThat(program.budget().allows(0, () -> printouts.of(login, Rendering.PRINTED))).isFalse();
    assertThat(printouts.of(login, Rendering.PRINTED).items())
        .map(item -> item.field().name())
        .containsExactly("password");
  }
}

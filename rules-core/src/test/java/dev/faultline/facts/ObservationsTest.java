package dev.faultline.facts;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.program.paths.Scenario;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ObservationsTest {
  @TempDir Path folder;

  @Test
  void aCrashAtOneSiteIsAProblemThereAndTheOtherSitesAreStillExamined() {
    Observations observations =
        new Project(folder)
            .java("class Shop {\n  void first() {}\n  void second() {}\n}")
            .observations();
    List<String> examined = new ArrayList<>();

    observations.examine(
        List.of("retry-on-write"),
        observations.program().methodsIn(observations.program().sources().java()),
        method -> {
          examined.add(method.name());
          if (method.name().equals("first")) {
            throw new NumberFormatException("For input string: hunter2");
          }
        });

    assertThat(examined).containsExactly("first", "second");
    assertThat(observations.program().sources().problems())
        .singleElement()
        .satisfies(
            problem -> {
              assertThat(problem.line()).isEqualTo(2);
              assertThat(problem.message())
                  .contains("rule retry-on-write", "NumberFormatException")
                  .doesNotContain("hunter2");
            });
  }

  @Test
  void aSiteThatTakesTooManyStepsIsUndecidedAndLeavesNoFacts() {
    Observations observations =
        new Project(folder).java("class Shop {\n  void run() { a(); b(); }\n}").observations();

    observations.examine(
        List.of("retry-on-write"),
        observations.program().methodsIn(observations.program().sources().java()),
        method -> {
          observations.add("half a fact");
          while (true) {
            new Scenario().run(method.frame());
          }
        });

    assertThat(observations.facts()).singleElement().isInstanceOf(Unfinished.class);
  }
}

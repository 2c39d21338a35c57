package dev.faultline.report;

import static dev.faultline.report.Scripted.active;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.faultline.FailOn;
import dev.faultline.Step;
import dev.faultline.report.Site.Safety;
import dev.faultline.report.render.TextReport;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsTest {
  private static final String LEGACY = "exclude: ['**/Legacy*.java']\n";

  @TempDir Path root;

  @Test
  void aFindingInExcludedCodeMovesToTheWrittenCodeOnItsTrace() {
    Report report =
        new Scripted(root)
            .ruleset(LEGACY)
            .java("Legacy", "void send() { fault(\"order\"); }")
            .java("Shop", "void buy() { step(\"order\"); }")
            .check();

    assertThat(active(report)).containsExactly("Shop.java:2 order");
    assertThat(report.active().get(0).finding().trace())
        .extracting(Step::message)
        .containsExactly("passes on order", "the fault lies here, in excluded code");
  }

  @Test
  void itMovesToTheNearestOfSeveralSteps() {
    Report report =
        new Scripted(root)
            .ruleset(LEGACY)
            .java("Api", "void enter() { step(\"order\"); }")
            .java("Cart", "void buy() { step(\"order\"); }")
            .java("Legacy", "void send() { step(\"order\"); fault(\"order\"); }")
            .check();

    assertThat(active(report)).containsExactly("Cart.java:2 order");
  }

  @Test
  void aFindingThatNeverLeavesGeneratedCodeIsDropped() {
    Report report =
        new Scripted(root)
            .file("pom.xml", "<project><artifactId>shop</artifactId></project>")
            .file(
                "target/generated-sources/api/Client.java",
                "class Client { void send() { step(\"order\"); fault(\"order\"); } }")
            .check();

    assertThat(report.entries()).isEmpty();
    assertThat(report.coverage().files())
        .extracting(Coverage.CheckedFile::state)
        .containsExactly(Coverage.State.GENERATED);
    assertThat(TextReport.notes(report))
        .containsExactly("Every Java file is excluded or generated, so no code was checked.");
  }

  @Test
  void anUnreadableFileFailsEvenWhenNoFindingCanUntilItIsExcluded() {
    Scripted project = new Scripted(root).java("Shop", "").java("Legacy", "void cut() { (");

    assertThat(project.check().failingOn(FailOn.NEVER).passed()).isFalse();
    assertThat(project.ruleset(LEGACY).check().passed()).isTrue();
  }

  @Test
  void theFailingLevelDecidesWhetherWarningsFail() {
    Report report = new Scripted(root).java("Shop", "void buy() { nit(\"order\"); }").check();

    assertThat(report.passed()).isTrue();
    assertThat(report.failingOn(FailOn.WARNING).passed()).isFalse();
  }

  @Test
  void onlyTheRequestedFileIsReportedOn() {
    Scripted project =
        new Scripted(root)
            .java("Cart", "void add() { fault(\"item\"); }")
            .java("Shop", "void buy() { fault(\"order\"); }");

    Report report = project.check(project.modules("src/main/java/Shop.java"));

    assertThat(active(report)).containsExactly("Shop.java:2 order");
    assertThat(report.coverage().files()).hasSize(1);
  }

  @Test
  void theInventoryMarksEachWriteByTheFindingsThatPassThroughIt() {
    Report report =
        new Scripted(root)
            .java(
                "Shop",
                "void buy() { fault(\"order\"); } // faultline:ignore retry-on-write -- known")
            .java(
                "Gateway",
                "void send() {\n write(\"order\");\n write(\"refund\");\n write(\"hidden\"); doubt(\"hidden\");\n}")
            .check();

    assertThat(report.inventory())
        .extracting(Site::title, Site::safety)
        .containsExactly(
            tuple("order", Safety.UNSAFE),
            tuple("refund", Safety.SAFE),
            tuple("hidden", Safety.UNDECIDED));
  }

  @Test
  void aWriteIsNotCalledSafeWhereItsRuleIsOff() {
    Report report =
        new Scripted(root)
            .ruleset("rules: {retry-on-write: off}")
            .java("Gateway", "void send() { write(\"order\"); }")
            .check();

    assertThat(report.inventory()).extracting(Site::safety).containsExactly(Safety.UNCHECKED);
  }
}

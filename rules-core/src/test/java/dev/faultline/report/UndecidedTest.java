package dev.faultline.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.FailOn;
import dev.faultline.Undecided;
import dev.faultline.report.Site.Safety;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UndecidedTest {
  @TempDir Path root;

  @Test
  void anEntryHasItsRuleCodeCauseAndModelLine() {
    Report report = new Scripted(root).java("Shop", "void pay() { doubt(\"pay\"); }").check();

    Undecided site = report.undecided().get(0).asUndecided();
    assertThat(site.ruleId()).isEqualTo("retry-on-write");
    assertThat(site.code()).isEqualTo("void pay() { doubt(\"pay\"); }");
    assertThat(site.lostAt().line()).isEqualTo(2);
    assertThat(site.cause()).isEqualTo("com.acme.Sdk#pay has no source and no model");
    assertThat(site.model()).startsWith("models: {http-write: [\"com.acme.Sdk#pay\"]}");
  }

  @Test
  void aFindingSettlesTheDoubtAboutItsSubjectOnly() {
    Report report =
        new Scripted(root)
            .java("Shop", "void pay() { fault(\"pay\"); doubt(\"pay\"); doubt(\"ship\"); }")
            .check();

    assertThat(report.undecided())
        .map(entry -> entry.finding().message())
        .containsExactly("ship may be sent twice.");
  }

  @Test
  void aRuleThatIsOffLeavesNothingOpen() {
    Scripted project = new Scripted(root).java("Shop", "void pay() { doubt(\"pay\"); }");

    assertThat(project.ruleset("rules: {retry-on-write: off}").check().undecided()).isEmpty();
  }

  @Test
  void aSiteInExcludedCodeMovesToWrittenCodeAndStaysUndecided() {
    Report report =
        new Scripted(root)
            .java("Vendor", "void send() { doubt(\"pay\"); }")
            .java("Shop", "void pay() { step(\"pay\"); }")
            .ruleset("exclude: [Vendor.java]")
            .check();

    assertThat(report.entries()).isEmpty();
    assertThat(report.undecided().get(0).location().file()).hasFileName("Shop.java");
    assertThat(report.undecided().get(0).why().lostAt().file()).hasFileName("Vendor.java");
  }

  @Test
  void theWriteThatADoubtTracesThroughIsUndecided() {
    Report report =
        new Scripted(root)
            .java("Shop", "void a() { doubt(\"pay\"); }\nvoid b() { write(\"pay\"); }")
            .check();

    assertThat(report.inventory()).extracting(Site::safety).containsExactly(Safety.UNDECIDED);
  }

  @Test
  void itFailsOnlyOnRequestAndASuppressionAcceptsIt() {
    Scripted project = new Scripted(root).java("Shop", "void pay() { doubt(\"pay\"); }");
    assertThat(project.check().failingOn(FailOn.WARNING).passed()).isTrue();
    assertThat(project.check().failingOn(FailOn.UNDECIDED).passed()).isFalse();

    project.java("Shop", "void pay() { doubt(\"pay\"); } // faultline:ignore retry-on-write -- ok");
    Report accepted = project.check().failingOn(FailOn.UNDECIDED);

    assertThat(accepted.passed()).isTrue();
    assertThat(accepted.undecided()).hasSize(1);
    assertThat(accepted.warnings()).isEmpty();
  }
}

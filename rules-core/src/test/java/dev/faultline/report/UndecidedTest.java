package dev.faultline.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.faultline.FailOn;
import dev.faultline.Format;
import dev.faultline.Undecided;
import dev.faultline.report.Site.Safety;
import dev.faultline.report.render.Reports;
import java.io.IOException;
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
  void noAnswerIsSafeWhereTheAnalysisGaveUp() {
    Report report =
        new Scripted(root).java("Shop", "void a() { doubt(\"huge\"); write(\"pay\"); }").check();

    assertThat(report.inventory()).extracting(Site::safety).containsExactly(Safety.UNDECIDED);
  }

  @Test
  void theTerminalNamesTheFirstFewByCauseAndAllThatFailTheCheck() {
    Report report =
        new Scripted(root)
            .java("Shop", "void run() {\n" + "doubt(\"ab\");\n".repeat(5) + "}")
            .check();

    assertThat(Reports.render(report, Format.TEXT))
        .containsOnlyOnce("undecided: com.acme.Sdk#ab has no source and no model (Shop.java:3)")
        .containsOnlyOnce("to settle it: models: {http-write:")
        .contains("Shop.java:5:1: [retry-on-write] ab may be sent twice.", "2 more undecided sites")
        .doesNotContain("Shop.java:6");
    assertThat(Reports.render(report.failingOn(FailOn.UNDECIDED), Format.TEXT))
        .contains("Shop.java:7", "Failed: 5 unaccepted undecided sites");
  }

  @Test
  void everyFormatCountsTheOneList() throws IOException {
    Report report =
        new Scripted(root)
            .java("Shop", "void a() { doubt(\"ab\"); doubt(\"cd\"); }\nvoid b() { write(\"ab\"); }")
            .check();
    JsonNode json = Scripted.json(report, Format.JSON);

    assertThat(json.path("undecided").findValuesAsText("rule"))
        .containsExactly("retry-on-write", "retry-on-write");
    assertThat(json.at("/summary/undecided").asInt()).isEqualTo(2);
    assertThat(json.at("/inventory/0/aspects/0/undecided/0"))
        .isEqualTo(json.at("/undecided/0/fingerprint"));
    assertThat(Reports.render(report, Format.TEXT)).contains("; 2 undecided.");
    assertThat(Reports.render(report, Format.MARKDOWN)).contains("; 2 undecided.");
    assertThat(
            Scripted.json(report, Format.SARIF)
                .at("/runs/0/invocations/0/toolExecutionNotifications"))
        .hasSize(2);
    assertThat(Scripted.json(report.failingOn(FailOn.UNDECIDED), Format.GITLAB)).hasSize(2);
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

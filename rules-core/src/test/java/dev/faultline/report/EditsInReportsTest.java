package dev.faultline.report;

import static dev.faultline.report.Scripted.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.faultline.Format;
import dev.faultline.report.render.Reports;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The findings that one edit would mend, and how reports show that edit. */
class EditsInReportsTest {
  @TempDir Path root;

  @Test
  void findingsOfOneEditShareACauseAndAreShownAsOne() {
    Report report = shop().check();

    assertThat(report.active().stream().map(entry -> entry.finding().cause()).distinct())
        .hasSize(2);
    assertThat(Reports.render(report, Format.TEXT))
        .containsSubsequence(
            "Shop.java:3:",
            "The same cause, at 1 more site:",
            "Shop.java:4:",
            "Shop.java:2:",
            "'faultline fix' has edits for 2 findings.",
            "Failed: 3 errors");
  }

  @Test
  void aCauseKeepsItsNameWhenCodeMoves() {
    Scripted project = shop();
    String before = project.check().active().get(1).finding().cause();
    project.java("Client", "\n\nvoid build() { mend(\"ab\"); }");

    assertThat(project.check().active().get(1).finding().cause()).isEqualTo(before);
  }

  @Test
  void sarifCarriesTheEditAndHtmlItsDiff() throws IOException {
    Report report = shop().check();
    JsonNode change = json(report, Format.SARIF).at("/runs/0/results/1/fixes/0/artifactChanges/0");

    assertThat(change.at("/artifactLocation/uri").asText()).endsWith("Client.java");
    assertThat(change.at("/replacements/0/deletedRegion"))
        .hasToString("{\"startLine\":2,\"startColumn\":16,\"endLine\":2,\"endColumn\":26}");
    assertThat(change.at("/replacements/0/insertedContent/text").asText())
        .isEqualTo("mended(\"ab\")");
    assertThat(report.active().get(1).diff().get(0).after())
        .containsExactly("void build() { mended(\"ab\"); }");
  }

  @ParameterizedTest
  @EnumSource
  void anEditThatCopiesAHiddenLiteralIsLeftOut(Format format) {
    Report report =
        new Scripted(root)
            .wording("It is sent twice.")
            .java("Shop", "void run() { fault(\"madeup\"); mend(\"madeup\"); }")
            .check();

    assertThat(report.active().get(0).finding().edits()).hasSize(1);
    assertThat(Reports.render(report, format)).doesNotContain("madeup");
  }

  @Test
  void excludedCodeIsNotEdited() {
    Report report = shop().ruleset("exclude: [Client.java]").check();

    assertThat(report.active()).hasSize(3).allMatch(entry -> entry.finding().edits().isEmpty());
  }

  private Scripted shop() {
    return new Scripted(root)
        .java("Client", "void build() { mend(\"ab\"); }")
        .java(
            "Shop",
            "void a() { fault(\"cd\"); }\nvoid b() { fault(\"ab\"); }\nvoid c() { fault(\"ab\"); }");
  }
}

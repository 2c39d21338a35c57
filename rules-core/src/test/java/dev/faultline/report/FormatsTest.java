package dev.faultline.report;

import static dev.faultline.report.Scripted.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaValidatorsConfig;
import com.networknt.schema.SpecVersion;
import dev.faultline.Format;
import dev.faultline.report.render.Palette;
import dev.faultline.report.render.Reports;
import dev.faultline.report.render.TextReport;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FormatsTest {
  private static final String HOSTILE =
      "</script><img src=x> ``` | *a* [b](c) @team \033[31m \u202E {0}";

  @TempDir Path root;
  private Scripted project;

  @BeforeEach
  void writeAnErrorAWarningAndASuppressedFinding() {
    project =
        new Scripted(root)
            .java(
                "Shop",
                """
                  void buy() {
                    send(fault("order"));
                    nit("order");
                    fault("coupon"); // faultline:ignore retry-on-write -- harmless
                  }
                """)
            .file(
                "src/main/java/my 订单/Gateway.java",
                "class Gateway { void send() { write(\"order\"); } }");
  }

  @Test
  void textShowsTheLineTheTraceAndTheFix() {
    Report report =
        project
            .ruleset("rules: {retry-no-backoff: off, retry-on-write: {fix: Send a key.}}")
            .check();

    assertThat(Reports.render(report, Format.TEXT))
        .isEqualTo(
            """
            src/main/java/Shop.java:3:10: error [retry-on-write] order is sent twice.
              3 | send(fault("*****"));
                |      ^^^^^^^^^^^^^^
              1. sends it (Gateway.java:1)
              harm: data. The write can be done twice.
              fix: Send a key.

            Failed: 1 error in 2 Java files (0 parsed); 1 suppressed.
            """);
  }

  @Test
  void aLongMethodNameAtTheEndOfAStepIsNoKey() {
    String name = "Pay.parseTransferBillsNotifyV3Result";
    project.java("Long", "void run() { fault(\"%1$s\");\n step(\"%1$s\"); }".formatted(name));

    assertThat(Reports.render(project.check(), Format.TEXT)).contains("passes on " + name);
  }

  @Test
  void colourAddsNothingButEscapeCodes() {
    Report report = project.check();
    String coloured = TextReport.render(report, Palette.ANSI);

    assertThat(coloured).contains("\033[1;31merror");
    assertThat(coloured.replaceAll("\033\\[[\\d;]+m", ""))
        .isEqualTo(Reports.render(report, Format.TEXT));
  }

  @Test
  void jsonIsVersionedAndKeepsExcusedFindingsApart() throws IOException {
    JsonNode json = json(project.check(), Format.JSON);

    assertThat(json.path("version").asInt()).isEqualTo(1);
    assertThat(json.at("/summary/verdict").asText()).isEqualTo("failed");
    assertThat(json.path("findings").findValuesAsText("level")).containsExactly("error", "warning");
    assertThat(json.at("/excused/0/reason").asText()).isEqualTo("harmless");
    assertThat(json.at("/inventory/0/aspects/0/findings/0"))
        .isEqualTo(json.at("/findings/0/fingerprint"));
  }

  @Test
  void sarifIsValidByTheOasisSchema() throws IOException {
    project
        .java("Odd", "void run() { fault(\"" + HOSTILE + "\"); }")
        .java("Open", "void run() { doubt(\"ab\"); fault(\"cd\"); mend(\"cd\"); }")
        .java("Broken", "void cut() { (");
    SchemaValidatorsConfig strict =
        SchemaValidatorsConfig.builder().formatAssertionsEnabled(true).build();

    try (InputStream schema = getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      assertThat(
              JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                  .getSchema(schema, strict)
                  .validate(json(project.check(), Format.SARIF)))
          .isEmpty();
    }
  }

  @Test
  void sarifHasWhatGitHubNeedsAndNoExcusedFinding() throws IOException {
    JsonNode run = json(project.check(), Format.SARIF).at("/runs/0");
    JsonNode result = run.at("/results/0");
    JsonNode rule = run.at("/tool/driver/rules/" + result.path("ruleIndex"));

    assertThat(run.path("results")).hasSize(2);
    assertThat(result.at("/locations/0/physicalLocation/region"))
        .hasToString("{\"startLine\":3,\"startColumn\":10,\"endLine\":3,\"endColumn\":24}");
    assertThat(result.path("codeFlows").findValuesAsText("uri"))
        .containsExactly("src/main/java/my%20%E8%AE%A2%E5%8D%95/Gateway.java");
    assertThat(result.at("/partialFingerprints/faultline~1v1").asText()).isNotEmpty();
    assertThat(result.path("partialFingerprints").has("primaryLocationLineHash")).isFalse();
    assertThat(rule.path("name").asText()).isEqualTo("RetryOnWrite");
    assertThat(rule.path("id").asText()).isEqualTo("retry-on-write");
    assertThat(List.of("/shortDescription/text", "/fullDescription/text", "/help/text"))
        .allSatisfy(pointer -> assertThat(rule.at(pointer).asText()).isNotBlank());
  }

  @Test
  void gitLabFingerprintsAreDistinctAndSurviveMovedLines() throws IOException {
    String copies = "void run() {\n fault(\"same\");\n fault(\"same\");\n}";
    List<String> before =
        json(project.java("Twice", copies).check(), Format.GITLAB).findValuesAsText("fingerprint");
    List<String> after =
        json(project.java("Twice", "\n\n" + copies).check(), Format.GITLAB)
            .findValuesAsText("fingerprint");

    assertThat(before).hasSize(4).doesNotHaveDuplicates().isEqualTo(after);
  }

  @Test
  void markdownFitsACommentAndSaysWhatItLeavesOut() {
    project.java("Many", "void run() {\n" + "nit(\"订单\");\n".repeat(1000) + "}");
    String markdown = Reports.render(project.check(), Format.MARKDOWN);

    assertThat(markdown.getBytes(StandardCharsets.UTF_8).length).isLessThan(65_536);
    assertThat(markdown).contains("| retry-no-backoff | warning | 1001 |", "This leaves out");
    assertThat(markdown).as("errors come first").contains("**error** `retry-on-write`");
  }

  @Test
  void markdownShowsHostileTextAsText() {
    project.java("Odd", "void run() { fault(\"" + HOSTILE + "\"); step(\"" + HOSTILE + "\"); }");
    Parser parser = Parser.builder().extensions(List.of(TablesExtension.create())).build();

    String html =
        HtmlRenderer.builder()
            .build()
            .render(parser.parse(Reports.render(project.check(), Format.MARKDOWN)));

    assertThat(html)
        .doesNotContain("</script>", "<img", "<em>", "<a ")
        .contains("<p>&lt;/script&gt;&lt;img src=x&gt; ``` | *a* [b](c) <code>@team</code>");
  }

  @ParameterizedTest
  @EnumSource
  void noFormatPassesOnControlCharacters(Format format) {
    project.java("Odd", "void run() { fault(\"" + HOSTILE + "\"); }");

    assertThat(Reports.render(project.check(), format))
        .containsIgnoringCase("u001b")
        .doesNotContain("\033", "\u202E");
  }

  @Test
  void htmlDataCannotEndItsElement() {
    project.java("Odd", "void run() { fault(\"" + HOSTILE + " {{script}}\"); }");

    assertThat(Reports.render(project.check(), Format.HTML).split("</script>", -1)).hasSize(3);
  }

  @ParameterizedTest
  @EnumSource
  void noFormatShowsACredential(Format format) {
    project.java(
        "Login",
        """
        static final String PASSWORD =
            "made-up-one";
        void run() { String apiKey = "made-up-two"; fault("/pay?access_token=made-up-three"); }
        """);

    assertThat(Reports.render(project.check(), format)).contains("/pay").doesNotContain("made-up");
  }

  @ParameterizedTest
  @EnumSource
  void everyFormatIsRepeatableRelativeAndNamesAProblem(Format format) {
    project.java("Broken", "void cut() { (");
    String rendered = Reports.render(project.check(), format);

    assertThat(rendered)
        .isEqualTo(Reports.render(project.check(), format))
        .contains("src/main/java/Broken.java")
        .doesNotContain(root.toString());
  }

  @Test
  void checkingNothingSaysSo(@TempDir Path empty) {
    assertThat(Reports.render(new Scripted(empty).check(), Format.TEXT))
        .contains("no code was checked");
  }
}

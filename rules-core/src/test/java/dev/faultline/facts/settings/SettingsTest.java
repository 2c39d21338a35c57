package dev.faultline.facts.settings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Problem;
import dev.faultline.facts.Observations;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingsTest {
  @TempDir Path folder;
  private Observations observations;

  private Settings settings(String name, String text) {
    observations =
        new Project(folder)
            .java("class App {}")
            .file("src/main/resources/" + name, text)
            .observations();
    return Settings.in(observations);
  }

  /** Each setting as "line key=value (profile)". */
  private List<String> read(String name, String text) {
    return settings(name, text).all().stream()
        .map(
            each ->
                each.place().span().line()
                    + " "
                    + each.key()
                    + "="
                    + each.value()
                    + (each.profile().isEmpty() ? "" : " (" + each.profile() + ")"))
        .toList();
  }

  private List<Problem> problems() {
    return observations.program().sources().problems();
  }

  private List<String> warnings() {
    return observations.program().sources().warnings();
  }

  @Test
  void flattensMappingsAndListsAndKeepsTheLines() {
    assertThat(
            read(
                "application.yml",
                """
        shop:
          hosts:
            - north
            - name: south

          open: true
        """))
        .containsExactly("3 shop.hosts[0]=north", "4 shop.hosts[1].name=south", "6 shop.open=true");
  }

  @Test
  void givesEachDocumentItsProfile() {
    assertThat(
            read(
                "application.yaml",
                """
        size: 1
        ---
        size: 2
        spring.config.activate.on-profile: dev
        ---
        ---
        spring:
          profiles: [qa, test]
        size: 3
        """))
        .contains("1 size=1", "3 size=2 (dev)", "9 size=3 (qa,test)");
  }

  @Test
  void takesTheProfileFromTheFileName() {
    assertThat(read("bootstrap-prod.yml", "size: 1")).containsExactly("1 size=1 (prod)");
  }

  @Test
  void readsMavenPlaceholdersAsValuesThatAreNotKnown() {
    Settings settings =
        settings(
            "application.yml",
            """
        version: @project.version@
        active: [@stage@, base]
        owner: shop@example.com
        size: ${SIZE:4}
        """);

    assertThat(settings.all())
        .map(Setting::defaultValue)
        .containsExactly(null, null, "base", "shop@example.com", "4");
    assertThat(warnings()).isEmpty();
  }

  @Test
  void resolvesAnchorsAndMerges() {
    assertThat(
            read(
                "application.yml",
                """
        base: &base {size: &small 1, open: true}
        shop:
          open: false
          <<: *base
          least: *small
        """))
        .contains("1 shop.size=1", "3 shop.open=false", "5 shop.least=1")
        .doesNotContain("1 shop.open=true");
  }

  @Test
  void aSyntaxErrorIsAProblemThatDoesNotQuoteTheFile() {
    assertThat(read("application.yml", "size: 1\n---\npassword: hunter2: x\n"))
        .containsExactly("1 size=1");
    assertThat(problems())
        .singleElement()
        .asString()
        .contains("application.yml", "line=3")
        .doesNotContain("hunter2");
  }

  @Test
  void aBrokenIllustrationIsOnlyAWarning() {
    assertThat(read("templates/application.yml", "level: [unclosed")).isEmpty();
    assertThat(problems()).isEmpty();
    assertThat(warnings()).singleElement().asString().contains("a syntax error");
  }

  @Test
  void readsBothSidesOfAMergeConflict() {
    assertThat(read("application.yml", "<<<<<<< HEAD\nours: 1\n=======\ntheirs: 2\n>>>>>>> main\n"))
        .containsExactly("2 ours=1", "4 theirs=2");
    assertThat(warnings()).singleElement().asString().contains("merge conflict");
  }

  @Test
  void readsATemplateAndTakesItsPlaceholdersAsUnknown() {
    String template =
        """
        hosts: [${first}, south]
        {{- if .Values.tls }}
        url: {{ .Values.host }}/api
        {{- end }}
        stage: %stage%
        @more.settings@
        """;
    assertThat(settings("application.yml", template).all())
        .map(Setting::defaultValue)
        .containsExactly(null, "south", null, null);
    assertThat(problems()).isEmpty();
  }

  @Test
  void readsYamlAsUtf8WhateverTheJavaIs() {
    new Project(folder)
        .file(
            "pom.xml",
            "<project><properties><project.build.sourceEncoding>ISO-8859-1</project.build.sourceEncoding></properties></project>");
    assertThat(read("application.yml", "name: 订单")).containsExactly("1 name=订单");
  }

  @Test
  void refusesAnchorsThatMultiplyWithoutEnd() {
    StringBuilder text = new StringBuilder("a0: &a0 [x, x]\n");
    for (int i = 1; i < 40; i++) {
      text.append("a%d: &a%d [*a%d, *a%d]\n".formatted(i, i, i - 1, i - 1));
    }

    assertThat(read("application.yml", text.toString())).isEmpty();
    assertThat(problems()).singleElement().asString().contains("more than 200000 values");
  }

  @Test
  void ignoresAByteOrderMarkAndCarriageReturnsInYaml() {
    assertThat(read("application.yml", "\uFEFFshop:\r\n\r\n  size: 1\r\n"))
        .containsExactly("3 shop.size=1");
  }

  @Test
  void ignoresAByteOrderMarkAndCarriageReturnsInProperties() {
    assertThat(read("application.properties", "\uFEFFa=1\r\n\r\nb = 2 \r\n"))
        .containsExactly("1 a=1", "3 b=2");
  }

  @Test
  void readsContinuedLinesAndDocumentsInProperties() {
    assertThat(
            read(
                "application.properties",
                """
        # a comment does not continue \\
        hosts=north,\\
          south
        folder=c:\\\\
        %dev.size=1
        #---
        spring.config.activate.on-profile=qa
        size=2
        """))
        .contains("2 hosts=north,south", "4 folder=c:\\", "5 size=1 (dev)", "8 size=2 (qa)");
  }

  @Test
  void matchesKeysInAnySpelling() {
    Settings settings =
        settings(
            "application.properties",
            "shop.north.maxSize=1\nshop.south.MAX_SIZE=2\nshop.max-size=3");

    assertThat(settings.matching("shop.*.max-size")).map(Setting::value).containsExactly("1", "2");
  }
}

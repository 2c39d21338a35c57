package dev.faultline.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Format;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SecretsInReportsTest {
  @TempDir Path root;

  @ParameterizedTest
  @EnumSource
  void noFormatRepeatsASecretFromCodeAPathOrASetting(Format format) {
    Project project =
        new Project(root)
            .java(
                "class Keys { static final String HOOK_TOKEN = \"madeup1\"; }",
                """
                class Hooks {
                  org.springframework.web.client.RestTemplate rest;
                  @org.springframework.retry.annotation.Retryable
                  void ring(boolean live) {
                    String password = live ? "madeup2" : "madeup3";
                    System.out.println(password);
                    rest.postForObject("https://example.com/v2beta1/" + Keys.HOOK_TOKEN, "", String.class);
                  }
                }
                """)
            .file(
                "src/main/resources/application.yml",
                "pin: madeup4\nspring.mvc.log-request-details: true\n");

    assertThat(project.check().render(format))
        .contains("POST /v2beta1/", "application.yml")
        .doesNotContain("madeup");
  }
}

package com.acme.findings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.FixResult;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class TwinFixTest {
  private static final List<String> COVERED =
      List.of(
          "log-secret",
          "log-body",
          "log-url-query",
          "log-device-id",
          "request-no-timeout",
          "retry-by-default",
          "retry-ignores-cancel",
          "retry-fresh-key");

  @Test
  void fixMendsAllThatItCoversInTheBrokenTwin() {
    FixResult result =
        Faultline.builder()
            .ruleset("strict")
            .ignoreBaseline()
            .build()
            .previewFix(List.of(Path.of("../checkout-broken")));

    assertThat(result.notes()).isEmpty();
    assertThat(result.mended().stream().map(Finding::ruleId)).containsAll(COVERED);
    assertThat(result.remaining().stream().map(Finding::ruleId))
        .doesNotContainAnyElementsOf(COVERED);
  }
}

package dev.faultline.report.undecided;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Format;
import dev.faultline.Result;
import dev.faultline.Undecided;
import dev.faultline.program.Gap;
import dev.faultline.ruleset.RulesetLoader;
import dev.faultline.source.Place;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModelLinesTest {
  private static final Place ANYWHERE = null;
  private static final String HOOK =
      """
      import org.springframework.web.bind.annotation.*;

      @RestController
      class Hook {
        com.acme.Ledger ledger;

        @PostMapping("/webhook/pay")
        void paid(@RequestBody String event, @RequestParam String password) {
          ledger.book(event);
          System.out.println(password);
        }
      }
      """;

  @TempDir Path root;

  @Test
  void everyLineIsARulesetThatLoads() throws IOException {
    Gap call = new Gap(ANYWHERE, Gap.Reason.NO_SOURCE, "com.acme.Sdk#pay");
    Gap thrown = new Gap(ANYWHERE, Gap.Reason.UNKNOWN_EXCEPTION, "com.acme.SdkException");
    List<String> lines =
        RulesetLoader.load("recommended").ruleIds().stream()
            .flatMap(rule -> Stream.of(call, thrown).map(gap -> ModelLines.settling(rule, gap)))
            .filter(line -> !line.isEmpty())
            .distinct()
            .toList();

    for (String line : lines) {
      Path file = Files.writeString(root.resolve("team.yml"), line);
      assertThat(RulesetLoader.load(file.toString()).mentions()).as(line).hasSize(1);
    }
    assertThat(lines).isNotEmpty();
  }

  @Test
  void noLineIsOfferedForAFunctionOrAnUnknownType() {
    assertThat(Stream.of("java.lang.Runnable#run", "pay()"))
        .map(what -> new Gap(ANYWHERE, Gap.Reason.NO_TARGET, what))
        .map(gap -> ModelLines.settling("retry-on-write", gap))
        .containsOnly("");
  }

  @Test
  void theLineSettlesItsSite() {
    Project project = new Project(root).java(HOOK);
    Undecided open = aboutRepeats(project.check()).get(0);

    Result settled = project.ruleset(open.model()).check();

    assertThat(aboutRepeats(settled)).isEmpty();
    assertThat(settled.findings()).map(Finding::ruleId).contains("callback-not-idempotent");
  }

  @Test
  void theCacheKeepsCausesAdviceAndRanks(@TempDir Path cache) {
    new Project(root).java(HOOK);
    Faultline faultline = Faultline.builder().cache(cache).build();

    assertThat(faultline.check(root).render(Format.JSON))
        .contains("com.acme.Ledger#book has no source", "log-secret")
        .isEqualTo(faultline.check(root).render(Format.JSON));
  }

  private static List<Undecided> aboutRepeats(Result result) {
    return result.undecided().stream()
        .filter(site -> site.ruleId().equals("callback-not-idempotent"))
        .toList();
  }
}

package dev.faultline.report.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a baseline accepts of the real rules' findings, and what it never does. */
class AcceptedFaultsTest {
  private static final String SHOP =
      """
      import org.springframework.retry.annotation.*;
      import org.springframework.web.client.*;

      @EnableRetry
      @org.springframework.stereotype.Service
      public class Shop {
        RestTemplate rest;
        int notes;

        void checkOut(Object order) throws InterruptedException {
          for (int attempt = 0; attempt < 3; attempt++) {
            try {
              post("/charges", order);
              return;
            } catch (ResourceAccessException e) {
              Thread.sleep(200L << attempt);
            }
          }
        }

        void post(String path, Object body) {
          rest.postForObject("https://bank.example" + path, body, String.class);
        }

        @Retryable
        public void refund(Object order) {
          rest.postForObject("https://bank.example/refunds", order, String.class);
        }

        void login(String password) {
          note(password);
        }

        int note(String text) {
          System.out.println(text);
          return ++notes;
        }
      }
      """;

  /** As release 0.1.0 wrote it for {@link #SHOP}. */
  private static final String RELEASED =
      """
      {
        "version": 1,
        "findings": [
          {"file":"src/main/java/Shop.java","member":"Shop#checkOut(Object)","rule":"retry-on-write","subject":"calls Shop.post","code":"03ab5834"},
          {"file":"src/main/java/Shop.java","member":"Shop#note(String)","rule":"log-secret","subject":"`password`","code":"d431ab11"},
          {"file":"src/main/java/Shop.java","member":"Shop#refund(Object)","rule":"retry-on-client-error","subject":"@Retryable","code":"8732c085"},
          {"file":"src/main/java/Shop.java","member":"Shop#refund(Object)","rule":"retry-on-write","subject":"POST /refunds","code":"8732c085"}
        ]
      }
      """;

  private final Faultline faultline = Faultline.builder().build();

  @TempDir Path root;

  @Test
  void aBaselineOfTheLastReleaseAcceptsWhatItAccepted() {
    Result result = new Project(root).java(SHOP).file("faultline-baseline.json", RELEASED).check();
    assertThat(result.passed()).isTrue();
    assertThat(result.baselined())
        .hasSize((int) RELEASED.lines().filter(line -> line.contains("rule")).count());
    assertThat(result.staleBaselineEntries()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"checkOut", "post", "refund", "login", "note"})
  void aRenamedMethodKeepsItsFindingsAccepted(String method) {
    assertThat(afterRecording(SHOP.replace(method + "(", "renamed(")).findings()).isEmpty();
  }

  @Test
  void aSecondWriteInAnAcceptedLoopIsNew() {
    Result result = afterRecording(SHOP.replace("return;", "post(\"/payouts\", order); return;"));
    assertThat(result.findings()).map(Finding::ruleId).containsExactly("retry-on-write");
    assertThat(result.warnings())
        .singleElement()
        .asString()
        .contains("2 paths", "1 in the baseline", "Shop.java:14");
  }

  @Test
  void pruningDoesNotAdmitThatWrite() {
    afterRecording(SHOP.replace("return;", "post(\"/payouts\", order); return;"));
    assertThat(faultline.pruneBaseline(List.of(root)).removed()).isZero();
    assertThat(faultline.check(root).passed()).isFalse();
  }

  @Test
  void soIsAWriteThroughAnotherMethod() {
    Result result = afterRecording(SHOP.replace("return;", "refund(order); return;"));
    assertThat(result.findings()).map(Finding::ruleId).contains("retry-on-write");
  }

  private Result afterRecording(String edited) {
    Project project = new Project(root).java(SHOP);
    faultline.recordBaseline(List.of(root));
    return project.java(edited).check();
  }
}

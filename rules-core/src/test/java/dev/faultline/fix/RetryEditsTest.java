package dev.faultline.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetryEditsTest {
  private static final String CANCEL = "retry-ignores-cancel";
  private static final String KEY = "retry-fresh-key";

  @TempDir Path root;

  private Mending shop(String members) {
    return new Mending(
        root,
        """
        import java.util.UUID;
        import org.springframework.retry.support.RetryTemplate;
        import org.springframework.web.client.ResourceAccessException;
        import org.springframework.web.client.RestClient;

        class Shop {
          RestClient http;

          String price() {
            return http.get().uri("/prices").retrieve().body(String.class);
          }

          String pay(String key) {
            return http.post().uri("/payouts").header("Idempotency-Key", key).retrieve().body(String.class);
          }

        %s}
        """
            .formatted(members.indent(2)));
  }

  private Mending loop(String attempt, String afterFailure, String members) {
    return shop(
        """
        String run(String order) {
          for (int attempt = 1; attempt <= 3; attempt++) {
            try {
        %s    } catch (ResourceAccessException failure) {
        %s    }
          }
          return null;
        }

        %s
        """
            .formatted(attempt.indent(6), afterFailure.indent(6), members));
  }

  @Test
  void throwsFromAnEmptyHandler() {
    String wait = "try { Thread.sleep(500); } catch (InterruptedException e) {}";
    assertThat(loop("return price();", wait, "").mends(CANCEL).text("Shop"))
        .contains(
            """
                    try { Thread.sleep(500); } catch (InterruptedException e) {
                      Thread.currentThread().interrupt();
                      throw new IllegalStateException("Interrupted before the next attempt", e);
                    }
            """);
  }

  @Test
  void restoresTheFlagOnlyOnce() {
    String wait =
        """
        try {
          Thread.sleep(500);
        } catch (InterruptedException e) {
          Thread.currentThread().interrupt(); // for the caller
        }""";
    assertThat(loop("return price();", wait, "").mends(CANCEL).text("Shop"))
        .containsOnlyOnce(".interrupt();")
        .contains("// for the caller\n          throw new");
  }

  @Test
  void singlesTheInterruptionOutOfABroadHandler() {
    String wait =
        """
        try {
          Thread.sleep(500);
        } catch (Exception e) {
          e.printStackTrace();
        }""";
    assertThat(loop("return price();", wait, "").mends(CANCEL).text("Shop"))
        .contains("if (e instanceof InterruptedException) {");
  }

  @Test
  void testsTheFlagThatAHelperRestores() {
    String helper =
        "void pause() { try { Thread.sleep(500); } catch (InterruptedException e) { Thread.currentThread().interrupt(); } }";
    assertThat(loop("return price();", "pause();", helper).mends(CANCEL).text("Shop"))
        .contains("pause();\n        if (Thread.currentThread().isInterrupted()) {")
        .contains(helper);
  }

  @Test
  void leavesAHelperThatOthersUseToo() {
    String helpers =
        """
        void pause() { try { Thread.sleep(500); } catch (InterruptedException e) {} }

        void blink() { pause(); }""";
    loop("return price();", "pause();", helpers).onlyAdvises(CANCEL);
  }

  @Test
  void leavesAHandlerThatIsTheOnlyWayToTheCodeAfterIt() {
    String wait =
        """
        try {
          Thread.sleep(500);
          continue;
        } catch (InterruptedException e) {
        }
        System.gc();""";
    loop("return price();", wait, "").onlyAdvises(CANCEL);
  }

  @Test
  void makesTheKeyBeforeTheLoop() {
    assertThat(
            loop("return pay(order + \"-\" + UUID.randomUUID());", "", "").mends(KEY).text("Shop"))
        .contains("String idempotencyKey = order + \"-\" + UUID.randomUUID();\n    for (")
        .contains("return pay(idempotencyKey);");
  }

  @Test
  void makesTheKeyBeforeATemplateRuns() {
    String code =
        """
        String run(RetryTemplate template) {
          return template.execute(context -> pay(UUID.randomUUID().toString()));
        }

        String runOnce() {
          return new RetryTemplate().execute(context -> pay(UUID.randomUUID().toString()));
        }""";
    assertThat(shop(code).mends(KEY).text("Shop"))
        .contains("execute(context -> pay(idempotencyKey))")
        .contains("execute(context -> pay(idempotencyKey2))");
  }

  @Test
  void passesTheKeyToAHelperThatOnlyTheRetryCalls() {
    String helper =
        """
        private String payOnce() {
          String key = UUID.randomUUID().toString();
          return pay(key);
        }""";
    assertThat(loop("return payOnce();", "", helper).mends(KEY).text("Shop"))
        .contains("return payOnce(idempotencyKey);")
        .contains("private String payOnce(String key) {\n    return pay(key);");
  }

  @Test
  void leavesAHelperThatOtherCodeCanCall() {
    String helper = "String payOnce() { return pay(UUID.randomUUID().toString()); }";
    loop("return payOnce();", "", helper).onlyAdvises(KEY);
  }

  @Test
  void leavesALoopThatAlsoRepeatsAfterASuccess() {
    String code =
        """
        void payAll(int count) {
          int failures = 0;
          while (count > 0 && failures < 3) {
            try {
              pay(UUID.randomUUID().toString());
              count--;
            } catch (ResourceAccessException e) {
              failures++;
            }
          }
        }""";
    shop(code);
    assertThat(Mending.FAULTLINE.previewFix(List.of(root)).diff()).isEmpty();
  }

  @Test
  void makesTheKeyBeforeAHelperThatRetriesAFunction() {
    String code =
        """
        static String insist(java.util.function.Supplier<String> work) {
          for (int attempt = 1; ; attempt++) {
            try {
              return work.get();
            } catch (ResourceAccessException e) {
              if (attempt == 3) throw e;
            }
          }
        }

        String run() {
          return insist(() -> pay(UUID.randomUUID().toString()));
        }""";
    assertThat(shop(code).mends(KEY).text("Shop")).contains("insist(() -> pay(idempotencyKey))");
  }

  @Test
  void leavesAKeyThatCountsTheAttempts() {
    loop("return pay(order + attempt);", "", "").onlyAdvises(KEY);
  }

  @Test
  void leavesAKeyWhoseMakingHasAnEffect() {
    String helper = "String last;\nString next() { return last = UUID.randomUUID().toString(); }";
    loop("return pay(next());", "", helper).onlyAdvises(KEY);
  }

  @Test
  void leavesATextThatIsMoreThanTheKey() {
    String attempt = "String id = UUID.randomUUID().toString();\nnonce(id);\nreturn pay(id);";
    loop(attempt, "", "void nonce(String value) {}").onlyAdvises(KEY);
  }

  @Test
  void asksForAParameterWhereTheWholeMethodRunsAgain() {
    String code =
        """
        @org.springframework.retry.annotation.Retryable
        public String run() {
          return pay(UUID.randomUUID().toString());
        }""";
    assertThat(shop(code).onlyAdvises(KEY))
        .contains("@Retryable runs this whole method again, so take the key as a parameter")
        .contains("At Shop.java:19, use that key");
  }
}

package dev.faultline.idioms;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Finding;
import dev.faultline.Result;
import dev.faultline.Undecided;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Ways to stop work after a test, and what becomes of the verdict where one cannot be followed. */
class GuardIdiomsTest {
  private static final String IMPORTS =
      """
      import com.google.gson.JsonParser; import java.net.http.*; import java.util.*; import java.util.function.*;
      import java.security.MessageDigest; import org.apache.commons.codec.digest.HmacUtils;
      import org.springframework.jdbc.core.JdbcTemplate; import org.springframework.web.bind.annotation.*;
      import reactor.core.publisher.Mono;
      """;

  private static final String TYPES =
      """
      record Result(boolean fine) { static final Result YES = new Result(true); static final Result NO = new Result(false); }
      enum Step {
        GO { void apply(Runnable work) { work.run(); } }, LATE, HALT;
        void apply(Runnable work) {}
      }
      record Notice(String eventId, String account, long amount) {}
      """;

  @TempDir Path folder;

  static Stream<String> guardsThatAreFollowed() {
    return Stream.of(
        "int bad = 0; if (!OK) bad |= 2; if (bad != 0) return; WORK",
        "Object outcome = OK ? new Result(true) : new Notice(\"\", \"\", 0); switch (outcome) { case Result good -> { WORK } default -> {} }",
        "boolean bad = false; if (System.nanoTime() == 0) bad = true; if (!OK) bad = true; if (bad) return; WORK",
        "Map<String, String> errors = new HashMap<>(); if (!OK) errors.put(\"a\", \"no\"); if (!errors.isEmpty()) return; WORK",
        "List<String> due = new ArrayList<>(); if (OK) due.add(\"a\"); for (String each : due) { WORK }",
        "Result result = OK ? Result.YES : Result.NO; if (result != Result.YES) return; WORK",
        "Result result = OK ? Result.YES : Result.NO; if (!result.fine()) return; WORK",
        "(OK ? Step.GO : Step.HALT).apply(() -> { WORK });",
        "switch (System.nanoTime() == 0 ? Step.LATE : OK ? Step.GO : Step.HALT) { case LATE: case HALT: return; default: } WORK",
        "switch ((Object) this) { case Shop self when OK -> { WORK } default -> {} }",
        "Predicate<String> fine = any -> OK; if (fine.negate().test(\"a\")) return; WORK",
        "Predicate<String> there = Objects::nonNull; if (there.and(any -> OK).test(\"a\")) { WORK }");
  }

  static Stream<String> guardsThatAreLost() {
    return Stream.of(
        "com.acme.Checks.demand(OK); WORK",
        "StringBuilder why = new StringBuilder(); if (!OK) why.append(\"no\"); if (why.length() > 0) return; WORK",
        "List<String> due = new ArrayList<>(List.of(\"a\")); due.removeIf(each -> !OK); for (String each : due) { WORK }",
        "Mono.just(1).flatMap(one -> OK ? Mono.just(one) : Mono.<Integer>error(new IllegalStateException())).doOnNext(one -> { WORK }).block();");
  }

  @ParameterizedTest
  @MethodSource("guardsThatAreFollowed")
  void aTestOfTheStatusGuardsAParse(String guard) {
    assertSound(parseBehind(guard), "json-unchecked-response");
  }

  @ParameterizedTest
  @MethodSource("guardsThatAreFollowed")
  void aRowCountGuardsACallback(String guard) {
    assertSound(creditBehind(guard), "callback-not-idempotent");
  }

  @ParameterizedTest
  @MethodSource("guardsThatAreLost")
  void aStatusThatIsLostFromSightLeavesAParseUndecided(String guard) {
    assertUndecided(parseBehind(guard), "json-unchecked-response");
  }

  @ParameterizedTest
  @MethodSource("guardsThatAreLost")
  void aRowCountThatIsLostFromSightLeavesACallbackUndecided(String guard) {
    assertUndecided(creditBehind(guard), "callback-not-idempotent");
  }

  @ParameterizedTest
  @MethodSource("guardsThatAreLost")
  void aSignatureCheckThatIsLostFromSightLeavesACallbackUndecided(String guard) {
    assertUndecided(paymentBehind(guard), "callback-unverified");
  }

  @Test
  void aStatusThatOnlyPicksAMessageIsNoGuard() {
    Result result =
        parseBehind(
            "String level = OK ? \"fine\" : \"bad\"; if (System.nanoTime() > 0) System.out.println(level); WORK");

    assertThat(result.findings()).extracting(Finding::ruleId).contains("json-unchecked-response");
  }

  private Result parseBehind(String guard) {
    return check(
        """
        class Shop {
          void prices(HttpClient client, HttpRequest request) throws Exception {
            HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
            GUARD
          }
        }
        """,
        guard,
        "(answer.statusCode() == 200)",
        "JsonParser.parseString(answer.body());");
  }

  private Result creditBehind(String guard) {
    return check(
        """
        @RestController class Shop {
          JdbcTemplate jdbc;
          @PostMapping("/payments/webhook") @org.springframework.transaction.annotation.Transactional
          public void paid(@RequestBody Notice notice) {
            int added = jdbc.update("insert into handled (id) values (?) on conflict do nothing", notice.eventId());
            GUARD
          }
        }
        """,
        guard,
        "(added > 0)",
        "jdbc.update(\"update wallet set balance = balance + ? where account = ?\", notice.amount(), notice.account());");
  }

  private Result paymentBehind(String guard) {
    return check(
        """
        @RestController class Shop {
          JdbcTemplate jdbc;
          HmacUtils mac;
          @PostMapping("/payments/webhook")
          public void paid(@RequestBody String order, @RequestHeader("X-Signature") String sent) {
            GUARD
          }
        }
        """,
        guard,
        "MessageDigest.isEqual(mac.hmacHex(order).getBytes(), sent.getBytes())",
        "jdbc.update(\"update orders set status = 'PAID' where id = ? and status = 'OPEN'\", order);");
  }

  private Result check(String shop, String guard, String test, String work) {
    return new Project(folder)
        .java(
            IMPORTS
                + shop.replace("GUARD", guard.replace("WORK", work).replace("OK", test))
                + TYPES)
        .check();
  }

  private static void assertSound(Result result, String rule) {
    assertThat(result.findings()).extracting(Finding::ruleId).doesNotContain(rule);
    assertThat(result.undecided()).extracting(Undecided::ruleId).doesNotContain(rule);
  }

  private static void assertUndecided(Result result, String rule) {
    assertThat(result.findings()).extracting(Finding::ruleId).doesNotContain(rule);
    assertThat(result.undecided()).extracting(Undecided::ruleId).contains(rule);
  }

  @Test
  void aListThatAnEarlierRoundFilledIsNotEmptiedByTheNextOne() {
    new Project(folder)
        .java(
            IMPORTS
                + """
        class Shop {
          void submit(org.springframework.web.client.RestTemplate rest, String order) {
            List<String> open = List.of(order);
            for (int round = 0; round < 3 && !open.isEmpty(); round++) { // finding: retry-on-write
              List<String> failed = new ArrayList<>();
              for (String each : open) {
                try { rest.postForObject("https://shop.example/orders", order, String.class); } catch (RuntimeException e) { failed.add(each); }
              }
              open = failed;
            }
          }
        }
        """)
        .verify("retry-on-write");
  }
}

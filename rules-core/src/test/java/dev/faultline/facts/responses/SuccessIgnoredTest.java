package dev.faultline.facts.responses;

import static dev.faultline.facts.responses.Snippets.HUTOOL;
import static dev.faultline.facts.responses.Snippets.SPRING;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuccessIgnoredTest {
  private static final String ENVELOPE =
      """
      @lombok.Data
      class Reply<T> {
        private int code;
        private String msg;
        private T data;
        boolean isFine() { return code == 0; }
        T orThrow() {
          if (!isFine()) {
            throw new IllegalStateException(msg);
          }
          return data;
        }
      }
      """;
  private static final String WALLETS =
      """
      import org.springframework.web.bind.annotation.*;
      @org.springframework.cloud.openfeign.FeignClient("wallets")
      interface Wallets {
        @GetMapping("/balance") Reply<Long> balance();
        @PostMapping("/debits") Reply<Void> debit(long amount);
      }
      """;

  private Snippets code;

  @BeforeEach
  void open(@TempDir Path folder) {
    code = new Snippets(folder, "response-success-ignored");
  }

  private void verify(String members, String... others) {
    code.verify(
        SPRING,
        "Wallets wallets;\n" + members,
        Stream.concat(Stream.of(ENVELOPE, WALLETS), Stream.of(others)).toArray(String[]::new));
  }

  @Test
  void aPayloadUsedWithoutTheFlagIsReported() {
    verify(
        """
        long direct() {
          return wallets.balance().getData(); // finding: response-success-ignored its code is never read
        }
        long withDefault() {
          return Optional.ofNullable(wallets.balance()).map(Reply::getData).orElse(0L); // finding: response-success-ignored
        }
        Object envelopeTestedForNull() {
          Reply<?> reply = http.getForEntity("/limit", Reply.class).getBody();
          return reply == null ? null : reply.getData(); // finding: response-success-ignored
        }
        """);
  }

  @Test
  void anEnvelopeThatALibraryParsesCounts() {
    code.verify(
        HUTOOL,
        """
        <T> T get(String url, Class<T> type) {
          return com.alibaba.fastjson.JSON.parseObject(HttpUtil.get(url), type);
        }
        Object limit() {
          return get("/limit", Reply.class).getData(); // finding: response-success-ignored
        }
        """,
        ENVELOPE);
  }

  @Test
  void onlyAWritesEnvelopeMustNotBeDropped() {
    verify(
        """
        void pay() {
          wallets.balance();
          wallets.debit(5); // finding: response-success-ignored is dropped
          Reply<Void> logged = wallets.debit(6); // finding: response-success-ignored is dropped
          log.info("answer {}", logged.getMsg());
          debit(); // finding: response-success-ignored is dropped
        }
        Reply<Void> debit() { return wallets.debit(7); }
        """);
  }

  @Test
  void aCheckInAHelperOrAnAccessorCounts() {
    verify(
        """
        long viaAccessor() { return wallets.balance().orThrow(); }
        long viaHelper() { return unwrap(wallets.balance()); }
        static <T> T unwrap(Reply<T> reply) {
          if (reply.getCode() != 0) {
            throw new IllegalStateException("refused");
          }
          return reply.getData();
        }
        boolean pay() { return wallets.debit(5).isFine(); }
        """);
  }

  @Test
  void aCheckInTheClientsDecoderCounts() {
    verify(
        "long balance() { return wallets.balance().getData(); }",
        """
        class Strict extends org.springframework.cloud.openfeign.support.SpringDecoder {
          public Object decode(feign.Response response, java.lang.reflect.Type type) {
            Reply<?> reply = (Reply<?>) super.decode(response, type);
            if (reply.getCode() != 0) {
              throw new IllegalStateException("refused");
            }
            return reply;
          }
        }
        """);
  }

  @Test
  void aNullTestOfThePayloadCounts() {
    verify(
        """
        Long balance() { return wallets.balance().getData(); }
        long tested() {
          Long balance = balance();
          if (balance == null) {
            throw new IllegalStateException("no balance");
          }
          return balance;
        }
        long required() { return Optional.ofNullable(wallets.balance().getData()).orElseThrow(); }
        """);
  }

  @Test
  void anEnvelopeThatIsPassedOnOrBuiltHereIsLeftAlone() {
    verify(
        """
        Reply<Void> returned() { return wallets.debit(1); }
        Object wrapped() { return ResponseEntity.ok(wallets.debit(2)); }
        void handedToAJar() { com.acme.Replies.check(wallets.debit(3)); }
        String local() { return new Reply<String>().getData(); }
        """);
  }

  @Test
  void anObjectThatMerelyHasAStatusIsNoEnvelope() {
    verify(
        """
        record Order(long id, String status, long amount, String code) {}
        long amount() { return http.getForObject("/orders/1", Order.class).amount(); }
        void place() { http.postForObject("/orders", "{}", Order.class); }
        Object page() { return http.getForObject("/orders", JsonNode.class).get("data"); }
        """);
  }

  @Test
  void aStatusInsideThePayloadIsNotTheFlag() {
    verify(
        """
        record Order(String status) {}
        record OrderReply(boolean success, Order data) {}
        String status() {
          return http.getForObject("/orders/1", OrderReply.class).data().status(); // finding: response-success-ignored
        }
        """);
  }

  @Test
  void aComparisonThatNullFailsIsANullTest() {
    verify(
        "boolean isOpen() { return Boolean.TRUE.equals(http.getForObject(\"/open\", Reply.class).getData()); }");
  }

  @Test
  void anEnvelopeInAnArrayOrAnExceptionIsPassedOn() {
    verify(
        """
        Reply<?> viaArray() {
          Reply<?>[] slot = new Reply<?>[1];
          slot[0] = wallets.debit(1);
          return slot[0];
        }
        void viaException() { throw new Refused(wallets.debit(2)); }
        static class Refused extends RuntimeException {
          Refused(Reply<?> reply) {}
        }
        """);
  }

  @Test
  void theCarelessFewAmongAHelpersManyCallersAreFound() {
    verify(
        """
        Reply<Void> debit() { return wallets.debit(1); }
        void drops() {
          debit(); // finding: response-success-ignored is dropped
        }
        Object unwraps() {
          return debit().getData(); // finding: response-success-ignored is used
        }
        """
            + IntStream.range(0, 40)
                .mapToObj("Object relay%d() { return debit(); }\n"::formatted)
                .collect(Collectors.joining()));
  }

  @Test
  void aTreeIsAnEnvelopeIfASiblingReadsItsFlag() {
    verify(
        """
        JsonNode careful() {
          JsonNode answer = http.getForObject("/users", JsonNode.class);
          return answer.path("errcode").asInt() == 0 ? answer.get("data") : null;
        }
        JsonNode careless() {
          return http.getForObject("/groups", JsonNode.class).get("data"); // finding: response-success-ignored its errcode
        }
        """);
  }

  @Test
  void aVoidFunctionDropsTheEnvelope() {
    code.verify(
        SPRING,
        """
        record Outcome(boolean success, String message) {}
        void each(List<String> orders) {
          orders.forEach(order -> http.postForObject("/orders/ship", order, Outcome.class)); // finding: response-success-ignored dropped
        }
        void later(String order, java.util.concurrent.Executor pool) {
          pool.execute(() -> http.postForObject("/orders/ship", order, Outcome.class)); // finding: response-success-ignored dropped
        }
        List<Outcome> collected(List<String> orders) {
          return orders.stream().map(order -> http.postForObject("/orders/ship", order, Outcome.class)).toList();
        }
        """);
  }

  @Test
  void aDiamondTakesItsTypeFromWhereTheResultGoes() {
    code.verify(
        SPRING,
        """
        record Wrapped<T>(int code, String msg, T data) {}
        String assigned() {
          ResponseEntity<Wrapped<String>> answer =
              http.exchange("/name", HttpMethod.GET, null, new org.springframework.core.ParameterizedTypeReference<>() {});
          return answer.getBody().data(); // finding: response-success-ignored
        }
        Wrapped<String> fetch() {
          return rest.get().uri("/name").retrieve().body(new org.springframework.core.ParameterizedTypeReference<>() {});
        }
        String returned() {
          return fetch().data(); // finding: response-success-ignored
        }
        """);
  }

  @Test
  void anEnvelopeIsFollowedThroughTheStagesOfAStream() {
    code.verify(
        SPRING,
        """
        record Lookup(boolean success, String data) {}
        Lookup find(String id) {
          return http.getForObject("/items/" + id, Lookup.class);
        }
        Object unchecked(List<String> ids) {
          return ids.stream().map(this::find).filter(Objects::nonNull)
              .map(found -> found.data()).toList(); // finding: response-success-ignored
        }
        Object filtered(List<String> ids) {
          return ids.stream().map(this::find).filter(Lookup::success).map(Lookup::data).toList();
        }
        Object passedOn(List<String> ids) {
          return ids.stream().map(this::find).peek(found -> log.info(found.data())).toList();
        }
        """);
  }

  @Test
  void anEnvelopeThatAnUnknownOperatorTakesIsNotDropped() {
    code.verify(
        SPRING,
        """
        record Receipt(int code, String msg) {}
        reactor.core.publisher.Mono<Receipt> order() {
          return web.post().uri("/orders").retrieve().bodyToMono(Receipt.class);
        }
        Object zipped() {
          return order().zipWith(order(), (first, second) -> first.code() + second.code());
        }
        Object paired() {
          return reactor.core.publisher.Mono.zip(order(), order()).map(both -> both.getT1().code() + both.getT2().code());
        }
        Object combined() {
          return order().toFuture().thenCombine(order().toFuture(), (first, second) -> first.code() + second.code());
        }
        void consumed(java.util.function.Consumer<Receipt> consumer) {
          order().subscribe(consumer);
        }
        Object discarded() {
          return order().then(); // finding: response-success-ignored dropped
        }
        void forgotten() {
          order().subscribe(); // finding: response-success-ignored dropped
        }
        """);
  }

  @Test
  void anEnvelopeThatAPatternTakesApartIsNotDropped() {
    code.verify(
        SPRING,
        """
        record Receipt(int code, String msg) {}
        boolean tested() {
          return http.postForObject("/orders", "", Receipt.class) instanceof Receipt(int code, String msg) && code == 0;
        }
        boolean switched() {
          return switch (http.postForObject("/orders", "", Receipt.class)) {
            case Receipt(int code, String msg) when code == 0 -> true;
            default -> false;
          };
        }
        """);
  }

  @Test
  void aFluentCheckOfTheEnvelopeReadsItsFlag() {
    code.verify(
        SPRING,
        """
        record Lookup(boolean success, String data) {
          Lookup orThrow() {
            if (!success) {
              throw new IllegalStateException();
            }
            return this;
          }
        }
        String find() {
          return http.getForObject("/item", Lookup.class).orThrow().data();
        }
        """);
  }

  @Test
  void anEnvelopeIsFollowedThroughRxJava() {
    code.verify(
        SPRING,
        """
        record Lookup(boolean success, String data) {}
        interface Api {
          @retrofit2.http.GET("item") io.reactivex.rxjava3.core.Single<Lookup> find();
          @retrofit2.http.POST("orders") io.reactivex.rxjava3.core.Single<Lookup> order();
        }
        Object mapped(Api api) {
          return api.find().observeOn(null).map(found -> found.data()); // finding: response-success-ignored
        }
        String awaited(Api api) {
          return api.find().blockingGet().data(); // finding: response-success-ignored
        }
        void checked(Api api) {
          api.order().subscribe(receipt -> log.info("{}", receipt.success()), failure -> {});
        }
        """);
  }

  @Test
  void aTernaryOnThePayloadIsACheckIfOneBranchFails() {
    verify(
        """
        <T> T missing() { throw new IllegalStateException(); }
        long throwsInHelper() {
          Reply<Long> reply = wallets.balance();
          return reply.getData() == null ? missing() : reply.getData();
        }
        long throwsInElse() {
          Long balance = wallets.balance().getData();
          return balance != null && balance > 0 ? balance : missing();
        }
        Object answersWithFailure() {
          Long balance = wallets.balance().getData();
          return balance == null ? reactor.core.publisher.Mono.error(new IOException()) : reactor.core.publisher.Mono.just(balance);
        }
        """);
  }

  @Test
  void aTernaryThatSuppliesADefaultIsNoCheck() {
    verify(
        """
        long zero() { return 0; }
        long bounded(long amount) {
          if (amount < 0) throw new IllegalStateException();
          return amount;
        }
        long byConstant() {
          Long balance = wallets.balance().getData(); // finding: response-success-ignored
          return balance == null ? 0 : balance;
        }
        long byHelper() {
          Long balance = wallets.balance().getData(); // finding: response-success-ignored
          return balance == null ? zero() : bounded(balance);
        }
        """);
  }

  @Test
  void anEnvelopeIsFollowedThroughWhateverKeepsItForThisChain() {
    code.verify(
        SPRING,
        """
        record Reply(boolean success, String data) {}
        static class Carrier extends RuntimeException { final Reply held; Carrier(Reply held) { this.held = held; } }
        static final ThreadLocal<Reply> CURRENT = new ThreadLocal<>();
        static Reply last, shared;
        Reply fetch() { return http.getForObject("/stock", Reply.class); }
        Reply first(Reply... all) { return all[0]; }
        String inField() { last = fetch(); return last.data(); } // finding: response-success-ignored
        String inThread() { CURRENT.set(fetch()); return CURRENT.get().data(); } // finding: response-success-ignored
        String spread() { return first(fetch()).data(); } // finding: response-success-ignored
        String thrown() { try { throw new Carrier(fetch()); } catch (Carrier c) { return c.held.data(); } } // finding: response-success-ignored
        String forOthers() { shared = fetch(); return shared.data(); }
        boolean other() { return shared.success(); }
        """);
  }

  @Test
  void aBooleanThatSaysFailedIsAFlagButACountIsNot() {
    code.verify(
        SPRING,
        """
      @lombok.Data static class Result { Boolean success; Boolean failed; boolean error; String msg; String data; }
      @lombok.Data static class BatchResult { boolean success; int failed; String msg; String data; }
      static String verified(Result result) {
        if (result.getFailed()) throw new IllegalStateException(result.getMsg());
        return result.getData();
      }
      String inHelper() { return verified(http.getForObject("/a", Result.class)); }
      String byError() {
        Result result = http.getForObject("/b", Result.class);
        return result.isError() ? "" : result.getData();
      }
      String counted() {
        BatchResult result = http.getForObject("/c", BatchResult.class);
        log.info("{}", result.getFailed());
        return result.getData(); // finding: response-success-ignored
      }
      """);
  }
}

package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A key that is added only under a condition counts where that condition holds. */
class ConditionalKeysTest {
  private static final String GUARDED =
      """
      void post(String key) {
        var request = rest.post().uri("/orders");
        if (key != null && !key.isBlank()) request.header("Idempotency-Key", key);
        request.body(1).retrieve().body(String.class);
      }
      """;
  private static final String FLAGGED =
      """
      void post(String id, boolean once) {
        var request = rest.post().uri("/orders");
        if (once) request.header("Idempotency-Key", id);
        request.body(1).retrieve().body(String.class);
      }
      """;

  @TempDir Path folder;

  private void verify(String members) {
    new Project(folder)
        .java(
            Client.with(
                members, "org.springframework.retry.annotation.*", "org.springframework.http.*"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void aGuardedKeyIsMissingOnlyForTheCallerThatPassesNone() {
    verify(
        GUARDED
            + """
        @Retryable public void none() { post(null); } // finding: retry-on-write
        @Retryable public void blank() { post(""); } // finding: retry-on-write
        @Retryable public void given(String id) { post(id); }
        @Retryable public void derived(long id) { post("order-" + id); }
        @Retryable public void sometimes(String id) { post(Boolean.getBoolean("keys") ? id : null); } // undecided: retry-on-write whether the
        """);
  }

  @Test
  void aKeyThatIsMadeBeforeAnOptionalsFallbackIsNoMemo() {
    verify(
        """
        java.util.Optional<String> once() {
          try {
            return java.util.Optional.of(rest.post().uri("/orders").header("Idempotency-Key", UUID.randomUUID().toString()).retrieve().body(String.class));
          } catch (RestClientException e) { return java.util.Optional.empty(); }
        }
        java.util.Optional<String> insist(int left) {
          return left == 0 ? java.util.Optional.empty() : once().or(() -> insist(left - 1)); // finding: retry-fresh-key
        }
        """);
  }

  @Test
  void aFlagIsReadFromTheCaller() {
    verify(
        FLAGGED
            + """
        @Retryable public void off(String id) { post(id, false); } // finding: retry-on-write
        @Retryable public void on(String id) { post(id, true); }
        @Retryable public void open(String id, boolean once) { post(id, once); } // undecided: retry-on-write whether the
        """);
  }

  @Test
  void aRetryInTheHelperIsJudgedForTheCallersAboveIt() {
    verify(
        GUARDED
            + FLAGGED
            + """
        void keyed(String key) { for (int i = 0; i < 3; i++) try { post(key); return; } catch (RestClientException e) {} }
        void first(String id) { keyed(id); keyed(UUID.randomUUID().toString()); }
        void mixed(String key) { for (int i = 0; i < 3; i++) try { post(key); return; } catch (RestClientException e) {} } // finding: retry-on-write
        void second(String id) { mixed(id); }
        void third() { relay(null); }
        void relay(String key) { mixed(key); }
        void flagged(String id, boolean once) { for (int i = 0; i < 3; i++) try { post(id, once); return; } catch (RestClientException e) {} } // finding: retry-on-write
        void fourth(String id) { flagged(id, true); flagged(id, false); }
        void always(String id, boolean once) { for (int i = 0; i < 3; i++) try { post(id, once); return; } catch (RestClientException e) {} }
        void fifth(String id) { always(id, true); }
        void unguarded(String key) { for (int i = 0; i < 3; i++) try { writeWith(key); return; } catch (RestClientException e) {} } // finding: retry-on-write
        void sixth() { unguarded(null); }
        """);
  }

  @Test
  void otherFormsOfTheGuardAreRead() {
    verify(
        """
        record Options(String key, boolean wanted) {}
        void send(HttpHeaders headers) { new RestTemplate().postForObject("/orders", new HttpEntity<>(1, headers), String.class); }
        void early(HttpHeaders headers, String key) { if (key == null) return; headers.add("Idempotency-Key", key); }
        void byReturn(String key) { var headers = new HttpHeaders(); early(headers, key); send(headers); }
        @Retryable public void returned(String id) { byReturn(id); }
        @Retryable public void returnedEarly(String id) { var headers = new HttpHeaders(); unless(true, headers, id); send(headers); } // finding: retry-on-write
        void unless(boolean plain, HttpHeaders headers, String key) { if (plain) return; headers.add("Idempotency-Key", key); }
        void byOptional(Optional<String> key) { var headers = new HttpHeaders(); key.ifPresent(each -> headers.add("Idempotency-Key", each)); send(headers); }
        @Retryable public void empty() { byOptional(Optional.empty()); } // finding: retry-on-write
        @Retryable public void present(Optional<String> key) { byOptional(key); }
        void byOptions(Options options) {
          var headers = new HttpHeaders();
          boolean hasKey = options != null && Texts.isFilled(options.key());
          if (hasKey) headers.add("Idempotency-Key", options.key());
          send(headers);
        }
        @Retryable public void noOptions() { byOptions(null); } // finding: retry-on-write
        @Retryable public void options(Options options) { byOptions(options); }
        @Retryable public void otherProperty(Options options) { // undecided: retry-on-write whether the
          var headers = new HttpHeaders();
          if (options.wanted()) headers.add("Idempotency-Key", options.key());
          send(headers);
        }
        @Retryable public void sameEntry(Map<String, String> options) {
            var headers = new HttpHeaders();
            if (options.containsKey("id")) headers.add("Idempotency-Key", options.get("id"));
            send(headers);
          }
          @Retryable public void otherEntry(Map<String, String> options) { // undecided: retry-on-write whether the
            var headers = new HttpHeaders();
            if (options.containsKey("once")) headers.add("Idempotency-Key", options.get("id"));
            send(headers);
          }
          void byLambda(String key) { rest.post().uri("/orders").headers(all -> { if (key != null) all.add("Idempotency-Key", key); }).retrieve().body(String.class); }
        @Retryable public void lambda(String key) { byLambda(key); }
        @Retryable public void lambdaWithout() { byLambda(null); } // finding: retry-on-write
        """);
  }

  @Test
  void aConditionThatCannotLeaveTheKeyOutRaisesNoDoubt() {
    verify(
        """
        void send(HttpHeaders headers) { new RestTemplate().postForObject("/orders", new HttpEntity<>(1, headers), String.class); }
        @Retryable public void eitherWay(String id, boolean gift) {
          var headers = new HttpHeaders();
          if (gift) headers.add("Idempotency-Key", "gift" + id); else headers.add("Idempotency-Key", id);
          send(headers);
        }
        @Retryable public void unlessSet(HttpHeaders headers, String id) {
          if (!headers.containsKey("Idempotency-Key")) headers.add("Idempotency-Key", id);
          send(headers);
        }
        @Retryable public void orNotAtAll(String id, boolean valid) {
          var headers = new HttpHeaders();
          if (valid) headers.add("Idempotency-Key", id); else throw new IllegalArgumentException();
          send(headers);
        }
        """);
  }

  @Test
  void aHelperThatDecidesIsReadByItsOwnTests() {
    verify(
        """
      static final String KEY = "Idempotency-Key";
      boolean needsKey(HttpMethod method, Properties given) {
        boolean isSet = false;
        if (given != null) isSet = given.containsKey(KEY.toLowerCase());
        if (isSet) return false;
        return method == HttpMethod.POST;
      }
      boolean wantsKey(Properties given) {
        if (given.containsKey(KEY)) return false;
        return Boolean.getBoolean("keys");
      }
      void send(HttpMethod method, boolean keyed, String id) {
        var request = rest.method(method).uri("/orders");
        if (keyed) request.header(KEY, id);
        request.retrieve().body(String.class);
      }
      @Retryable public void post(Properties given, String id) { send(HttpMethod.POST, needsKey(HttpMethod.POST, given), id); }
      @Retryable public void delete(Properties given, String id) { send(HttpMethod.DELETE, needsKey(HttpMethod.DELETE, given), id); } // finding: retry-on-write
      @Retryable public void configured(Properties given, String id) { send(HttpMethod.POST, wantsKey(given), id); } // undecided: retry-on-write
      """);
  }

  @Test
  void anObjectHoldsItsKeyWhicheverWayItIsWrittenOut() {
    verify(
        """
      static class Payment {
        String outTradeNo;
        String toJson() throws Exception {
          if (Boolean.getBoolean("pretty")) return new com.fasterxml.jackson.databind.ObjectMapper().writeValueAsString(this);
          return new com.google.gson.Gson().toJson(this);
        }
      }
      @Retryable public void pay(Payment payment) throws Exception { rest.post().uri("/pay").body(payment.toJson()).retrieve().body(String.class); }
      """);
  }

  @Test
  void aKeyThatIsMadeAnewIsReportedWhetherOrNotItIsAdded() {
    verify(
        FLAGGED
            + """
        @Retryable public void fresh(boolean once) { post(UUID.randomUUID().toString(), once); } // finding: retry-fresh-key
        """);
  }

  @Test
  void anInterceptorAddsItsKeyToTheMethodsThatItTestsFor() {
    verify(
        """
        RestClient keyed = RestClient.builder().requestInterceptor((request, body, next) -> {
          if (request.getMethod() == HttpMethod.POST) request.getHeaders().add("Idempotency-Key", Arrays.toString(body));
          return next.execute(request, body);
        }).build();
        @Retryable public void post() { keyed.post().uri("/orders").body(1).retrieve().body(String.class); }
        @Retryable public void patch() { keyed.patch().uri("/orders").body(1).retrieve().body(String.class); } // finding: retry-on-write
        """);
  }
}

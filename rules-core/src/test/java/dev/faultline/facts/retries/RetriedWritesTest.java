package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which writes count as retried, and which keys make that safe. */
class RetriedWritesTest {
  @TempDir Path folder;

  @Test
  void aLoopThatRetriesAWriteAfterATimeoutIsReported() {
    new Project(folder)
        .java(
            Client.with(
                """
        void byCounter() {
          for (int i = 0; i < 3; i++) { // finding: retry-on-write POST /orders can be sent 3 times by the loop
            try { write(); return; } catch (ResourceAccessException e) { continue; }
          }
        }
        void byFlag() {
          boolean done = false;
          int left = 4;
          while (!done && left-- > 0) { // finding: retry-on-write 4 times
            try { write(); done = true; } catch (RestClientException e) { done = false; }
          }
        }
        void byResult() {
          String answer = null;
          for (int i = 0; i < 2 && answer == null; i++) { // finding: retry-on-write twice
            try { answer = write(); } catch (RestClientException e) { answer = null; }
          }
        }
        """))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void recursionAndASecondCallAreRetries() {
    new Project(folder)
        .java(
            Client.with(
                """
        void start() { recurse(1); }
        void recurse(int attempt) {
          try { write(); } catch (ResourceAccessException e) {
            if (attempt < 3) recurse(attempt + 1); // finding: retry-on-write 3 times by the recursive call
          }
        }
        void later(ScheduledExecutorService timer) {
          try { write(); } catch (ResourceAccessException e) {
            timer.schedule(() -> later(timer), 1, TimeUnit.SECONDS); // finding: retry-on-write any number of times
          }
        }
        void twice() {
          try { write(); } catch (ResourceAccessException e) {
            write(); // finding: retry-on-write twice by the second call
          }
        }
        """))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void anAsynchronousHandlerThatSendsAgainIsARetry() {
    new Project(folder)
        .java(
            Client.with(
                """
        void future(int left) {
          HttpRequest request = HttpRequest.newBuilder(URI.create("https://shop.example.com/orders")).DELETE().build();
          jdk.sendAsync(request, HttpResponse.BodyHandlers.discarding())
              .whenComplete((response, failure) -> { if (failure != null && left > 0) future(left - 1); }); // finding: retry-on-write
        }
        Mono<String> reactive() {
          return web.post().uri("/orders").retrieve().bodyToMono(String.class)
              .onErrorResume(e -> e instanceof WebClientRequestException ? reactive() : Mono.error(e)); // finding: retry-on-write
        }
        """,
                "reactor.core.publisher.Mono"))
        .verify("retry-on-write");
  }

  @Test
  void aLoopThatRunsOnlyAfterAFirstAttemptHasFailedIsARetry() {
    new Project(folder)
        .java(
            Client.with(
                """
        String run() {
          try { return write(); } catch (ResourceAccessException first) { System.err.println("once more"); }
          for (int i = 0; i < 2; i++) { // finding: retry-on-write
            try { return write(); } catch (ResourceAccessException e) { continue; }
          }
          return null;
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void aSearchOfTheCausesIsFollowed() {
    new Project(folder)
        .java(
            Client.with(
                """
        void anyIoFailure() {
          for (int i = 0; i < 2; i++) { // finding: retry-on-write
            try { write(); return; } catch (RuntimeException e) { if (ExceptionUtils.indexOfType(e, IOException.class) < 0) throw e; }
          }
        }
        void refusedOnly() {
          for (int i = 0; i < 2; i++) {
            try { write(); return; } catch (RuntimeException e) { if (!(ExceptionUtils.getRootCause(e) instanceof ConnectException)) throw e; }
          }
        }
        """,
                "org.apache.commons.lang3.exception.ExceptionUtils"))
        .verify("retry-on-write");
  }

  @Test
  void anotherRequestInTheFailureBranchIsNoRetry() {
    new Project(folder)
        .java(
            Client.with(
                """
        void post(String path, String text) { rest.post().uri(path).body(text).retrieve().toBodilessEntity(); }
        void order(String order) {
          try { post("/orders", order); } catch (RestClientException e) { post("/alerts", "failed"); }
        }
        void both(String first, String second) { post("/orders", first); post("/orders", second); }
        """))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void aHelperIsJudgedWhereItIsCalled() {
    new Project(folder)
        .java(
            Client.with(
                """
        <T> T persist(Supplier<T> task) {
          for (int i = 1; ; i++) {
            try { return task.get(); } catch (RuntimeException e) { if (i == 3) throw e; }
          }
        }
        void run() {
          persist(this::read);
          persist(() -> write()); // finding: retry-on-write by Shop.persist
          String key = UUID.randomUUID().toString();
          persist(() -> writeWith(key));
          persist(() -> writeWith(UUID.randomUUID().toString())); // finding: retry-fresh-key made anew
          persist(() -> writeWith("k" + org.apache.commons.lang.math.RandomUtils.nextLong())); // finding: retry-fresh-key made anew
        }
        """))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void anUnresolvedRetryMethodIsARetry() {
    new Project(folder)
        .java(
            Client.with(
                """
        void run() {
          Resilience.retryOnFailure(() -> write()); // finding: retry-on-write more than once
          Resilience.timed(() -> write());
        }
        """,
                "com.acme.Resilience"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void failuresThatProveThatNothingRanMayBeRetried() {
    new Project(folder)
        .java(
            Client.with(
                """
        String token;
        void refused() {
          for (int i = 0; i < 3; i++) {
            try { write(); return; }
            catch (ResourceAccessException e) { if (!(e.getCause() instanceof ConnectException)) throw e; }
            catch (HttpClientErrorException.TooManyRequests e) { continue; }
          }
        }
        void renewed() {
          try { write(); } catch (HttpClientErrorException.Unauthorized e) { token = Vault.issue(); write(); }
        }
        """,
                "com.acme.Vault"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void aProvidersBusyCodeProvesNothingButItsTokenCodeDoes() {
    new Project(folder)
        .java(
            Client.with(
                """
        static class Answer { int errcode; }
        String token;
        Answer send() { return rest.post().uri("/message/send").body(1).retrieve().body(Answer.class); }
        void busy() {
          for (int i = 0; i < 3; i++) { // finding: retry-on-write
            if (send().errcode != -1) return;
          }
        }
        void expired() {
          for (int i = 0; i < 2; i++) {
            if (send().errcode != 42001) return;
            token = null;
          }
        }
        """))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void readingTheStateBackFirstIsSafe() {
    new Project(folder)
        .java(
            Client.with(
                """
        void inLoop() {
          for (int i = 0; i < 3; i++) {
            try { write(); return; } catch (ResourceAccessException e) { if (read().contains("placed")) return; }
          }
        }
        @Retryable
        public void annotated() { if (!read().contains("placed")) write(); }
        """,
                "org.springframework.retry.annotation.*"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void itemsPagesAndSingleAttemptsAreNoRetries() {
    new Project(folder)
        .java(
            Client.with(
                """
        void send(String text) { rest.post().uri("/sms").body(text).retrieve().toBodilessEntity(); }
        void each(List<String> texts) {
          for (String text : texts) { try { send(text); } catch (RestClientException e) { continue; } }
        }
        void firstThatWorks(List<String> texts) {
          for (String text : texts) { try { send(text); break; } catch (RestClientException e) { continue; } }
        }
        void heartbeat() { while (true) { try { write(); } catch (RestClientException e) { continue; } } }
        @Retryable(maxAttempts = 1)
        public void once() { write(); }
        """,
                "org.springframework.retry.annotation.*"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void failoverRepeatsAWriteButNeedsNoWait() {
    new Project(folder)
        .java(
            Client.with(
                """
        void run(List<String> hosts) {
          for (String host : hosts) { // finding: retry-on-write
            try { rest.post().uri(host + "/jobs").body(1).retrieve().toBodilessEntity(); return; }
            catch (ResourceAccessException e) { continue; }
          }
        }
        """))
        .verify("retry-on-write|retry-no-backoff");
  }

  @Test
  void keysAreFoundInBodiesAndQueries() {
    new Project(folder)
        .java(
            Client.with(
                """
        static class Refund { String outRefundNo; void setOutRefundNo(String no) { outRefundNo = no; } }
        void post(Object body) { rest.post().uri("/refunds").body(body).retrieve().toBodilessEntity(); }
        @Retryable public void inObject(Refund refund) { post(refund); }
        @Retryable public void inMap(String id) { post(Map.of("out_trade_no", id, "nonce", UUID.randomUUID())); }
        @Retryable public void inText(String id) { post("{\\"clientRequestId\\":\\"" + id + "\\",\\"at\\":" + Instant.now() + "}"); }
        @Retryable public void inQuery(String id) { rest.post().uri("/refunds?idempotency_key=" + id).retrieve().toBodilessEntity(); }
        @Retryable // finding: retry-on-write
        public void neverSet() { post(new Refund()); }
        @Retryable // finding: retry-on-write
        public void onlyANonce() { post(Map.of("nonce", "n", "traceId", "t")); }
        @Retryable // finding: retry-fresh-key out_refund_no is made anew
        public void setAnew() { Refund refund = new Refund(); refund.setOutRefundNo("R" + System.nanoTime()); post(refund); }
        """,
                "org.springframework.retry.annotation.*"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void aKeyWithTheAttemptNumberIsFresh() {
    new Project(folder)
        .java(
            Client.with(
                """
        void loop(String id) {
          for (int i = 0; i < 3; i++) { // finding: retry-fresh-key changes with the attempt
            try { writeWith(id + "-" + i); return; } catch (ResourceAccessException e) { continue; }
          }
        }
        void recurse(String id, int attempt) {
          try { writeWith(id + attempt); } catch (ResourceAccessException e) {
            if (attempt < 3) recurse(id, attempt + 1); // finding: retry-fresh-key changes with the attempt
          }
        }
        void twice() {
          try { writeWith(UUID.randomUUID().toString()); } catch (ResourceAccessException e) {
            writeWith(UUID.randomUUID().toString()); // finding: retry-fresh-key
          }
        }
        """))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void aKeyThatIsMadeOnceOrKeptIsSafe() {
    new Project(folder)
        .java(
            Client.with(
                """
        Map<String, String> keys = new HashMap<>();
        void lazily() {
          String key = null;
          for (int i = 0; i < 3; i++) {
            if (key == null) key = UUID.randomUUID().toString();
            try { writeWith(key); return; } catch (ResourceAccessException e) { continue; }
          }
        }
        void twice() {
          String key = UUID.randomUUID().toString();
          try { writeWith(key); } catch (ResourceAccessException e) { writeWith(key); }
        }
        @Retryable public void cached(String id) { writeWith(keys.computeIfAbsent(id, any -> UUID.randomUUID().toString())); }
        @Retryable public void derived(String id) { writeWith(UUID.nameUUIDFromBytes(id.getBytes()).toString()); }
        """,
                "org.springframework.retry.annotation.*"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void aUrlFromASettingThatIsNamedForAReadIsARead() {
    new Project(folder)
        .java(
            Client.with(
                """
      static Properties settings = new Properties();
      static String config(String key) { return (String) settings.get(key); }
      private String bills = config("download_bill_url");
      @Value("${pay.order-query-url}") String orders;
      @Value("${search.url}") String service;
      void call(String url) { rest.post().uri(URI.create(url)).body(1).retrieve().body(String.class); }
      @Retryable public void a() { call(bills); }
      @Retryable public void b() { call(orders); }
      @Retryable public void ofBean(Map<String, Shop> beans) { beans.get("shop").a(); }
      @Retryable public void c() { call(service); } // finding: retry-on-write
      @Retryable public void d() { call(config("refund_url")); } // finding: retry-on-write
      @Retryable public void e() { call(config("find_or_create_url")); } // finding: retry-on-write
      @Retryable public void f(String path) { call(config("query_url") + path); } // finding: retry-on-write
      @Retryable public void g(boolean bill) { call(bill ? bills : service); } // finding: retry-on-write
      @Retryable public void cancel() { call(orders); } // finding: retry-on-write
      """,
                "org.springframework.retry.annotation.*",
                "org.springframework.beans.factory.annotation.Value"))
        .verify("retry-on-write");
  }

  @Test
  void theOptionsReleaseMethodsAndNameKeys() {
    new Project(folder)
        .ruleset(
            "{extends: [recommended], rules: {retry-on-write: {options: {safeMethods: [PUT], idempotencyKeys: [X-Once]}}}}")
        .java(
            Client.with(
                """
        @Retryable public void put() { rest.put().uri("/orders/1").body(1).retrieve().toBodilessEntity(); }
        @Retryable public void keyed(String id) { rest.post().uri("/orders").header("X-Once", id).retrieve().toBodilessEntity(); }
        @Retryable public void search() { rest.post().uri("/orders/search").body(1).retrieve().toBodilessEntity(); }
        @Retryable // finding: retry-on-write DELETE
        public void delete() { rest.delete().uri("/orders/1").retrieve().toBodilessEntity(); }
        """,
                "org.springframework.retry.annotation.*"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void aClientThatATeamDescribesIsChecked() {
    new Project(folder)
        .ruleset("{extends: [recommended], models: {http-write: ['com.acme.Gateway#charge']}}")
        .java(
            Client.with(
                """
        @Retryable // finding: retry-on-write
        public void charge(Gateway gateway) { gateway.charge(100); }
        """,
                "org.springframework.retry.annotation.*",
                "com.acme.Gateway"))
        .verify("retry-on-write|retry-fresh-key");
  }

  @Test
  void aGatewayOperationIsReadFromParametersThatAreSignedAndCopied() {
    new Project(folder)
        .java(
            Client.with(
                """
        String call(Map<String, String> parameters) {
          StringBuilder form = new StringBuilder("sign=" + parameters.hashCode());
          for (var entry : parameters.entrySet()) form.append("&" + entry.getKey() + "=" + entry.getValue());
          return rest.post().uri("/gateway").body(form.toString()).retrieve().body(String.class);
        }
        @Retryable
        public String statement() {
          Map<String, String> parameters = new HashMap<>();
          parameters.put("service", "bank.statement.query");
          return call(parameters);
        }
        @Retryable // finding: retry-on-write
        public String close() {
          Map<String, String> earlier = new HashMap<>();
          earlier.put("service", "bank.account.query");
          Map<String, String> parameters = new HashMap<>();
          parameters.put("service", "bank.account.close");
          return call(parameters);
        }
        """,
                "org.springframework.retry.annotation.Retryable"))
        .verify("retry-on-write");
  }

  @Test
  void aDownloadByPostIsARead() {
    new Project(folder)
        .java(
            Client.with(
                """
        String billUrl;
        @Retryable String downloadBill(String day) { return rest.post().uri(billUrl).body(day).retrieve().body(String.class); }
        @Retryable String bySegment(String day) { return rest.post().uri("/bills/download").body(day).retrieve().body(String.class); }
        @Retryable String logs(String day) { return rest.post().uri("/logs/start_query").body(day).retrieve().body(String.class); }
        @Retryable String byJoinedWords(String day) { return rest.post().uri("/pay/downloadbill").body(day).retrieve().body(String.class); }

        @Retryable // finding: retry-on-write Shop.startDownload
        String startDownload(String day) { return rest.post().uri(billUrl).body(day).retrieve().body(String.class); }
        @Retryable // finding: retry-on-write /bills.download.start
        String job(String day) { return rest.post().uri("/bills.download.start").body(day).retrieve().body(String.class); }
        @Retryable // finding: retry-on-write /bills/create_download
        String downloadLater(String day) { return rest.post().uri("/bills/create_download").body(day).retrieve().body(String.class); }
        """,
                "org.springframework.retry.annotation.Retryable"))
        .verify("retry-on-write");
  }

  @Test
  void aKeyMayBePouredThroughSeveralMaps() {
    new Project(folder)
        .java(
            Client.with(
                """
        Map<String, String> defaults(String key) {
          Map<String, String> headers = new HashMap<>();
          headers.put("Idempotency-Key", key);
          return headers;
        }
        void order(String key) {
          Map<String, String> merged = new HashMap<>();
          merged.putAll(defaults(key));
          Map<String, String> copy = new HashMap<>(merged);
          for (int i = 0; i < 3; i++) {
            try { cn.hutool.http.HttpRequest.post("https://shop.example.com/orders").addHeaders(copy).execute(); return; }
            catch (RuntimeException e) { continue; }
          }
        }
        """))
        .verify("retry-on-write");
  }

  @Test
  void aListOfStatusesThatIsNotKnownLeavesBothBranchesOpen() {
    new Project(folder)
        .java(
            Client.with(
                """
        static final List<Integer> USUAL = List.of(429, 503);
        static class Refused extends Exception {
          final int status;
          Refused(int status) { this.status = status; }
        }
        void run(List<Integer> given, int most) throws Exception {
          List<Integer> again = given != null ? given : USUAL;
          for (int i = 0; i <= most; i++) { // undecided: retry-on-client-error
            try {
              int status = fetch().statusCode();
              if (status > 299) {
                if (i < most && again.contains(status)) continue;
                throw new Refused(status);
              }
              return;
            } catch (Refused e) {
              if (i < most && again.contains(e.status)) continue;
              throw e;
            }
          }
        }
        """))
        .verify("retry-on-client-error");
  }
}

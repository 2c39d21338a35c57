package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How often, how soon and after which failures a hand-written retry sends again. */
class RetryConductTest {
  @TempDir Path folder;

  @Test
  void aLimitIsCountedOrMissed() {
    new Project(folder)
        .java(
            Client.with(
                """
        static final int TRIES = 10;
        volatile boolean running;
        void many() {
          for (int i = 0; i <= TRIES; i++) { // finding: retry-unbounded 11 times by the loop, and the limit is 5
            try { read(); return; } catch (RestClientException e) { continue; }
          }
        }
        void untilShutdown() {
          while (running) { // finding: retry-unbounded no limit
            try { read(); return; } catch (RestClientException e) { continue; }
          }
        }
        String token;
        String renewing() {
          try { return read(); } catch (HttpClientErrorException.Unauthorized e) {
            token = null;
            return renewing(); // finding: retry-unbounded no limit
          }
        }
        void persist(Runnable task, int times) {
          while (times-- > 0) { try { task.run(); return; } catch (RuntimeException e) { continue; } }
        }
        void callers() {
          persist(this::read, 5);
          persist(this::read, 6); // finding: retry-unbounded 6 times
        }
        """))
        .verify("retry-unbounded");
  }

  @Test
  void deadlinesUnknownLimitsAndPollingAreBounded() {
    new Project(folder)
        .java(
            Client.with(
                """
        int used;
        void deadline() {
          long end = System.nanoTime() + 1000;
          while (System.nanoTime() < end) { try { read(); return; } catch (RestClientException e) { continue; } }
        }
        void injected(int limit) {
          for (int i = 0; i < limit; i++) { try { read(); return; } catch (RestClientException e) { continue; } }
        }
        void atomic(AtomicInteger count) {
          while (count.incrementAndGet() < 3) { try { read(); return; } catch (RestClientException e) { continue; } }
        }
        void inField(int limit) {
          try { read(); } catch (RestClientException e) { if (used != limit) { used++; inField(limit); } }
        }
        void byFlag(boolean again) {
          try { read(); } catch (RestClientException e) { if (!again) byFlag(true); }
        }
        void waitForJob() {
          for (int attempt = 0; attempt < 60; attempt++) {
            try { if (read().equals("DONE")) return; } catch (RestClientException e) { continue; }
          }
        }
        """))
        .verify("retry-unbounded");
  }

  @Test
  void aWaitMustLieBetweenTheAttempts() {
    new Project(folder)
        .java(
            Client.with(
                """
        String token;
        void onlyAfterStatuses() throws Exception {
          for (int i = 0; i < 3; i++) { // finding: retry-no-backoff
            try { read(); return; } catch (HttpServerErrorException e) { Thread.sleep(100); } catch (ResourceAccessException e) { continue; }
          }
        }
        void zero() throws Exception {
          for (int i = 0; i < 3; i++) { // finding: retry-no-backoff
            try { read(); return; } catch (ResourceAccessException e) { Thread.sleep(0); }
          }
        }
        void atTheTop() throws Exception {
          for (int i = 0; i < 3; i++) {
            if (i > 0) TimeUnit.SECONDS.sleep(i);
            try { read(); return; } catch (ResourceAccessException e) { continue; }
          }
        }
        void renewed() {
          try { read(); } catch (HttpClientErrorException.Unauthorized e) { token = null; read(); }
        }
        """))
        .verify("retry-no-backoff");
  }

  @Test
  void clientErrorsAndBusinessFailuresAreNotWorthARetry() {
    new Project(folder)
        .java(
            Client.with(
                """
        record Envelope(boolean success) {}
        void anyStatus() throws Exception {
          for (int i = 0; i < 3; i++) { // finding: retry-on-client-error 400, 401, 403, 404, 409 or 413
            if (fetch().statusCode() == 200) return;
          }
        }
        void refusal() {
          for (int i = 0; i < 3; i++) { // finding: retry-on-client-error a business failure
            if (rest.get().uri("/stock").retrieve().body(Envelope.class).success()) return;
          }
        }
        void passing() throws Exception {
          for (int i = 0; i < 3; i++) {
            int status = fetch().statusCode();
            if (status < 500 && !Set.of(408, 429).contains(status)) return;
          }
        }
        void conflict() {
          for (int i = 0; i < 3; i++) {
            String version = read();
            try { rest.put().uri("/stock").header("If-Match", version).retrieve().toBodilessEntity(); return; }
            catch (HttpClientErrorException.Conflict e) { continue; }
          }
        }
        void decidedElsewhere() {
          for (int i = 0; i < 3; i++) { // undecided: retry-on-client-error com.acme.Faults#pass has no source
            try { read(); return; } catch (RestClientException e) { if (!Faults.pass(e)) throw e; }
          }
        }
        """,
                "com.acme.Faults"))
        .verify("retry-on-client-error");
  }

  @Test
  void aRetryThatSinglesOut429ReadsRetryAfter() {
    new Project(folder)
        .java(
            Client.with(
                """
        void ownBranch() throws Exception {
          for (int i = 0; i < 3; i++) { // finding: retry-after-ignored
            int status = fetch().statusCode();
            if (status == 429) Thread.sleep(5000); else if (status >= 500) Thread.sleep(100); else return;
          }
        }
        void honoured() throws Exception {
          for (int i = 0; i < 3; i++) {
            HttpResponse<String> response = fetch();
            if (response.statusCode() != 429) return;
            Thread.sleep(response.headers().firstValueAsLong("retry-after").orElse(1) * 1000);
          }
        }
        void oneOfAList() throws Exception {
          for (int i = 0; i < 3; i++) {
            int status = fetch().statusCode();
            if (status != 429 && status != 503) return;
            Thread.sleep(100);
          }
        }
        void givesUp() throws Exception {
          for (int i = 0; i < 3; i++) {
            int status = fetch().statusCode();
            if (status == 429) throw new IOException("limited");
            if (status < 500) return;
          }
        }
        """))
        .verify("retry-after-ignored");
  }

  @Test
  void theProjectsOwnSleeperIsAWait() {
    new Project(folder)
        .java(
            Client.with(
                """
        interface Sleeper { void sleep(long millis) throws InterruptedException; }
        void run(Sleeper sleeper) throws Exception {
          for (int i = 0; i < 3; i++) { // finding: retry-after-ignored; retry-ignores-cancel
            int status = fetch().statusCode();
            if (status != 429 && status < 500) return;
            try { if (status == 429) sleeper.sleep(900); else sleeper.sleep(100); } catch (InterruptedException e) { }
          }
        }
        """))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void anInterruptMustEndTheAttempts() {
    new Project(folder)
        .java(
            Client.with(
                """
        boolean pause() {
          try { Thread.sleep(100); return true; } catch (InterruptedException e) { Thread.currentThread().interrupt(); return false; }
        }
        void ignored() {
          for (int i = 0; i < 3; i++) { // finding: retry-ignores-cancel
            try { read(); return; } catch (RestClientException e) { pause(); }
          }
        }
        void flagNeverRestored() {
          while (!Thread.currentThread().isInterrupted()) { // finding: retry-ignores-cancel
            try { read(); return; } catch (RestClientException e) { try { Thread.sleep(1); } catch (InterruptedException lost) { } }
          }
        }
        void leaves(List<String> shelves) {
          for (String shelf : shelves) {
            for (int i = 0; i < 3; i++) { try { read(); break; } catch (RestClientException e) { if (!pause()) break; } }
          }
        }
        void tested() {
          for (int i = 0; i < 3; i++) {
            if (Thread.interrupted()) return;
            try { read(); return; } catch (RestClientException e) { pause(); }
          }
        }
        """))
        .verify("retry-ignores-cancel");
  }
}

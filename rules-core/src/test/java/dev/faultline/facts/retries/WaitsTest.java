package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A retry sees the exception of the call that waits for a request, or that gives up waiting. */
class WaitsTest {
  private static final String RULES = "retry-on-write|retry-fresh-key";

  @TempDir Path folder;

  @Test
  void futures() {
    new Project(folder)
        .java(
            Client.with(
                """
        CompletableFuture<HttpResponse<String>> send() { return jdk.sendAsync(HttpRequest.newBuilder(URI.create("https://shop.example/orders")).POST(null).build(), null); }
        void timedOut() throws Exception {
          for (int attempt = 1; attempt <= 3; attempt++) { // finding: retry-on-write
            Future<?> answer = send();
            try { answer.get(2, TimeUnit.SECONDS); return; } catch (TimeoutException e) { }
          }
        }
        void wrapped() throws Exception {
          for (int attempt = 1; attempt <= 3; attempt++) { // finding: retry-on-write
            try { send().get(); return; } catch (ExecutionException e) { }
          }
        }
        @Retryable(CompletionException.class) // finding: retry-on-write
        public void joined() { send().orTimeout(2, TimeUnit.SECONDS).join(); }
        @Retryable(TimeoutException.class) // finding: retry-on-write
        public void onAnotherThread(ExecutorService pool) throws Exception { pool.submit(() -> write()).get(2, TimeUnit.SECONDS); }
        @Retryable(ConnectException.class)
        public void refusedOnly() throws Exception { send().get(2, TimeUnit.SECONDS); }
        """,
                "org.springframework.retry.annotation.*"))
        .verify(RULES);
  }

  @Test
  void reactorAndMutiny() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Retryable(IllegalStateException.class) // finding: retry-on-write
        public void blocked() { web.post().uri("/orders").retrieve().bodyToMono(String.class).block(Duration.ofSeconds(2)); }
        Uni<String> limited() {
          return Uni.createFrom().item(() -> write()).ifNoItem().after(Duration.ofSeconds(2)).fail()
              .onFailure(io.smallrye.mutiny.TimeoutException.class).retry().atMost(2); // finding: retry-on-write
        }
        """,
                "org.springframework.retry.annotation.*",
                "io.smallrye.mutiny.Uni"))
        .verify(RULES);
  }

  @Test
  void annotations() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Timeout(2000)
        @Retry(retryOn = TimeoutException.class) // finding: retry-on-write
        public void limited() { write(); }
        """,
                "org.eclipse.microprofile.faulttolerance.*",
                "org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException"))
        .verify(RULES);
  }

  @Test
  void failsafeAndResilience4j() {
    new Project(folder)
        .java(
            Client.with(
                """
        RetryPolicy<Object> onTimeout = RetryPolicy.builder().handle(TimeoutExceededException.class).build();
        Timeout<Object> timeout = Timeout.of(Duration.ofSeconds(2));
        Retry retry = Retry.of("pay", RetryConfig.custom().retryExceptions(TimeoutException.class).build());
        void run(TimeLimiter limiter) throws Exception {
          Failsafe.with(onTimeout, timeout).get(() -> write()); // finding: retry-on-write
          Failsafe.with(timeout, onTimeout).get(() -> write());
          retry.executeCallable(() -> limiter.executeFutureSupplier(() -> CompletableFuture.supplyAsync(() -> write()))); // finding: retry-on-write
        }
        """,
                "dev.failsafe.*",
                "io.github.resilience4j.timelimiter.TimeLimiter",
                "io.github.resilience4j.retry.*"))
        .verify(RULES);
  }

  @Test
  void aReturnedFutureIsRetriedOnlyByALibraryThatWaitsForIt() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Retry(name = "pay") // finding: retry-on-write
        public CompletableFuture<String> awaited() { return CompletableFuture.supplyAsync(() -> write()); }
        @Retryable
        public CompletableFuture<String> notAwaited() { return CompletableFuture.supplyAsync(() -> write()); }
        """,
                "org.springframework.retry.annotation.*",
                "io.github.resilience4j.retry.annotation.Retry"))
        .verify(RULES);
  }
}

package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The defaults and settings of each retry library. */
class RetryLibrariesTest {
  @TempDir Path folder;

  @Test
  void springRetryAnnotation() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Retryable // finding: retry-on-write 3 times by @Retryable; retry-on-client-error
        public void defaults() { write(); }
        @Retryable(retryFor = SocketTimeoutException.class, maxAttempts = 6, backoff = @Backoff(0)) // finding: retry-unbounded 6 times; retry-no-backoff
        public void byCause() { read(); }
        @Retryable(retryFor = ConnectException.class, maxAttemptsExpression = "${tries}")
        public void refusedOnly() { write(); }
        @Retryable
        public void bypassed() { write(); }
        void caller() { bypassed(); }
        """,
                "org.springframework.retry.annotation.*"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void springRetryTemplate() {
    new Project(folder)
        .java(
            Client.with(
                """
        RetryTemplate plain = new RetryTemplate();
        RetryTemplate built = RetryTemplate.builder().infiniteRetry().fixedBackoff(100).retryOn(ResourceAccessException.class).build();
        RetryTemplate configured() {
          RetryTemplate template = new RetryTemplate();
          template.setRetryPolicy(new SimpleRetryPolicy(7, Map.of(HttpServerErrorException.class, true)));
          template.setBackOffPolicy(new FixedBackOffPolicy());
          return template;
        }
        void run(RetryTemplate injected) {
          plain.execute(context -> read()); // finding: retry-no-backoff; retry-on-client-error
          built.execute(context -> read(), context -> write()); // finding: retry-unbounded no limit
          configured().execute(context -> read()); // finding: retry-unbounded 7 times
          injected.execute(context -> write()); // finding: retry-on-write more than once // undecided: retry-on-client-error
          injected.execute(context -> writeWith("k" + context.getRetryCount())); // finding: retry-fresh-key // undecided: retry-on-client-error
        }
        """,
                "org.springframework.retry.support.RetryTemplate",
                "org.springframework.retry.policy.SimpleRetryPolicy",
                "org.springframework.retry.backoff.FixedBackOffPolicy"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void spring7() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Retryable(includes = ResourceAccessException.class, maxRetries = 5, delay = 0) // finding: retry-unbounded 6 times; retry-no-backoff
        public void annotated() { read(); }
        void run() throws Exception {
          new RetryTemplate().execute(() -> write()); // finding: retry-on-write 4 times; retry-on-client-error
          new RetryTemplate(RetryPolicy.builder().excludes(HttpClientErrorException.class).maxRetries(4).build()).execute(() -> read());
        }
        """,
                "org.springframework.resilience.annotation.Retryable",
                "org.springframework.core.retry.*"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void spring7NeedsItsSwitchInAnApplication() {
    new Project(folder)
        .java(
            Client.with(
                """
        @SpringBootApplication static class Application {}
        @Retryable public void annotated() { write(); }
        """,
                "org.springframework.resilience.annotation.Retryable",
                "org.springframework.boot.autoconfigure.SpringBootApplication"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void resilience4jSettings() {
    new Project(folder)
        .file(
            "src/main/resources/application.yml",
            """
        resilience4j.retry:
          configs:
            patient:
              maxAttempts: 8
              ignore-exceptions:
                - org.springframework.web.client.HttpClientErrorException
          instances:
            stock.base-config: patient
            single.max-attempts: 1
        """)
        .java(
            Client.with(
                """
        @Retry(name = "stock") // finding: retry-unbounded 8 times
        public void inherited() { read(); }
        @Retry(name = "single")
        public void single() { write(); }
        @Retry(name = "unnamed") // finding: retry-on-client-error
        public void defaults() { read(); }
        """,
                "io.github.resilience4j.retry.annotation.Retry"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void resilience4jCalls() {
    new Project(folder)
        .java(
            Client.with(
                """
        Retry onStatus = RetryRegistry.of(RetryConfig.<HttpResponse<String>>custom()
            .retryOnResult(response -> response.statusCode() != 200).waitDuration(Duration.ZERO).build()).retry("stock");
        Retry onIo = Retry.of("io", RetryConfig.custom().retryOnException(e -> e instanceof WebClientRequestException || e instanceof ResourceAccessException).build());
        void run() throws Exception {
          onStatus.executeCallable(() -> fetch()); // finding: retry-on-client-error; retry-no-backoff
          Decorators.ofSupplier(() -> write()).withRetry(onIo).get(); // finding: retry-on-write
          web.post().uri("/orders").retrieve().bodyToMono(String.class).transformDeferred(RetryOperator.of(onIo)); // finding: retry-on-write
        }
        """,
                "io.github.resilience4j.retry.*",
                "io.github.resilience4j.decorators.Decorators",
                "io.github.resilience4j.reactor.retry.RetryOperator"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void resilience4jRetriesWhatAnotherDecoratorWraps() {
    new Project(folder)
        .java(
            Client.with(
                """
        Retry retry = Retry.ofDefaults("orders");
        CircuitBreaker breaker;
        RateLimiter limiter;
        <T> T guarded(Supplier<T> call) {
          return Retry.decorateSupplier(retry, CircuitBreaker.decorateSupplier(breaker, call)).get();
        }
        void run() throws Exception {
          var limited = RateLimiter.decorateCallable(limiter, () -> write());
          retry.executeCallable(breaker.decorateCallable(limited)); // finding: retry-on-write
          guarded(() -> write()); // finding: retry-on-write
          guarded(() -> read());
          breaker.decorateSupplier(() -> write()).get();
        }
        """,
                "io.github.resilience4j.retry.Retry",
                "io.github.resilience4j.circuitbreaker.CircuitBreaker",
                "io.github.resilience4j.ratelimiter.RateLimiter"))
        .verify("retry-on-write");
  }

  @Test
  void aMemberTypeIsFoundThroughAnImportOfItsWholePackage() {
    new Project(folder)
        .java(
            Client.with(
                """
        void run() {
          Decorators.ofSupplier(() -> write()).withRetry(Retry.ofDefaults("orders")).get(); // finding: retry-on-write
        }
        """,
                "io.github.resilience4j.retry.*",
                "io.github.resilience4j.decorators.*"))
        .verify("retry-on-write");
  }

  @Test
  void failsafe() {
    new Project(folder)
        .java(
            Client.with(
                """
        RetryPolicy<Object> endless = RetryPolicy.builder().handle(ResourceAccessException.class).withMaxRetries(-1).withDelay(Duration.ofSeconds(1)).build();
        RetryPolicy<Object> timed = RetryPolicy.builder().abortOn(HttpClientErrorException.class).withMaxAttempts(50)
            .withMaxDuration(Duration.ofSeconds(9)).withBackoff(1, 4, java.time.temporal.ChronoUnit.SECONDS).build();
        void run(CircuitBreaker<Object> breaker) {
          Failsafe.with(breaker, endless).get(() -> read()); // finding: retry-unbounded no limit
          Failsafe.with(timed).get(() -> read());
          Failsafe.with(breaker).get(() -> write());
          Failsafe.with(RetryPolicy.ofDefaults()).run(() -> write()); // finding: retry-on-write 3 times; retry-no-backoff; retry-on-client-error
        }
        """,
                "dev.failsafe.Failsafe",
                "dev.failsafe.RetryPolicy",
                "dev.failsafe.CircuitBreaker"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void microProfile() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Retry(maxRetries = 5, abortOn = HttpClientErrorException.class) // finding: retry-unbounded 6 times
        public void counted() { read(); }
        @Retry(maxRetries = -1, retryOn = ResourceAccessException.class)
        public void threeMinutes() { read(); }
        @Retry(maxRetries = -1, maxDuration = 0, jitter = 0, retryOn = ResourceAccessException.class) // finding: retry-unbounded no limit; retry-no-backoff
        public void lifted() { read(); }
        """,
                "org.eclipse.microprofile.faulttolerance.Retry"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void micronaut() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Retryable(attempts = "5", excludes = HttpClientErrorException.class) // finding: retry-unbounded 6 times
        public void counted() { read(); }
        @CircuitBreaker(includes = ResourceAccessException.class) // finding: retry-on-write 4 times
        public void breaker() { write(); }
        """,
                "io.micronaut.retry.annotation.Retryable",
                "io.micronaut.retry.annotation.CircuitBreaker"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void guavaRetrying() {
    new Project(folder)
        .java(
            Client.with(
                """
        void run() throws Exception {
          RetryerBuilder.<String>newBuilder().build().call(() -> write());
          RetryerBuilder.<String>newBuilder().retryIfException().build().call(() -> read()); // finding: retry-unbounded no limit; retry-no-backoff; retry-on-client-error
          RetryerBuilder.<String>newBuilder().retryIfExceptionOfType(ResourceAccessException.class)
              .withStopStrategy(StopStrategies.stopAfterAttempt(5)).withWaitStrategy(WaitStrategies.exponentialWait()).build().call(() -> read());
        }
        """,
                "com.github.rholder.retry.*"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void reactor() {
    new Project(folder)
        .java(
            Client.with(
                """
        static class Outage extends RuntimeException {}
        Mono<String> stock() { return web.get().uri("/stock").retrieve().bodyToMono(String.class); }
        Mono<String> patiently(Mono<String> source) {
          return source.retryWhen(Retry.backoff(5, Duration.ofSeconds(1)).filter(e -> e instanceof WebClientRequestException)); // finding: retry-unbounded 6 times
        }
        void run() {
          stock().retry(); // finding: retry-unbounded no limit; retry-no-backoff; retry-on-client-error
          patiently(stock());
          Mono.just(write()).retry(1);
          web.post().uri("/orders").retrieve().onStatus(status -> status.is5xxServerError(), response -> Mono.error(new Outage())).bodyToMono(String.class)
              .retryWhen(Retry.fixedDelay(2, Duration.ofSeconds(1)).filter(e -> e instanceof Outage)); // finding: retry-on-write 3 times
          Mono.defer(() -> web.post().uri("/orders").header("Idempotency-Key", UUID.randomUUID().toString()).retrieve().bodyToMono(String.class))
              .onErrorMap(WebClientRequestException.class, e -> new Outage())
              .retryWhen(Retry.backoff(2, Duration.ofSeconds(1)).filter(Outage.class::isInstance)); // finding: retry-fresh-key
          stock().retryWhen(Retry.backoff(2, Duration.ofSeconds(1)) // finding: retry-after-ignored
              .filter(e -> e instanceof WebClientResponseException failure && failure.getStatusCode().value() == 429));
        }
        """,
                "reactor.core.publisher.Mono",
                "reactor.util.retry.Retry"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void aRetryThatKeepsATimerAliveRepeatsNoRequest() {
    new Project(folder)
        .java(
            Client.with(
                """
        void start() { Flux.interval(Duration.ofMinutes(1)).map(tick -> write()).retry().subscribe(); }
        """,
                "reactor.core.publisher.Flux"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void rxJava() {
    new Project(folder)
        .java(
            Client.with(
                """
        void run() {
          Single.fromCallable(() -> write()).retry(2, e -> e instanceof ResourceAccessException); // finding: retry-on-write 3 times; retry-no-backoff
          Single.fromCallable(() -> read()).retry(e -> e instanceof HttpServerErrorException); // finding: retry-unbounded no limit; retry-no-backoff
          Single.fromCallable(() -> read()).retry((count, e) -> count < 3 && e instanceof HttpServerErrorException); // finding: retry-no-backoff
        }
        """,
                "io.reactivex.rxjava3.core.Single"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void mutiny() {
    new Project(folder)
        .java(
            Client.with(
                """
        void run() {
          Uni.createFrom().item(() -> write()).onFailure().retry().atMost(2); // finding: retry-on-write 3 times; retry-no-backoff; retry-on-client-error
          Uni.createFrom().item(() -> read()).onFailure(ResourceAccessException.class).retry().withBackOff(Duration.ofSeconds(1)).indefinitely(); // finding: retry-unbounded
          Uni.createFrom().item(() -> read()).onFailure(ResourceAccessException.class).retry().withBackOff(Duration.ofSeconds(1)).expireIn(5000);
        }
        """,
                "io.smallrye.mutiny.Uni"))
        .verify("retry-(?!by-default).*");
  }

  @Test
  void aFailsafeCallRepeatsTheOkHttpCallThatItWraps() {
    new Project(folder)
        .java(
            """
        import dev.failsafe.*;
        import dev.failsafe.okhttp.FailsafeCall;
        import java.io.IOException;
        import java.net.ConnectException;
        import java.util.UUID;
        import okhttp3.*;

        class Orders {
          OkHttpClient http;
          RequestBody body;
          RetryPolicy<Response> fourTimes = RetryPolicy.<Response>builder().withMaxAttempts(4).build();
          RetryPolicy<Response> ifRefused = RetryPolicy.<Response>builder().handle(ConnectException.class).build();
          CircuitBreaker<Response> breaker = CircuitBreaker.ofDefaults();

          Request.Builder orders() { return new Request.Builder().url("https://shop.example.com/orders"); }
          okhttp3.Call order() { return http.newCall(orders().post(body).build()); }

          void direct() throws IOException {
            FailsafeCall.with(fourTimes).compose(order()).execute(); // finding: retry-on-write POST /orders can be sent 4 times
          }
          void composed() {
            FailsafeCall call = FailsafeCall.with(breaker).compose(fourTimes).compose(order());
            call.executeAsync(); // finding: retry-on-write 4 times
          }
          void byExecutor() throws IOException {
            FailsafeCall.with(Failsafe.with(fourTimes)).compose(order()).execute(); // finding: retry-on-write 4 times
          }

          void read() throws IOException { FailsafeCall.with(fourTimes).compose(http.newCall(orders().build())).execute(); }
          void noRetry() throws IOException { FailsafeCall.with(breaker).compose(order()).execute(); }
          void nothingRan() throws IOException { FailsafeCall.with(ifRefused).compose(order()).execute(); }
          void withKey() throws IOException {
            FailsafeCall.with(fourTimes)
                .compose(http.newCall(orders().header("Idempotency-Key", UUID.randomUUID().toString()).post(body).build()))
                .execute();
          }
        }
        """)
        .verify("retry-on-write|retry-fresh-key");
  }
}

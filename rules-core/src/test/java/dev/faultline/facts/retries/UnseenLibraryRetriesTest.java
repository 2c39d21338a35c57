package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A library's retry is undecided where what it repeats, or what it waits for, is out of sight. */
class UnseenLibraryRetriesTest {
  private static final String RULES = "retry-on-write|retry-fresh-key";

  @TempDir Path folder;

  @Test
  void aCallWithNoSourceAndNoModel() {
    new Project(folder)
        .java(
            Client.with(
                """
        CardApi cards;
        @Retryable // undecided: retry-on-write CardApi#charge has no source
        public void annotated(String card) { cards.charge(card); }
        @Retryable(ConnectException.class)
        public void neverRan(String card) { cards.charge(card); }
        @Retryable(maxAttempts = 1)
        public void once(String card) { cards.charge(card); }
        @Retryable // finding: retry-on-write
        public void alsoSeen(String card) { write(); cards.charge(card); }
        Object reactive(String card) { return cards.charge(card).retryWhen(Retry.max(2)); } // undecided: retry-on-write CardApi#charge
        """,
                "org.springframework.retry.annotation.*",
                "shop.generated.CardApi",
                "reactor.util.retry.Retry"))
        .verify(RULES);
  }

  @Test
  void anExceptionThatNoModelGivesToTheRequest() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Retryable(GatewayException.class) // undecided: retry-on-write com.vendor.GatewayException
        public void unknown() { write(); }
        @Retryable(GatewayException.class)
        public void keyed(String key) { writeWith(key); }
        @Retryable(TimeoutException.class) // undecided: retry-on-write TimeoutException
        public void noWrapperInSight() { write(); }
        @Retryable({UnknownHostException.class, HttpClientErrorException.TooManyRequests.class})
        public void known() { write(); }
        """,
                "org.springframework.retry.annotation.*",
                "com.vendor.GatewayException"))
        .verify(RULES);
  }

  @Test
  void aFunctionFromAFactoryOrFromNowhere() {
    new Project(folder)
        .java(
            Client.with(
                """
        Again again;
        RetryCallback<String, RuntimeException> injected;
        Supplier<String> writing() { return () -> write(); }
        void run() {
          again.retry(writing(), 3); // finding: retry-on-write
          new RetryTemplate().execute(injected); // undecided: retry-on-write the retried function
        }
        """,
                "com.vendor.Again",
                "org.springframework.retry.RetryCallback",
                "org.springframework.retry.support.RetryTemplate"))
        .verify(RULES);
  }

  @Test
  void anExceptionOfTheRetryingLibraryMayStopIt() {
    new Project(folder)
        .java(
            Client.with(
                """
        void run(com.vendor.Again again) {
          again.retry(() -> { // undecided: retry-on-write
            try { return write(); }
            catch (RuntimeException e) { throw new com.vendor.AgainException(e).setRetryable(false); }
          });
        }
        """))
        .verify(RULES);
  }

  @Test
  void anInterceptorOfAnotherLibrary() {
    new Project(folder)
        .java(
            Client.with(
                """
        OkHttpClient client = new OkHttpClient.Builder().addInterceptor(new com.vendor.RetryInterceptor(3)).build(); // undecided: retry-on-write RetryInterceptor
        void drop() throws IOException { client.newCall(new Request.Builder().url("/carts").delete().build()).execute(); }
        """,
                "okhttp3.OkHttpClient",
                "okhttp3.Request"))
        .verify(RULES);
  }

  @Test
  void aRetryThatDecoratesAFeignClient() {
    new Project(folder)
        .java(
            Client.with(
                """
        interface Desk { @RequestLine("POST /tickets") String open(); }
        FeignDecorators decorators = FeignDecorators.builder().withRetry(Retry.ofDefaults("desk")).build(); // undecided: retry-on-write
        Desk desk = Feign.builder().addCapability(Resilience4jFeign.capability(decorators)).target(Desk.class, "https://desk.example");
        void open() { desk.open(); }
        """,
                "feign.Feign",
                "feign.RequestLine",
                "io.github.resilience4j.feign.*",
                "io.github.resilience4j.retry.Retry"))
        .verify(RULES);
  }
}

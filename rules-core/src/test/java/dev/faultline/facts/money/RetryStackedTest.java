package dev.faultline.facts.money;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetryStackedTest {
  private Till till;

  @BeforeEach
  void open(@TempDir Path folder) {
    till = new Till(folder, "retry-stacked");
  }

  @Test
  void theOuterRetryGetsTheProduct() {
    till.verify(
        """
        String inner() {
          for (int attempt = 1; ; attempt++) {
            try {
              return http.getForObject("https://fx.example.com/rates", String.class);
            } catch (ResourceAccessException e) {
              if (attempt >= 3) throw e;
            }
          }
        }
        @Retryable(maxAttempts = 2) // finding: retry-stacked 6 times (2 x 3)
        public String annotated() { return inner(); }
        String looped() {
          for (int round = 0; round < 4; round++) { // finding: retry-stacked 12 times (4 x 3)
            try {
              return inner();
            } catch (RestClientException e) {
              System.out.println("again");
            }
          }
          return null;
        }
        """);
  }

  @Test
  void aLimitThatIsNotFixedCountsAsTwo() {
    till.verify(
        """
        int limit;
        void setLimit(int limit) { this.limit = limit; }
        String inner() {
          for (int attempt = 1; ; attempt++) {
            try {
              return http.getForObject("https://fx.example.com/rates", String.class);
            } catch (ResourceAccessException e) {
              if (attempt >= limit) throw e;
            }
          }
        }
        @Retryable // finding: retry-stacked 6 times or more (3 x 2)
        public String three() { return inner(); }
        @Retryable(maxAttempts = 2)
        public String two() { return inner(); }
        """);
  }

  @Test
  void anOuterRetryThatStopsOnWhatTheInnerThrowsIsLeftAlone() {
    till.verify(
        """
        String inner() {
          for (int attempt = 1; ; attempt++) {
            try {
              return http.getForObject("https://fx.example.com/rates", String.class);
            } catch (ResourceAccessException e) {
              if (attempt >= 3) throw new IllegalStateException();
            }
          }
        }
        @Retryable(retryFor = ResourceAccessException.class)
        public String outer() { return inner(); }
        """);
  }

  @Test
  void anInnerRetryThatRecoversIsLeftAlone() {
    till.java(
        """
        class Rates {
          RestTemplate http;
          @Retryable public String today() { return http.getForObject("https://fx.example.com/rates", String.class); }
          @Recover public String yesterday(RestClientException e) { return "1.0"; }
        }
        """);
    till.verify(
        """
        Rates rates;
        @Retryable public String outer() { return rates.today(); }
        """);
  }

  @Test
  void operatorsStackToo() {
    till.verify(
        """
        org.springframework.web.reactive.function.client.WebClient web;
        Mono<String> inner() { return web.get().uri("/rates").retrieve().bodyToMono(String.class).retry(2); }
        Mono<String> outer() { return inner().retry(2); } // finding: retry-stacked 9 times
        """);
  }

  @Test
  void aSharedBudgetOrDeadlineIsLeftAlone() {
    till.verify(
        """
        String inner(java.util.concurrent.atomic.AtomicInteger budget) {
          while (true) {
            try {
              return http.getForObject("https://fx.example.com/rates", String.class);
            } catch (ResourceAccessException e) {
              if (budget.decrementAndGet() <= 0) throw e;
            }
          }
        }
        String budgeted() {
          var budget = new java.util.concurrent.atomic.AtomicInteger(4);
          for (int round = 0; round < 3; round++) {
            try {
              return inner(budget);
            } catch (ResourceAccessException e) {
              if (budget.get() <= 0) throw e;
            }
          }
          return null;
        }
        String until(long deadline) {
          while (true) {
            try {
              return http.getForObject("https://fx.example.com/quotes", String.class);
            } catch (ResourceAccessException e) {
              if (System.currentTimeMillis() > deadline) throw e;
            }
          }
        }
        @Retryable public String timed(long deadline) { return until(deadline); }
        """);
  }

  @Test
  void aPollATokenRenewalAndATransportsDefaultAreLeftAlone() {
    till.verify(
        """
        okhttp3.OkHttpClient ok = new okhttp3.OkHttpClient();
        String token;
        @Retryable(maxAttempts = 4) public void polled() throws InterruptedException {
          for (int i = 0; i < 10; i++) {
            if (http.getForObject("https://fx.example.com/jobs/1", String.class).equals("done")) return;
            Thread.sleep(100);
          }
        }
        @Retryable(maxAttempts = 4) public String renewed() {
          try {
            return http.getForObject("https://fx.example.com/rates?token=" + token, String.class);
          } catch (HttpClientErrorException.Unauthorized e) {
            token = http.postForObject("https://fx.example.com/oauth/token", "", String.class);
            return http.getForObject("https://fx.example.com/rates?token=" + token, String.class);
          }
        }
        @Retryable(maxAttempts = 4) public void transport() throws IOException {
          ok.newCall(new okhttp3.Request.Builder().url("https://fx.example.com/rates").build()).execute().close();
        }
        """);
  }

  @Test
  void aSettingCountsAsItsDefaultAndFeignsRetryerAsARetry() {
    till.java(
        """
        class Rates {
          RestTemplate http;
          @Retryable(maxAttemptsExpression = "${rates.attempts:4}")
          public String today() { return http.getForObject("https://fx.example.com/rates", String.class); }
        }
        interface Stock { @feign.RequestLine("GET /stock") String all(); }
        """);
    till.verify(
        """
        Rates rates;
        Stock stock = feign.Feign.builder().target(Stock.class, "https://depot.example.com");
        @Retryable(maxAttempts = 2) public String configured() { return rates.today(); } // finding: retry-stacked 8 times
        @Retryable(maxAttempts = 2) public String declared() { return stock.all(); } // finding: retry-stacked 10 times
        """);
  }

  @Test
  void retriesOnDifferentFailuresAndAFallbacksOwnExceptionAreLeftAlone() {
    till.java(
        """
        class Rates {
          RestTemplate http;
          @Retryable(retryFor = HttpServerErrorException.class) public int busy() { return http.getForObject("https://fx.example.com/a", Integer.class); }
          @Retryable public String wrapped() { return http.getForObject("https://fx.example.com/b", String.class); }
          @Recover public String giveUp(RestClientException e) { throw new IllegalStateException(e); }
        }
        """);
    till.verify(
        """
        Rates rates;
        @Retryable(retryFor = ResourceAccessException.class) public int other() { return rates.busy(); }
        @Retryable(retryFor = ResourceAccessException.class) public String stops() { return rates.wrapped(); }
        """);
  }

  @Test
  void aListenersRedeliveryIsAnOuterRetry() {
    till.java(
        """
        class Rates {
          RestTemplate http;
          @Retryable public String today() { return http.getForObject("https://fx.example.com/rates", String.class); }
        }
        """);
    till.verify(
        """
        Rates rates;
        @org.springframework.kafka.annotation.RetryableTopic(attempts = "4") // finding: retry-stacked 12 times
        @org.springframework.kafka.annotation.KafkaListener(topics = "prices") public void on(String message) { rates.today(); }
        """);
  }

  @Test
  void anInnerRetryOnFailuresThatAreNotKnownLeavesItUndecided() {
    till.verify(
        """
        String inner() {
          for (int attempt = 1; ; attempt++) {
            try {
              return http.postForObject("https://fx.example.com/trades", "", String.class);
            } catch (com.acme.TransientFailure e) {
              if (attempt >= 3) throw e;
            }
          }
        }
        @Retryable // undecided: retry-stacked may be retried again
        public String outer() { return inner(); }
        """);
  }
}

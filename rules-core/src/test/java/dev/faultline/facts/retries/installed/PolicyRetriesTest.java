package dev.faultline.facts.retries.installed;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PolicyRetriesTest {
  private static final String MANAGED_CLIENT =
      """
      import org.springframework.cloud.openfeign.FeignClient;
      import org.springframework.web.bind.annotation.PostMapping;
      class Shop {
        @FeignClient(name = "orders", url = "https://orders.example"%s)
        interface Orders { @PostMapping("/orders") void place(); }
        @FeignClient(name = "carts", url = "https://carts.example")
        interface Carts { @PostMapping("/carts") void open(); }
        void run(Orders orders, Carts carts) {
          orders.place();
          carts.open();
        }
      }
      """;

  @TempDir Path folder;

  private void verify(String rules, String... sources) {
    new Project(folder).java(sources).verify(rules);
  }

  @Test
  void apache4sOwnHandlersResendAPostOnlyIfTold() {
    verify(
        "retry-on-write",
        """
        import org.apache.http.client.methods.*;
        import org.apache.http.impl.client.*;
        class Shop {
          void run() throws Exception {
            HttpClients.custom().setRetryHandler(new DefaultHttpRequestRetryHandler(3, true)) // finding: retry-on-write 4 times
                .build().execute(new HttpPost("/orders"));
            HttpClients.custom().setRetryHandler(new DefaultHttpRequestRetryHandler(3, false)).build().execute(new HttpPost("/orders"));
            HttpClients.custom().setRetryHandler(new DefaultHttpRequestRetryHandler(0, true)).build().execute(new HttpPost("/orders"));
            HttpClients.custom().setRetryHandler(new StandardHttpRequestRetryHandler()) // finding: retry-on-write PUT
                .build().execute(new HttpPut("/orders"));
            HttpClients.custom().setServiceUnavailableRetryStrategy(new DefaultServiceUnavailableRetryStrategy()) // finding: retry-on-write twice
                .build().execute(new HttpPost("/orders"));
          }
        }
        """);
  }

  @Test
  void aHandlerIsAskedAboutEachFailureEvenBeneathRestTemplate() {
    verify(
        "retry-on-write",
        """
        import org.apache.http.*;
        import org.apache.http.client.HttpRequestRetryHandler;
        import org.apache.http.client.protocol.HttpClientContext;
        import org.apache.http.impl.client.HttpClients;
        import org.springframework.http.client.HttpComponentsClientHttpRequestFactory;
        import org.springframework.web.client.RestTemplate;
        class Shop {
          final HttpRequestRetryHandler stale = (failure, count, context) -> count < 3 && failure instanceof NoHttpResponseException;
          final HttpRequestRetryHandler refused = (failure, count, context) -> count < 3 && failure instanceof java.net.ConnectException;
          final HttpRequestRetryHandler bodiless = (failure, count, context) -> {
            HttpRequest request = HttpClientContext.adapt(context).getRequest();
            return count < 3 && !(request instanceof HttpEntityEnclosingRequest);
          };
          void run() {
            over(HttpClients.custom().setRetryHandler(stale).build()).put("/a", "{}"); // finding: retry-on-write PUT /a can be sent 3 times
            over(HttpClients.custom().setRetryHandler(refused).build()).put("/b", "{}");
            over(HttpClients.custom().setRetryHandler(bodiless).build()).put("/c", "{}");
          }
          RestTemplate over(org.apache.http.client.HttpClient apache) {
            return new RestTemplate(new HttpComponentsClientHttpRequestFactory(apache));
          }
        }
        """);
  }

  @Test
  void readsApache5Strategies() {
    verify(
        "retry-.*",
        """
        import java.io.IOException;
        import org.apache.hc.client5.http.HttpRequestRetryStrategy;
        import org.apache.hc.client5.http.classic.methods.*;
        import org.apache.hc.client5.http.impl.DefaultHttpRequestRetryStrategy;
        import org.apache.hc.client5.http.impl.classic.HttpClients;
        import org.apache.hc.core5.http.*;
        import org.apache.hc.core5.http.protocol.HttpContext;
        import org.apache.hc.core5.util.TimeValue;
        class Shop {
          static class Throttled implements HttpRequestRetryStrategy {
            public boolean retryRequest(HttpRequest request, IOException failure, int count, HttpContext context) { return false; }
            public boolean retryRequest(HttpResponse response, int count, HttpContext context) { return count < 3 && response.getCode() == 429; }
            public TimeValue getRetryInterval(HttpResponse response, int count, HttpContext context) { return TimeValue.ofSeconds(1); }
          }
          void run() throws Exception {
            HttpClients.custom()
                .setRetryStrategy(new DefaultHttpRequestRetryStrategy(9, TimeValue.ofSeconds(1))) // finding: retry-on-write; retry-unbounded 10 times
                .build().execute(new HttpPost("/orders"));
            HttpClients.custom().setRetryStrategy(new Throttled()) // finding: retry-after-ignored
                .build().execute(new HttpPost("/orders"));
          }
        }
        """);
  }

  @Test
  void plainFeignRetriesWritesUnlessItIsToldNotTo() {
    verify(
        "retry-on-write",
        """
        import feign.*;
        class Shop {
          interface Api { @RequestLine("POST /orders") void order(); }
          static class Never implements Retryer {
            public void continueOrPropagate(RetryableException e) { throw e; }
          }
          static class Twice extends Retryer.Default {
            Twice() { super(100, 1000, 2); }
          }
          static class Reads extends Retryer.Default {
            public void continueOrPropagate(RetryableException e) {
              if (e.method() != Request.HttpMethod.GET) throw e;
              super.continueOrPropagate(e);
            }
          }
          void run() {
            Feign.builder().target(Api.class, "").order(); // finding: retry-on-write 5 times by Feign's default retry
            Feign.builder().retryer(new Twice()).target(Api.class, "").order(); // finding: retry-on-write twice by Twice
            Feign.builder().retryer(Retryer.NEVER_RETRY).target(Api.class, "").order();
            Feign.builder().retryer(new Never()).target(Api.class, "").order();
            Feign.builder().retryer(new Reads()).target(Api.class, "").order();
          }
        }
        """);
  }

  @Test
  void anErrorDecoderDecidesWhichStatusesFeignRetries() {
    verify(
        "retry-on-client-error",
        """
        import feign.*;
        class Shop {
          interface Api { @RequestLine("GET /orders") void list(); }
          void run() {
            Feign.builder() // finding: retry-on-client-error 404
                .errorDecoder((key, response) -> response.status() == 404 ? new RetryableException() : new IllegalStateException())
                .target(Api.class, "").list();
            Feign.builder()
                .errorDecoder((key, response) -> response.status() >= 500 ? new RetryableException() : new IllegalStateException())
                .target(Api.class, "").list();
          }
        }
        """);
  }

  @Test
  void aRetryerBeanInAComponentServesEveryOpenFeignClient() {
    verify(
        "retry-.*",
        MANAGED_CLIENT.formatted(""),
        """
        import org.springframework.context.annotation.*;
        @Configuration
        class Beans {
          @Bean feign.Retryer retryer() {
            return new feign.Retryer.Default(); // finding: retry-on-write POST /orders; retry-on-write POST /carts
          }
        }
        """);
  }

  @Test
  void aClientsOwnConfigurationServesItAlone() {
    verify(
        "retry-.*",
        MANAGED_CLIENT.formatted(", configuration = Beans.class"),
        """
        import org.springframework.context.annotation.Bean;
        class Beans {
          @Bean feign.Retryer retryer() {
            return new feign.Retryer.Default(); // finding: retry-on-write POST /orders
          }
        }
        """);
  }

  @Test
  void aKeyFromARequestInterceptorIsMadeForEachAttempt() {
    verify(
        "retry-.*",
        MANAGED_CLIENT.formatted(", configuration = Beans.class"),
        """
        import org.springframework.context.annotation.Bean;
        class Beans {
          @Bean feign.Retryer retryer() {
            return new feign.Retryer.Default(); // finding: retry-fresh-key
          }
          @Bean feign.RequestInterceptor key() {
            return template -> template.header("Idempotency-Key", java.util.UUID.randomUUID().toString());
          }
        }
        """);
  }

  @Test
  void aSettingNamesTheRetryerOfOneClient() {
    new Project(folder)
        .java(MANAGED_CLIENT.formatted(""))
        .file(
            "src/main/resources/application.yml",
            """
            spring.cloud.openfeign.client.config:
              carts:
                retryer: feign.Retryer.Default # finding: retry-on-write POST /carts can be sent 5 times
            """)
        .verify("retry-.*");
  }

  @Test
  void aRetryerThatNeverThrowsHasNoLimit() {
    verify(
        "retry-unbounded",
        """
        import feign.*;
        class Shop {
          interface Api { @RequestLine("GET /orders") void list(); }
          static class Stubborn implements Retryer {
            public void continueOrPropagate(RetryableException e) {}
          }
          static class Logging extends Retryer.Default {
            public void continueOrPropagate(RetryableException e) { super.continueOrPropagate(e); }
          }
          void run() {
            Feign.builder().retryer(new Stubborn()).target(Api.class, "").list(); // finding: retry-unbounded no limit
            Feign.builder().retryer(new Logging()).target(Api.class, "").list();
          }
        }
        """);
  }

  @Test
  void aHandlerMayLookAtTheRootCause() {
    verify(
        "retry-on-write",
        """
        import org.apache.commons.lang3.exception.ExceptionUtils;
        import org.apache.http.client.methods.HttpPost;
        import org.apache.http.impl.client.HttpClients;
        class Shop {
          void run() throws Exception {
            HttpClients.custom()
                .setRetryHandler((failure, count, context) -> // finding: retry-on-write twice
                    count < 2 && ExceptionUtils.getRootCause(failure) instanceof java.net.SocketException)
                .build().execute(new HttpPost("/orders"));
          }
        }
        """);
  }
}

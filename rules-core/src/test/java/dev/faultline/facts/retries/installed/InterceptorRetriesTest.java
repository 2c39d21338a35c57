package dev.faultline.facts.retries.installed;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InterceptorRetriesTest {
  private static final String AGAIN =
      """
      import java.io.IOException;
      import okhttp3.*;
      class Again implements Interceptor {
        private final int calls;
        Again(int calls) { this.calls = calls; }
        public Response intercept(Chain chain) throws IOException {
          for (int call = 1; ; call++) {
            try {
              return chain.proceed(chain.request());
            } catch (IOException e) {
              if (call >= calls) throw e;
              java.util.concurrent.locks.LockSupport.parkNanos(1_000_000);
            }
          }
        }
      }
      """;

  @TempDir Path folder;

  private void verify(String... sources) {
    new Project(folder).java(sources).verify("retry-(?!by-default).*");
  }

  @Test
  void reportsEachWriteWhereTheInterceptorIsInstalled() {
    verify(
        AGAIN,
        """
        import okhttp3.*;
        class Shop {
          final OkHttpClient plain = new OkHttpClient();
          final OkHttpClient http = plain.newBuilder()
              .addInterceptor(new Again(3)) // finding: retry-on-write DELETE /carts can be sent 3 times by Again; retry-on-write DELETE /orders
              .build();
          void run() throws Exception {
            http.newCall(new Request.Builder().url("/carts").delete().build()).execute();
            http.newCall(new Request.Builder().url("/orders").delete().build()).execute();
            http.newCall(new Request.Builder().url("/stock").build()).execute();
            plain.newCall(new Request.Builder().url("/users").delete().build()).execute();
          }
        }
        """);
  }

  @Test
  void judgesAnInterceptorWhoseRequestsAreOutOfSight() {
    verify(
        AGAIN,
        """
        import okhttp3.*;
        class Shop {
          OkHttpClient http() {
            return new OkHttpClient.Builder().addInterceptor(new Again(20)).build(); // finding: retry-unbounded 20 times
          }
        }
        """);
  }

  @Test
  void aKeyIsFreshOnlyIfItIsAddedAfterTheRetry() {
    verify(
        AGAIN,
        """
        import okhttp3.*;
        class Shop {
          final Interceptor key = chain -> chain.proceed(
              chain.request().newBuilder().header("Idempotency-Key", java.util.UUID.randomUUID().toString()).build());
          final OkHttpClient before = new OkHttpClient.Builder().addInterceptor(key).addInterceptor(new Again(3)).build();
          final OkHttpClient after = new OkHttpClient.Builder()
              .addInterceptor(new Again(3)) // finding: retry-fresh-key
              .addInterceptor(key).build();
          void run() throws Exception {
            before.newCall(new Request.Builder().url("/carts").delete().build()).execute();
            after.newCall(new Request.Builder().url("/carts").delete().build()).execute();
          }
          @org.springframework.retry.annotation.Retryable(java.io.IOException.class) // finding: retry-fresh-key; retry-stacked
          public void around() throws Exception {
            before.newCall(new Request.Builder().url("/orders").delete().build()).execute();
          }
        }
        """);
  }

  @Test
  void leavesAloneASpringInterceptorThatSparesWrites() {
    verify(
        """
        import java.io.IOException;
        import java.util.List;
        import org.springframework.http.*;
        import org.springframework.http.client.*;
        import org.springframework.web.client.RestTemplate;
        class Shop {
          static class Reads implements ClientHttpRequestInterceptor {
            public ClientHttpResponse intercept(HttpRequest request, byte[] body, ClientHttpRequestExecution next) throws IOException {
              ClientHttpResponse response = next.execute(request, body);
              if (request.getMethod() == HttpMethod.GET && response.getStatusCode().is5xxServerError()) {
                return next.execute(request, body);
              }
              return response;
            }
          }
          void write() {
            RestTemplate rest = new RestTemplate();
            rest.setInterceptors(List.of(new Reads()));
            rest.delete("/carts");
          }
          void read() {
            RestTemplate rest = new RestTemplate();
            rest.getInterceptors().add(new Reads()); // finding: retry-no-backoff GET /carts
            rest.getForObject("/carts", String.class);
          }
        }
        """);
  }

  @Test
  void findsARetryLibraryInsideAnInterceptor() {
    verify(
        """
        import org.springframework.retry.support.RetryTemplate;
        import org.springframework.web.client.RestClient;
        class Shop {
          final RetryTemplate retry = RetryTemplate.builder().maxAttempts(2).fixedBackoff(100).build();
          void run(RestClient.Builder builder) {
            builder
                .requestInterceptor((request, body, next) -> retry.execute(context -> next.execute(request, body))) // finding: retry-on-write twice
                .build().delete().uri("/carts").retrieve();
          }
        }
        """);
  }

  @Test
  void findsAnOperatorInAnExchangeFilter() {
    verify(
        """
        import java.time.Duration;
        import org.springframework.http.HttpMethod;
        import org.springframework.web.reactive.function.client.*;
        import reactor.util.retry.Retry;
        class Shop {
          ExchangeFilterFunction always() {
            return (request, next) -> next.exchange(request).retryWhen(Retry.backoff(2, Duration.ofSeconds(1)));
          }
          ExchangeFilterFunction readsOnly() {
            return (request, next) -> request.method() == HttpMethod.GET
                ? next.exchange(request).retryWhen(Retry.backoff(2, Duration.ofSeconds(1)))
                : next.exchange(request);
          }
          void run() {
            WebClient.builder().filter(always()).build().post().uri("/orders").retrieve(); // finding: retry-on-write 3 times
            WebClient.builder().filter(readsOnly()).build().post().uri("/orders").retrieve();
          }
        }
        """);
  }
}

package dev.faultline.facts.defaults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Faultline;
import dev.faultline.Finding;
import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RetryByDefaultTest {
  private static final String RULE = "retry-by-default";

  @TempDir Path folder;

  private void verify(String... sources) {
    new Project(folder).java(sources).verify(RULE);
  }

  @Test
  void reportsAnOkHttpBeanOnceForAllItsWrites() {
    verify(
        """
        import okhttp3.OkHttpClient;
        import org.springframework.context.annotation.Bean;
        class Beans {
          @Bean OkHttpClient http() {
            return new OkHttpClient(); // finding: retry-by-default OkHttp resends a write
          }
        }
        """,
        """
        import okhttp3.*;
        @lombok.RequiredArgsConstructor
        class Shop {
          private final OkHttpClient http;
          void order() throws Exception { send("/orders"); }
          void refund() throws Exception { send("/refunds"); }
          void send(String url) throws Exception {
            http.newCall(new Request.Builder().url(url).post(RequestBody.create("{}", null)).build()).execute();
          }
        }
        """);
  }

  @Test
  void leavesAloneReadsKeysAndAClientThatIsTurnedOff() {
    verify(
        """
        import okhttp3.*;
        class Shop {
          final OkHttpClient base = new OkHttpClient();
          final OkHttpClient careful = base.newBuilder().retryOnConnectionFailure(false).build();
          final RequestBody body = RequestBody.create("{}", null);
          void run(String key) throws Exception {
            base.newCall(new Request.Builder().url("/orders").build()).execute();
            base.newCall(new Request.Builder().url("/orders/search").post(body).build()).execute();
            base.newCall(new Request.Builder().url("/orders").header("Idempotency-Key", key).post(body).build()).execute();
            careful.newCall(new Request.Builder().url("/orders").post(body).build()).execute();
          }
        }
        """);
  }

  @Test
  void aDerivedClientDoesNotChangeItsBase() {
    verify(
        """
        import okhttp3.*;
        class Shop {
          final OkHttpClient base = new OkHttpClient(); // finding: retry-by-default DELETE /carts
          final OkHttpClient careful = base.newBuilder().retryOnConnectionFailure(false).build();
          void run() throws Exception {
            base.newCall(new Request.Builder().url("/carts").delete().build()).execute();
          }
        }
        """);
  }

  @Test
  void leavesAloneAKeyThatAnInterceptorAdds() {
    verify(
        """
        import okhttp3.*;
        class Shop {
          final OkHttpClient http = new OkHttpClient.Builder()
              .addInterceptor(chain -> chain.proceed(
                  chain.request().newBuilder().header("Idempotency-Key", java.util.UUID.randomUUID().toString()).build()))
              .build();
          void run() throws Exception {
            http.newCall(new Request.Builder().url("/carts").delete().build()).execute();
          }
        }
        """);
  }

  @Test
  void leavesAloneABodyThatCanBeSentOnlyOnce() {
    verify(
        """
        import okhttp3.*;
        class Shop {
          static class Upload extends RequestBody {
            public boolean isOneShot() { return true; }
          }
          void run() throws Exception {
            new OkHttpClient().newCall(new Request.Builder().url("/files").post(new Upload()).build()).execute();
          }
        }
        """);
  }

  @Test
  void aSwitchThatIsNotKnownLeavesTheClientUndecided() {
    new Project(folder)
        .java(
            """
        import okhttp3.*;
        class Shop {
          void run(boolean resend) throws Exception {
            OkHttpClient http = new OkHttpClient.Builder().retryOnConnectionFailure(resend).build(); // undecided: retry-by-default whether the client resends
            http.newCall(new Request.Builder().url("/carts").delete().build()).execute();
          }
        }
        """)
        .verify(RULE);
  }

  @Test
  void reportsRetrofitWhereItsOkHttpIsBuilt() {
    verify(
        """
        import okhttp3.OkHttpClient;
        import retrofit2.*;
        import retrofit2.http.POST;
        class Shop {
          interface Api { @POST("orders") Call<Void> order(); }
          void plain() {
            new Retrofit.Builder().build().create(Api.class).order(); // finding: retry-by-default POST orders
          }
          void given() {
            OkHttpClient http = new OkHttpClient(); // finding: retry-by-default
            new Retrofit.Builder().client(http).build().create(Api.class).order();
          }
          void careful() {
            OkHttpClient http = new OkHttpClient.Builder().retryOnConnectionFailure(false).build();
            new Retrofit.Builder().client(http).build().create(Api.class).order();
          }
        }
        """);
  }

  @Test
  void reportsPlainFeignButNotOpenFeign() {
    verify(
        """
        import feign.*;
        class Shop {
          interface Api { @RequestLine("POST /orders") void order(); }
          @org.springframework.cloud.openfeign.FeignClient("shop")
          interface Managed { @org.springframework.web.bind.annotation.PostMapping("/orders") void order(); }
          void run(Managed managed) {
            Feign.builder().target(Api.class, "https://shop.example").order(); // finding: retry-by-default a read timeout
            Feign.builder().retryer(Retryer.NEVER_RETRY).target(Api.class, "https://shop.example").order();
            managed.order();
          }
        }
        """);
  }

  @Test
  void reportsApache5BeneathASpringClient() {
    verify(
        """
        import org.apache.hc.client5.http.impl.classic.HttpClients;
        import org.springframework.http.client.HttpComponentsClientHttpRequestFactory;
        import org.springframework.web.client.*;
        class Shop {
          void plain() {
            var apache = HttpClients.createDefault(); // finding: retry-by-default 429 or 503
            new RestTemplate(new HttpComponentsClientHttpRequestFactory(apache)).delete("/carts");
          }
          void careful() {
            var apache = HttpClients.custom().disableAutomaticRetries().build();
            RestClient.builder().requestFactory(new HttpComponentsClientHttpRequestFactory(apache)).build()
                .delete().uri("/carts").retrieve();
          }
          void withNoClasspath() {
            RestClient.create().delete().uri("/carts").retrieve();
          }
        }
        """);
  }

  @Test
  void reportsSpringsClientsWhereTheClasspathShowsApache5() throws IOException {
    Path jar =
        EmptyClasses.jar(
            folder,
            "org.springframework.web.client.RestClient",
            "org.apache.hc.client5.http.classic.HttpClient");
    new Project(folder)
        .java(
            """
        import org.springframework.web.client.*;
        class Shop {
          void run(RestClient.Builder injected) {
            RestClient.create().delete().uri("/carts").retrieve();
            injected.build().delete().uri("/carts").retrieve();
            new RestTemplate().delete("/carts");
          }
        }
        """);

    assertThat(Faultline.builder().classpath(List.of(jar)).build().check(folder).findings())
        .filteredOn(finding -> finding.ruleId().equals(RULE))
        .map(Finding::line)
        .containsExactly(4, 5);
  }

  @Test
  void allWritesThroughAClientShareItsVerdict() {
    Result result =
        new Project(folder)
            .java(
                """
        import okhttp3.*;
        class Shop {
          OkHttpClient client = new OkHttpClient(); // finding: retry-by-default
          void order(RequestBody body) throws Exception { send("https://shop.example/orders"); }
          void refund(RequestBody body) throws Exception { send("https://shop.example/refunds"); }
          void cancel() throws Exception { client.newCall(new Request.Builder().url("https://shop.example/carts").delete().build()).execute(); }
          void send(String url) throws Exception { client.newCall(new Request.Builder().url(url).post(null).build()).execute(); }
        }
        """)
            .verify(RULE);

    assertThat(result.findings().get(0).trace())
        .extracting(step -> step.line())
        .contains(4, 5, 6, 7);
  }

  private static final String OLDER_CLIENTS =
      """
      import java.net.*;
      import java.net.http.*;
      class Shop {
        void connection() throws Exception {
          var connection = (HttpURLConnection) new URL("https://shop.example/carts").openConnection(); %1$s
          connection.setRequestMethod("DELETE");
          connection.getResponseCode();
        }
        void streaming() throws Exception {
          var connection = (HttpURLConnection) new URL("https://shop.example/orders").openConnection();
          connection.setFixedLengthStreamingMode(2);
          connection.getOutputStream().write(new byte[2]);
          connection.getResponseCode();
        }
        void hutool() {
          cn.hutool.http.HttpUtil.post("https://shop.example/orders", "{}"); %1$s
        }
        void jdk() throws Exception {
          HttpClient.newHttpClient().send(HttpRequest.newBuilder(URI.create("/carts")).DELETE().build(), null);
        }
      }
      """;

  @Test
  void leavesAloneTheJdksClientsAndHutool() {
    verify(OLDER_CLIENTS.formatted(""));
  }

  @Test
  void strictAddsHttpUrlConnectionAndHutool() {
    new Project(folder)
        .ruleset("extends: [strict]")
        .java(OLDER_CLIENTS.formatted("// finding: retry-by-default connection drops"))
        .verify(RULE);
  }

  @Test
  void reportsAClientThatIsBuiltInTwoBranchesOnce() {
    verify(
        """
        import okhttp3.*;
        class Shop {
          void either(java.net.Proxy proxy) throws Exception {
            OkHttpClient.Builder builder;
            if (proxy != null) {
              builder = new OkHttpClient.Builder().proxy(proxy); // finding: retry-by-default
            } else {
              builder = new OkHttpClient.Builder();
            }
            builder.build().newCall(new Request.Builder().url("/carts").delete().build()).execute();
          }
          OkHttpClient client(boolean careful) {
            if (careful) return new OkHttpClient.Builder().retryOnConnectionFailure(false).build();
            return new OkHttpClient(); // finding: retry-by-default
          }
          void chosen(boolean careful) throws Exception {
            client(careful).newCall(new Request.Builder().url("/carts").delete().build()).execute();
          }
          void both() throws Exception {
            OkHttpClient first = new OkHttpClient(); // finding: retry-by-default
            OkHttpClient second = new OkHttpClient(); // finding: retry-by-default
            send(first);
            send(second);
          }
          void send(OkHttpClient http) throws Exception {
            http.newCall(new Request.Builder().url("/carts").delete().build()).execute();
          }
        }
        """);
  }
}

package dev.faultline.fix;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClientEditsTest {
  @TempDir Path root;

  private Mending client(String packages, String statements) {
    return new Mending(
        root,
        packages.replaceAll("(\\S+) ?", "import $1.*;\n")
            + "\nclass Shop {\n  void send(String url) throws Exception {\n"
            + statements.replace("; ", ";\n").indent(4)
            + "  }\n}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          java.net java.net.http | HttpClient.newHttpClient().send(HttpRequest.newBuilder(URI.create(url)).build(), null); | .timeout(Duration.ofSeconds(60)).build()
          java.net | var c = (HttpURLConnection) new URL(url).openConnection(); c.getInputStream(); | c.setReadTimeout(60000);
          java.net | URLConnection c; c = new URL(url).openConnection(); c.getInputStream(); | c.setReadTimeout(60000);
          java.net | new URL(url).openStream().close(); | openWithTimeout(new URL(url)).close();
          cn.hutool.http | HttpUtil.get(url); | HttpUtil.get(url, 60000);
          cn.hutool.http java.util | HttpUtil.post(url, new HashMap<String, Object>()); | (), 60000);
          cn.hutool.http | HttpRequest.post(url).body("{}").execute(); | HttpRequest.post(url).timeout(60000).body
          org.apache.http.impl.client org.apache.http.client.methods | HttpClients.createDefault().execute(new HttpGet(url)); | .setSocketTimeout(60000).build()).build().execute
          org.apache.http.impl.client org.apache.http.client.methods | HttpClientBuilder.create().build().execute(new HttpGet(url)); | .create().setDefaultRequestConfig(
          org.apache.http.impl.client org.apache.http.client.methods | var c = new DefaultHttpClient(); c.execute(new HttpGet(url)); | setSoTimeout(c.getParams(), 60000);
          org.apache.http.impl.client org.apache.http.client.methods org.apache.http.client.config | var get = new HttpGet(url); get.setConfig(RequestConfig.custom().setConnectTimeout(1).build()); HttpClients.createDefault().execute(get); | custom().setSocketTimeout(60000).setConnectTimeout(1)
          org.springframework.web.client | new RestTemplate().getForObject(url, String.class); | new RestTemplate(requestFactoryWithTimeout())
          org.springframework.web.client org.springframework.http.client | var f = new SimpleClientHttpRequestFactory(); new RestTemplate(f).getForObject(url, String.class); | f.setReadTimeout(60000);
          org.springframework.web.client org.springframework.http.client | ClientHttpRequestFactory f = new SimpleClientHttpRequestFactory(); new RestTemplate(f).getForObject(url, String.class); | f = requestFactoryWithTimeout();
          org.springframework.web.client org.springframework.http.client | var f = new SimpleClientHttpRequestFactory(); var r = new RestTemplate(); r.setRequestFactory(f); r.getForObject(url, String.class); | f.setReadTimeout(60000);
          org.springframework.web.reactive.function.client | WebClient.create(url).get().retrieve().toBodilessEntity().block(); | WebClient.builder().baseUrl(url).filter(
          org.springframework.web.reactive.function.client | WebClient.create().get().uri(url).retrieve().toBodilessEntity().block(); | WebClient.builder().filter(
          org.springframework.web.reactive.function.client | WebClient.builder().build().get().uri(url).retrieve().toBodilessEntity().block(); | .timeout(Duration.ofSeconds(60))).build()
          """)
  void setsATimeout(String packages, String statements, String expected) {
    assertThat(client(packages, statements).mends("request-no-timeout").text("Shop"))
        .contains(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          okhttp3 | new OkHttpClient().newCall(new Request.Builder().url(url + "/orders").post(null).build()).execute(); | new OkHttpClient.Builder().retryOnConnectionFailure(false).build()
          okhttp3 | new OkHttpClient().newBuilder().build().newCall(new Request.Builder().url(url + "/orders").post(null).build()).execute(); | .newBuilder().retryOnConnectionFailure(false).build()
          feign | interface Orders { @RequestLine("POST /orders") void add(); } Feign.builder().target(Orders.class, url).add(); | .retryer(Retryer.NEVER_RETRY)
          org.apache.hc.client5.http.impl.classic org.apache.hc.client5.http.classic.methods | HttpClients.createDefault().execute(new HttpPost(url + "/orders"), r -> 0); | HttpClients.custom().disableAutomaticRetries().build()
          org.apache.hc.client5.http.impl.classic org.apache.hc.client5.http.classic.methods | HttpClients.custom().build().execute(new HttpPost(url + "/orders"), r -> 0); | HttpClients.custom().disableAutomaticRetries().build()
          org.apache.hc.client5.http.impl.async org.apache.hc.client5.http.async.methods | HttpAsyncClients.createDefault().execute(SimpleRequestBuilder.post(url + "/orders").build(), null); | HttpAsyncClients.custom().disableAutomaticRetries().build()
          """)
  void turnsResendsOff(String packages, String statements, String expected) {
    assertThat(client(packages, statements).mends("retry-by-default").text("Shop"))
        .contains(expected);
  }

  @Test
  void givesRetrofitAClientThatDoesNotResend() {
    Mending shop =
        new Mending(
            root,
            """
            class Shop {
              interface Orders {
                @retrofit2.http.POST("/orders")
                retrofit2.Call<Void> add();
              }

              void send(String url) throws Exception {
                new retrofit2.Retrofit.Builder().baseUrl(url).build().create(Orders.class).add().execute();
              }
            }
            """);

    assertThat(shop.mends("retry-by-default").text("Shop"))
        .contains(".client(new OkHttpClient.Builder().retryOnConnectionFailure(false).build())");
  }

  @Test
  void givesEachRequestOfAJdkClientItsTimeoutInTheLayoutOfItsChain() {
    Mending shop =
        new Mending(
            root,
            """
            import java.net.URI;
            import java.net.http.HttpClient;
            import java.net.http.HttpRequest;

            class Shop {
              final HttpClient http = HttpClient.newHttpClient();

              void prices(URI uri) throws Exception {
                send(HttpRequest.newBuilder(uri) // cached for a minute
                    .GET()
                    .build());
              }

              void stock(URI uri) throws Exception {
                send(HttpRequest.newBuilder().uri(uri).build());
              }

              void send(HttpRequest request) throws Exception {
                http.send(request, null);
              }
            }
            """);

    assertThat(shop.mends("request-no-timeout").text("Shop"))
        .contains(
            "// cached for a minute\n        .timeout(Duration.ofSeconds(60))\n        .GET()")
        .contains("newBuilder().timeout(Duration.ofSeconds(60)).uri(uri)");
  }

  @Test
  void leavesATimeoutThatIsTurnedOffOnPurpose() {
    String statements =
        "var c = new URL(url).openConnection(); c.setReadTimeout(0); c.getInputStream();";
    assertThat(client("java.net", statements).onlyAdvises("request-no-timeout"))
        .contains("`setReadTimeout(60000)`");
  }

  @Test
  void addsNoStatementWhereThereIsNoBlockForIt() {
    String statements =
        "URLConnection c = null; if (url != null) c = new URL(url).openConnection(); c.getInputStream();";
    client("java.net", statements).onlyAdvises("request-no-timeout");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    java.net | new URL(url + "/updates?timeout=90").openStream().close();
    java.net | new URL(url + "/pods/watch").openStream().close();
    java.net | var c = (HttpURLConnection) new URL(url).openConnection(); c.setRequestProperty("Prefer", "wait=120"); c.getInputStream();
    java.net | var c = (HttpURLConnection) new URL(url).openConnection(); c.setRequestProperty("Accept", "text/event-stream"); c.getInputStream();
    cn.hutool.http | HttpRequest.post(url).body("{\\"stream\\": true}").execute();
    org.springframework.web.client java.util | new RestTemplate().postForObject(url, Map.of("waitSeconds", 90), String.class);
    org.springframework.web.client | var c = new RestTemplate(); c.getForObject(url, String.class); c.getForObject(url + "/kv?wait=5m", String.class);
    """)
  void aClientThatLongPollsOrStreamsGetsAdviceAndNoTimeout(String packages, String statements) {
    assertThat(client(packages, statements).onlyAdvises("request-no-timeout"))
        .contains("longest wait");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    void updates() throws Exception { get("https://shop.example.com/updates?wait=90"); }
    void doLongPolling() throws Exception { get(System.getenv("SHOP")); }
    """)
  void oneCallerThatLongPollsKeepsTheTimeoutOutOfASharedHelper(String caller) {
    new Mending(
            root,
            """
      class Shop {
        void get(String url) throws Exception { new java.net.URL(url).openStream().close(); }
        void stock() throws Exception { get("https://shop.example.com/stock"); }
        %s
      }
      """
                .formatted(caller))
        .onlyAdvises("request-no-timeout");
  }
}

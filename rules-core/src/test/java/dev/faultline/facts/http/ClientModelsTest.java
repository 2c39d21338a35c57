package dev.faultline.facts.http;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.program.Value;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One example for each modelled client, read without any jar. */
class ClientModelsTest {
  @TempDir Path folder;

  /** Wraps statements in a method whose parameters are given. */
  private Traffic traffic(String packages, String parameters, String statements) {
    String imports =
        Stream.of(packages.split(" ", -1))
            .map(name -> "import " + name + ";\n")
            .collect(Collectors.joining());
    return new Traffic(
        folder,
        imports
            + "class Shop { void run("
            + parameters
            + ") throws Exception {\n"
            + statements
            + "}}");
  }

  @Test
  void jdkHttpClient() {
    Traffic traffic =
        traffic(
            "java.net.URI java.net.http.*",
            "HttpClient client",
            """
        var request = HttpRequest.newBuilder(URI.create("https://shop.example/orders"))
            .headers("A", "1", "B", "2").POST(HttpRequest.BodyPublishers.ofString("{}")).build();
        client.sendAsync(request, HttpResponse.BodyHandlers.ofString())
            .thenApply(response -> response.statusCode() == 200 ? response.body() : null);
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A, B]");
    assertThat(traffic.read()).containsOnly("status", "body");
  }

  @Test
  void httpUrlConnectionIsOneExchange() {
    Traffic traffic =
        traffic(
            "java.io.* java.net.*",
            "String json",
            """
        var connection = (HttpURLConnection) new URL("https://shop.example/orders").openConnection();
        connection.setRequestProperty("A", "1");
        new OutputStreamWriter(connection.getOutputStream()).write(json);
        connection.getResponseCode();
        connection.getContentType();
        connection.getInputStream();
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A]", "POST /orders [A] throws");
    assertThat(traffic.read()).containsOnly("status", "content-type", "body");
    HttpCall first = traffic.calls().get(0);
    assertThat(first.bodies()).map(Value::name).containsExactly("json");
    assertThat(traffic.requests().sameExchange(first.call())).hasSize(2);
  }

  @Test
  void aUrlOfAResourceIsNoRequest() {
    Traffic traffic =
        traffic(
            "java.net.*",
            "URL given",
            """
        getClass().getResource("/prices.csv").openConnection().getInputStream();
        new URL("file:/prices.csv").openStream();
        given.openStream();
            new URL(given + "!/prices.csv").openStream();
        new URL("https://shop.example/prices").openStream();
        """);

    assertThat(traffic.sent()).containsExactly("GET /prices throws");
  }

  @Test
  void okHttp() {
    Traffic traffic =
        traffic(
            "okhttp3.*",
            "OkHttpClient client, RequestBody body",
            """
        HttpUrl url = HttpUrl.get("https://shop.example").newBuilder().addPathSegment("orders").addQueryParameter("q", "1").build();
        client.newCall(new Request.Builder().url(url).headers(Headers.of("A", "1")).put(body).build())
            .enqueue(new Callback() {
              public void onFailure(Call call, java.io.IOException e) {}
              public void onResponse(Call call, Response response) {
                if (response.isSuccessful()) response.body().string();
              }
            });
        """);

    assertThat(traffic.sent()).containsExactly("PUT /orders [A, q]");
    assertThat(traffic.read()).containsOnly("successful", "body");
  }

  @Test
  void anInterceptorReadsTheResponseOfWhatItForwards() {
    Traffic traffic =
        traffic(
            "okhttp3.*",
            "",
            """
        new OkHttpClient.Builder().addInterceptor(chain -> chain.proceed(chain.request()).code());
        """);

    assertThat(traffic.sent()).isEmpty();
    assertThat(traffic.read()).containsOnly("status");
  }

  @Test
  void okHttp2() {
    Traffic traffic =
        traffic(
            "com.squareup.okhttp.*",
            "OkHttpClient client",
            """
        client.newCall(new Request.Builder().url("https://shop.example/orders").build()).execute().body().string();
        """);

    assertThat(traffic.sent()).containsExactly("GET /orders");
    assertThat(traffic.read()).containsOnly("body");
  }

  @Test
  void apache4() {
    Traffic traffic =
        traffic(
            "org.apache.http.client.* org.apache.http.client.methods.* org.apache.http.client.fluent.Request org.apache.http.impl.client.* org.apache.http.util.*",
            "HttpClient client",
            """
        HttpPost post = new HttpPost("https://shop.example/orders");
        post.setHeader("A", "1");
        client.execute(post, response -> response.getStatusLine().getStatusCode());
        client.execute(RequestBuilder.delete("https://shop.example/carts").build(), new BasicResponseHandler());
        Request.Put("https://shop.example/stock").addHeader("B", "2").execute().returnContent().asString();
        """);

    assertThat(traffic.sent())
        .containsExactly("POST /orders [A]", "DELETE /carts throws", "PUT /stock [B] throws");
    assertThat(traffic.read()).containsOnly("status", "body");
  }

  @Test
  void apache5() {
    Traffic traffic =
        traffic(
            "org.apache.hc.client5.http.impl.classic.* org.apache.hc.client5.http.impl.async.* org.apache.hc.client5.http.async.methods.*"
                + " org.apache.hc.client5.http.fluent.Request org.apache.hc.core5.http.io.support.* org.apache.hc.core5.http.io.entity.*",
            "CloseableHttpClient client, CloseableHttpAsyncClient async",
            """
        client.execute(ClassicRequestBuilder.post("https://shop.example/orders").addHeader("A", "1").build(),
            response -> EntityUtils.toString(response.getEntity()));
        async.execute(SimpleRequestBuilder.patch("https://shop.example/carts").build(), null).get().getCode();
        Request.get("https://shop.example/stock").execute().returnResponse().getFirstHeader("B");
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A]", "PATCH /carts", "GET /stock");
    assertThat(traffic.read()).containsOnly("body", "status", "header");
  }

  @Test
  void commonsHttpClient() {
    Traffic traffic =
        traffic(
            "org.apache.commons.httpclient.* org.apache.commons.httpclient.methods.*",
            "HttpClient client",
            """
        PostMethod post = new PostMethod("https://shop.example/orders");
        client.executeMethod(post);
        post.getResponseBodyAsString();
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders");
    assertThat(traffic.read()).containsOnly("status", "body");
  }

  @Test
  void restTemplate() {
    Traffic traffic =
        traffic(
            "java.net.URI org.springframework.http.* org.springframework.web.client.*",
            "RestTemplate rest, String id",
            """
        HttpHeaders headers = new HttpHeaders();
        headers.set("A", "1");
        rest.postForObject("/orders?ref={ref}", new HttpEntity<>("{}", headers), String.class, id);
        rest.exchange(RequestEntity.put("/carts").header("B", "2").body("{}"), String.class).getStatusCode();
        rest.exchange(new RequestEntity<>("{}", headers, HttpMethod.PATCH, URI.create("/stock")), String.class);
        rest.execute("/labels", HttpMethod.GET, null, response -> response.getHeaders().getContentType());
        """);

    assertThat(traffic.sent())
        .containsExactly(
            "POST /orders [A, ref] throws",
            "PUT /carts [B] throws",
            "PATCH /stock [A] throws",
            "GET /labels throws");
    assertThat(traffic.read()).containsOnly("body", "status", "content-type");
    HttpCall first = traffic.calls().get(0);
    assertThat(traffic.requests().statusError(first, 404).simpleName()).isEqualTo("NotFound");
    assertThat(traffic.requests().statusError(first, 413).simpleName())
        .isEqualTo("HttpClientErrorException");
    assertThat(traffic.requests().ioError(first).simpleName()).isEqualTo("ResourceAccessException");
  }

  @Test
  void restClient() {
    Traffic traffic =
        traffic(
            "org.springframework.web.client.RestClient",
            "RestClient rest",
            """
        rest.post().uri(builder -> builder.path("/orders").queryParam("q", 1).build())
            .headers(headers -> headers.set("A", "1")).body("{}").retrieve().body(String.class);
        rest.get().uri("/carts").exchange((request, response) -> response.getStatusCode());
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A, q] throws", "GET /carts");
    assertThat(traffic.read()).containsOnly("body", "status");
    assertThat(traffic.requests().statusError(traffic.calls().get(1), 500)).isNull();
  }

  @Test
  void webClient() {
    Traffic traffic =
        traffic(
            "org.springframework.web.reactive.function.client.WebClient",
            "WebClient web",
            """
        web.post().uri("/orders").header("A", "1").bodyValue("{}").retrieve().bodyToMono(String.class);
        web.get().uri("/carts").exchangeToMono(response -> response.headers().contentType());
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A] throws", "GET /carts");
    assertThat(traffic.read()).containsOnly("body", "content-type");
    assertThat(traffic.requests().statusError(traffic.calls().get(0), 429).name())
        .endsWith("WebClientResponseException.TooManyRequests");
  }

  @Test
  void jaxRsClient() {
    Traffic traffic =
        traffic(
            "javax.ws.rs.client.*",
            "Client client",
            """
        WebTarget shop = client.target("https://shop.example");
        shop.path("orders").queryParam("q", 1).request().header("A", "1").post(Entity.json("{}")).getStatus();
        shop.path("carts").request("image/png").get(byte[].class);
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A, q]", "GET /carts [Accept] throws");
    assertThat(traffic.read()).containsOnly("status", "body");
    assertThat(traffic.requests().statusError(traffic.calls().get(1), 404).name())
        .isEqualTo("javax.ws.rs.NotFoundException");
  }

  @Test
  void hutool() {
    Traffic traffic =
        traffic(
            "cn.hutool.http.*",
            "",
            """
        HttpRequest.of("https://shop.example/orders").setMethod(Method.POST).header(Header.ACCEPT, "*/*").execute().isOk();
        HttpUtil.get("https://shop.example/carts");
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [Accept]", "GET /carts");
    assertThat(traffic.read()).containsOnly("successful", "body");
  }

  @Test
  void unirest() {
    Traffic traffic =
        traffic(
            "kong.unirest.Unirest",
            "",
            """
        Unirest.post("https://shop.example/orders").header("A", "1").body("{}").asString().getBody();
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A]");
    assertThat(traffic.read()).containsOnly("body");
  }

  @Test
  void jodd() {
    Traffic traffic =
        traffic(
            "jodd.http.HttpRequest",
            "",
            """
        HttpRequest.post("https://shop.example/orders").form("a", "1").send().bodyText();
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [a]");
    assertThat(traffic.read()).containsOnly("body");
  }

  @Test
  void googleHttpClient() {
    Traffic traffic =
        traffic(
            "com.google.api.client.http.*",
            "HttpRequestFactory factory",
            """
        HttpRequest request = factory.buildPostRequest(new GenericUrl("https://shop.example/orders"), null);
        request.getHeaders().set("A", "1");
        request.execute().parseAsString();
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A] throws");
    assertThat(traffic.read()).containsOnly("body");
  }

  @Test
  void asyncHttpClient() {
    Traffic traffic =
        traffic(
            "org.asynchttpclient.*",
            "AsyncHttpClient client",
            """
        client.preparePost("https://shop.example/orders").addHeader("A", "1").execute().get().getStatusCode();
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A]");
    assertThat(traffic.read()).containsOnly("status");
  }

  @Test
  void jetty() {
    Traffic traffic =
        traffic(
            "org.eclipse.jetty.client.HttpClient",
            "HttpClient client",
            """
        client.newRequest("https://shop.example/orders").method("PUT").send().getContentAsString();
        """);

    assertThat(traffic.sent()).containsExactly("PUT /orders");
    assertThat(traffic.read()).containsOnly("body");
  }

  @Test
  void elasticsearch() {
    Traffic traffic =
        traffic(
            "org.elasticsearch.client.*",
            "RestClient client",
            """
        client.performRequest(new Request("POST", "/_bulk")).getStatusLine().getStatusCode();
        """);

    assertThat(traffic.sent()).containsExactly("POST /_bulk throws");
    assertThat(traffic.read()).containsOnly("status");
  }

  @Test
  void micronaut() {
    Traffic traffic =
        traffic(
            "io.micronaut.http.HttpRequest io.micronaut.http.client.HttpClient",
            "HttpClient client",
            """
        client.toBlocking().retrieve(HttpRequest.POST("/orders", "{}").header("A", "1"), String.class);
        """);

    assertThat(traffic.sent()).containsExactly("POST /orders [A] throws");
  }

  @Test
  void stripe() {
    Traffic traffic =
        traffic(
            "com.stripe.StripeClient com.stripe.model.Refund com.stripe.net.RequestOptions",
            "StripeClient stripe, java.util.Map<String, Object> fields",
            """
        Refund.create(fields, RequestOptions.builder().setIdempotencyKey("k").build());
        stripe.v1().charges().create(fields);
        Refund.retrieve("re_1");
        """);

    assertThat(traffic.sent())
        .containsExactly(
            "Refund.create() [Idempotency-Key] throws",
            "ApiService.create() throws",
            "Refund.retrieve() throws");
    assertThat(traffic.intents())
        .containsExactly(HttpCall.Intent.WRITE, HttpCall.Intent.WRITE, HttpCall.Intent.READ);
    assertThat(traffic.read()).isEmpty();
  }

  @Test
  void weChatPay() {
    Traffic traffic =
        traffic(
            "com.github.binarywang.wxpay.service.WxPayService com.wechat.pay.java.service.refund.RefundService",
            "WxPayService pay, RefundService refunds",
            """
        pay.closeOrder("o1");
        pay.queryOrder(null, "o1");
        refunds.create(null);
        """);

    assertThat(traffic.calls().get(0).field("outTradeNo")).hasSize(1);
    assertThat(traffic.intents())
        .containsExactly(HttpCall.Intent.WRITE, HttpCall.Intent.READ, HttpCall.Intent.WRITE);
  }

  @Test
  void alipayNamesTheOperationByTheRequestsClass() {
    Traffic traffic =
        traffic(
            "com.alipay.api.AlipayClient com.alipay.api.request.AlipayTradeRefundRequest com.alipay.api.request.AlipayTradeFastpayRefundQueryRequest",
            "AlipayClient alipay",
            """
        alipay.execute(new AlipayTradeRefundRequest());
        alipay.execute(new AlipayTradeFastpayRefundQueryRequest());
        """);

    assertThat(traffic.intents()).containsExactly(HttpCall.Intent.WRITE, HttpCall.Intent.READ);
  }
}

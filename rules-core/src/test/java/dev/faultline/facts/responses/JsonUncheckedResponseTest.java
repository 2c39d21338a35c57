package dev.faultline.facts.responses;

import static dev.faultline.facts.responses.Snippets.HUTOOL;
import static dev.faultline.facts.responses.Snippets.JDK;
import static dev.faultline.facts.responses.Snippets.OKHTTP;
import static dev.faultline.facts.responses.Snippets.SPRING;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JsonUncheckedResponseTest {
  private Snippets code;

  @BeforeEach
  void open(@TempDir Path folder) {
    code = new Snippets(folder, "json-unchecked-response");
  }

  @Test
  void everyJsonLibrarysParseIsRecognised() {
    code.verify(
        HUTOOL,
        """
        tools.jackson.databind.json.JsonMapper jackson3;
        jakarta.json.bind.Jsonb jsonb;
        void parse(String url) throws IOException {
          json.readValue(HttpUtil.get(url), Map.class); // finding: json-unchecked-response
          jackson3.readTree(HttpUtil.get(url)); // finding: json-unchecked-response
          new com.google.gson.Gson().fromJson(HttpUtil.get(url), Map.class); // finding: json-unchecked-response
          com.alibaba.fastjson.JSONObject.parseObject(HttpUtil.get(url)); // finding: json-unchecked-response
          com.alibaba.fastjson2.JSON.parseArray(HttpUtil.get(url)); // finding: json-unchecked-response
          new org.json.JSONObject(new org.json.JSONTokener(HttpUtil.get(url))); // finding: json-unchecked-response
          cn.hutool.json.JSONUtil.parseObj(HttpUtil.get(url)); // finding: json-unchecked-response
          net.sf.json.JSONObject.fromObject(HttpUtil.get(url)); // finding: json-unchecked-response
          jakarta.json.Json.createReader(new StringReader(HttpUtil.get(url))).readObject(); // finding: json-unchecked-response
          jsonb.fromJson(HttpUtil.get(url), Map.class); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void aMapperForAnotherFormatIsNoJsonParse() {
    code.verify(
        HUTOOL,
        """
        final ObjectMapper xml = new com.fasterxml.jackson.dataformat.xml.XmlMapper();
        JsonNode feed(String url) throws IOException {
          return xml.readTree(HttpUtil.get(url));
        }
        """);
  }

  @Test
  void theBodyIsFollowedThroughBuffersAndFutures() {
    code.verify(
        JDK,
        """
        JsonNode lines(HttpRequest request) throws Exception {
          InputStream in = http.send(request, HttpResponse.BodyHandlers.ofInputStream()).body();
          BufferedReader reader = new BufferedReader(new InputStreamReader(in));
          StringBuilder text = new StringBuilder();
          String line;
          while ((line = reader.readLine()) != null) {
            text.append(line);
          }
          return json.readTree(text.toString()); // finding: json-unchecked-response
        }
        Object later(HttpRequest request) {
          return http.sendAsync(request, HttpResponse.BodyHandlers.ofString())
              .thenApply(HttpResponse::body)
              .thenApply(text -> new org.json.JSONObject(text)); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void decodingByTheClientCountsWhereItDoesNotThrow() {
    code.verify(
        SPRING,
        """
        Object thrown() { return web.get().uri("/a").retrieve().bodyToMono(JsonNode.class); }
        JsonNode thrownToo() throws IOException { return json.readTree(http.getForObject("/b", String.class)); }
        Object blind() {
          return web.get().uri("/c").exchangeToMono(answer -> answer.bodyToMono(JsonNode.class)); // finding: json-unchecked-response
        }
        Object tested() {
          return web.get().uri("/d").exchangeToMono(answer ->
              answer.statusCode().is2xxSuccessful() ? answer.bodyToMono(JsonNode.class) : answer.createError());
        }
        """);
  }

  @Test
  void anErrorHandlerThatDoesNothingLetsErrorPagesThrough() {
    code.verify(
        SPRING,
        """
        JsonNode lenient() throws IOException {
          RestTemplate quiet = new RestTemplate();
          quiet.setErrorHandler(new DefaultResponseErrorHandler() {
            public boolean hasError(org.springframework.http.client.ClientHttpResponse response) { return false; }
          });
          return json.readTree(quiet.getForObject("/a", String.class)); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void aLoggedOrLaterStatusIsNoCheck() {
    code.verify(
        OKHTTP,
        """
        JsonNode logged() throws IOException {
          Response answer = get("/a");
          if (!answer.isSuccessful()) {
            log.warn("status {}", answer.code());
          }
          return json.readTree(answer.body().string()); // finding: json-unchecked-response
        }
        JsonNode late() throws IOException {
          Response answer = get("/b");
          JsonNode tree = json.readTree(answer.body().string()); // finding: json-unchecked-response
          if (answer.code() != 200) {
            throw new IOException("failed");
          }
          return tree;
        }
        """);
  }

  @Test
  void aCheckInAHelperOrOnAWrapperCounts() {
    code.verify(
        OKHTTP,
        """
        record Reply(int status, String text) {
          boolean isFine() { return status == 200; }
        }
        Reply wrapped(String url) throws IOException {
          Response answer = get(url);
          return new Reply(answer.code(), answer.body().string());
        }
        JsonNode tested() throws IOException {
          Reply reply = wrapped("/a");
          return reply.isFine() ? json.readTree(reply.text()) : null;
        }
        JsonNode untested() throws IOException {
          return json.readTree(wrapped("/b").text()); // finding: json-unchecked-response GET /b
        }
        String textOrNull(String url) throws IOException {
          Response answer = get(url);
          String text = null;
          switch (answer.code()) {
            case 200: text = answer.body().string(); break;
            default: log.warn("failed");
          }
          return text;
        }
        JsonNode viaHelper() throws IOException {
          return json.readTree(textOrNull("/c"));
        }
        JsonNode asserted() throws IOException {
          Response answer = get("/d");
          org.springframework.util.Assert.state(answer.isSuccessful(), "failed");
          return json.readTree(answer.body().string());
        }
        """);
  }

  @Test
  void anInterceptorCountsOnlyIfItRejectsErrors() {
    code.verify(
        OKHTTP,
        """
        final OkHttpClient strict = new OkHttpClient.Builder().addInterceptor(chain -> {
          Response answer = chain.proceed(chain.request());
          if (answer.isSuccessful()) {
            return answer;
          }
          throw new IOException("failed");
        }).build();
        final OkHttpClient plain = new OkHttpClient.Builder().addInterceptor(chain -> chain.proceed(chain.request())).build();
        void call(Request request) throws IOException {
          json.readTree(strict.newCall(request).execute().body().string());
          json.readTree(plain.newCall(request).execute().body().string()); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void aCaughtParseErrorMustKeepTheStatus() {
    code.verify(
        OKHTTP,
        """
        JsonNode kept() throws IOException {
          Response answer = get("/a");
          try {
            return json.readTree(answer.body().string());
          } catch (com.fasterxml.jackson.core.JsonProcessingException broken) {
            throw new IOException("status " + answer.code(), broken);
          }
        }
        JsonNode lost() throws IOException {
          Response answer = get("/b");
          try {
            return json.readTree(answer.body().string()); // finding: json-unchecked-response
          } catch (com.fasterxml.jackson.core.JsonProcessingException broken) {
            throw new IOException("unreadable", broken);
          }
        }
        """);
  }

  @Test
  void aSharedParserIsReportedOnceAndAJsonUtilityWhereItIsCalled() {
    code.verify(
        OKHTTP,
        """
        JsonNode read(Response answer) throws IOException {
          return json.readTree(answer.body().string()); // finding: json-unchecked-response
        }
        void use() throws IOException {
          read(get("/a"));
          read(get("/b"));
          Jsons.tree(get("/c").body().string()); // finding: json-unchecked-response GET /c
        }
        """,
        """
        class Jsons {
          static Object tree(String text) { return com.alibaba.fastjson2.JSON.parse(text); }
        }
        """);
  }

  @Test
  void aResponseThatAJarHasSeenIsUndecided() {
    code.verify(
        OKHTTP,
        """
        JsonNode call() throws IOException {
          Response answer = get("/a");
          com.acme.platform.Answers.verify(answer);
          return json.readTree(answer.body().string()); // undecided: json-unchecked-response Answers#verify has no source
        }
        """);
  }

  @Test
  void retrofitDecodesOnlyASuccess() {
    code.verify(
        HUTOOL,
        """
        interface Api {
          @retrofit2.http.GET("items") retrofit2.Call<Map<String, Object>> items();
        }
        Object items(Api api) throws IOException { return api.items().execute().body(); }
        """);
  }

  @Test
  void aTrialParseWhoseCatchReturnsTheBodyIsLeftAlone() {
    code.verify(
        OKHTTP,
        """
        Object fetch() throws IOException {
          byte[] body = get("/item").body().bytes();
          try {
            return json.readTree(body);
          } catch (IOException notJson) {
            return new ByteArrayInputStream(body);
          }
        }
        void use() throws IOException { fetch(); }
        """);
  }

  @Test
  void moshiAndJsonSimpleParseToo() {
    code.verify(
        OKHTTP,
        """
        void read(com.squareup.moshi.Moshi moshi) throws Exception {
          moshi.adapter(Map.class).fromJson(get("/a").body().source()); // finding: json-unchecked-response
          new org.json.simple.parser.JSONParser().parse(get("/b").body().string()); // finding: json-unchecked-response
          org.json.simple.JSONValue.parse(get("/c").body().charStream()); // finding: json-unchecked-response
          var reader = com.squareup.moshi.JsonReader.of(get("/d").body().source());
          moshi.newBuilder().build().adapter(Map.class).fromJson(reader); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void aBodyIsFollowedCharacterByCharacter() {
    code.verify(
        OKHTTP,
        """
        JsonNode read() throws IOException {
          Reader in = get("/a").body().charStream();
          StringBuilder text = new StringBuilder();
          int next;
          while ((next = in.read()) >= 0) {
            text.append((char) next);
          }
          return json.readTree(text.toString()); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void aCopyOfAClientKeepsItsInterceptors() {
    code.verify(
        OKHTTP,
        """
        OkHttpClient strict = new OkHttpClient.Builder().addInterceptor(chain -> {
          Response answer = chain.proceed(chain.request());
          if (!answer.isSuccessful()) {
            throw new IOException("HTTP " + answer.code());
          }
          return answer;
        }).build();
        OkHttpClient lax = new OkHttpClient();
        void read(Request request) throws IOException {
          json.readTree(strict.newBuilder().build().newCall(request).execute().body().string());
          json.readTree(lax.newBuilder().build().newCall(request).execute().body().string()); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void aResponseInTheTextOfAnExceptionKeepsTheStatus() {
    code.verify(
        OKHTTP,
        """
        JsonNode whole() throws IOException {
          Response answer = get("/a");
          try {
            return json.readTree(answer.body().string());
          } catch (IOException e) {
            throw new IOException("Unreadable: " + answer, e);
          }
        }
        JsonNode entityOnly() throws IOException {
          Response answer = get("/b");
          try {
            return json.readTree(answer.body().string()); // finding: json-unchecked-response
          } catch (IOException e) {
            throw new IOException("Unreadable: " + answer.body(), e);
          }
        }
        """);
  }

  @Test
  void aStatusHandlerThatOnlyLogsLetsAnErrorPageThrough() {
    code.verify(
        SPRING,
        """
        RestClient quiet = RestClient.builder().defaultStatusHandler(HttpStatusCode::isError, (request, answer) -> {}).build();
        void swallowed() {
          rest.get().uri("/a").retrieve().onStatus(HttpStatusCode::isError, (request, answer) -> log.warn("{}", answer.getStatusCode())).body(Map.class); // finding: json-unchecked-response
          web.get().uri("/b").retrieve().onStatus(HttpStatusCode::is5xxServerError, answer -> reactor.core.publisher.Mono.empty()).bodyToMono(Map.class); // finding: json-unchecked-response
          quiet.get().uri("/c").retrieve().body(Map.class); // finding: json-unchecked-response
        }
        void stillThrown() {
          rest.get().uri("/d").retrieve().onStatus(status -> status.value() == 404, (request, answer) -> {}).body(Map.class);
          quiet.get().uri("/e").retrieve().onStatus(HttpStatusCode::isError, (request, answer) -> { throw new IOException(); }).body(Map.class);
          web.get().uri("/f").retrieve().onStatus(HttpStatusCode::isError, answer -> answer.bodyToMono(String.class).map(IOException::new)).bodyToMono(Map.class);
        }
        """);
  }

  @Test
  void aBodyHandlerOfOnesOwnParsesEveryAnswerUnlessItTestsTheStatus() {
    code.verify(
        JDK,
        """
        com.google.gson.Gson gson;
        Object eager(HttpRequest request) throws Exception {
          return http.send(request, info -> HttpResponse.BodySubscribers.mapping(
              HttpResponse.BodySubscribers.ofString(null),
              text -> gson.fromJson(text, Map.class))).body(); // finding: json-unchecked-response
        }
        Object tested(HttpRequest request) throws Exception {
          return http.send(request, info -> info.statusCode() == 200
              ? HttpResponse.BodySubscribers.mapping(HttpResponse.BodySubscribers.ofString(null), text -> gson.fromJson(text, Map.class))
              : HttpResponse.BodySubscribers.replacing(null)).body();
        }
        Object testedInside(HttpRequest request) throws Exception {
          return http.send(request, info -> HttpResponse.BodySubscribers.mapping(HttpResponse.BodySubscribers.ofString(null), text -> {
            if (info.statusCode() != 200) {
              throw new IllegalStateException(text);
            }
            return gson.fromJson(text, Map.class);
          })).body();
        }
        Object putOff(HttpRequest request) throws Exception {
          HttpResponse<java.util.function.Supplier<Map>> answer = http.send(request,
              info -> HttpResponse.BodySubscribers.mapping(HttpResponse.BodySubscribers.ofString(null), text -> () -> gson.fromJson(text, Map.class)));
          return answer.statusCode() == 200 ? answer.body().get() : null;
        }
        """);
  }

  @Test
  void aFluentHelperThatThrowsIsACheck() {
    code.verify(
        OKHTTP,
        """
        record Raw(int status, String text) {
          Raw orThrow() {
            if (status >= 300) {
              throw new IllegalStateException();
            }
            return this;
          }
        }
        Raw raw() throws IOException {
          Response answer = get("/a");
          return new Raw(answer.code(), answer.body().string());
        }
        JsonNode checked() throws IOException {
          return json.readTree(raw().orThrow().text());
        }
        JsonNode unchecked() throws IOException {
          return json.readTree(raw().text()); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void aResponseIsFollowedIntoTheFutureThatACallbackCompletes() {
    code.verify(
        OKHTTP,
        """
        JsonNode unchecked(Call call) throws Exception {
          var text = new java.util.concurrent.CompletableFuture<String>();
          call.enqueue(new Callback() {
            public void onFailure(Call failed, IOException e) {}
            public void onResponse(Call done, Response answer) throws IOException {
              text.complete(answer.body().string());
            }
          });
          return json.readTree(text.get()); // finding: json-unchecked-response
        }
        JsonNode checked(Call call) throws Exception {
          var text = new java.util.concurrent.CompletableFuture<String>();
          call.enqueue(new Callback() {
            public void onFailure(Call failed, IOException e) {}
            public void onResponse(Call done, Response answer) throws IOException {
              if (answer.isSuccessful()) {
                text.complete(answer.body().string());
              } else {
                text.completeExceptionally(new IOException());
              }
            }
          });
          return json.readTree(text.get());
        }
        JsonNode checkedBeside(Call call) throws Exception {
          var text = new java.util.concurrent.CompletableFuture<String>();
          call.enqueue(new Callback() {
            public void onFailure(Call failed, IOException e) {}
            public void onResponse(Call done, Response answer) throws IOException {
              if (!answer.isSuccessful()) {
                text.completeExceptionally(new IOException());
                return;
              }
              text.complete(answer.body().string());
            }
          });
          return json.readTree(text.get());
        }
        """);
  }

  @Test
  void streamingParsersAndAdaptersParseToo() {
    code.verify(
        OKHTTP,
        """
        void read(com.google.gson.Gson gson) throws IOException {
          json.getFactory().createParser(get("/a").body().byteStream()).readValueAs(Map.class); // finding: json-unchecked-response
          gson.getAdapter(Map.class).read(gson.newJsonReader(get("/b").body().charStream())); // finding: json-unchecked-response
        }
        """);
  }

  @Test
  void springsOwnSilentHandlerLetsErrorPagesThrough() {
    code.verify(
        Snippets.SPRING,
        """
        JsonNode rates() throws IOException {
          RestTemplate quiet = new RestTemplate();
          quiet.setErrorHandler(new NoOpResponseErrorHandler());
          return json.readTree(quiet.getForObject("https://fx.example/rates", String.class)); // finding: json-unchecked-response
        }
        """);
  }
}

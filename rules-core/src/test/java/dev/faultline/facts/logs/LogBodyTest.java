package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogBodyTest {
  @TempDir Path root;

  @Test
  void judgesEachAdviceByItsOwnPointcut() {
    verify(
        """
        @Before("execution(* shop.controller..*(..))")
        void entering(JoinPoint call) {
          log.info(Arrays.toString(call.getArgs())); // finding: log-body
        }
        @Before("execution(* shop.storage..*(..))")
        void storing(JoinPoint call) {
          log.info(Arrays.toString(call.getArgs())); // undecided: log-body
        }
        """,
        "org.aspectj.lang.JoinPoint",
        "org.aspectj.lang.annotation.Before");
  }

  @Test
  void reportsABodyThatIsPouredIntoTheConsole() {
    verify(
        """
        void run(java.net.HttpURLConnection link, java.io.OutputStream file) throws Exception {
          link.getInputStream().transferTo(System.out); // finding: log-body
          link.getErrorStream().transferTo(file);
        }
        """);
  }

  @Test
  void leavesAnErrorHandlerAndAnEntityWithoutABodyAlone() {
    verify(
        """
        void run(WebClient web, RestClient rest) {
          web.get().uri("/stock").retrieve().bodyToMono(String.class).subscribe(
              text -> log.info(text), // finding: log-body
              failure -> log.warn("failed: {}", failure));
          log.info("{}", web.get().uri("/ping").retrieve().toBodilessEntity().block());
          log.info("{}", rest.get().uri("/ping").retrieve().toBodilessEntity());
        }
        """,
        "org.springframework.web.reactive.function.client.WebClient",
        "org.springframework.web.client.RestClient");
  }

  @Test
  void reportsAResponseBodyInAnyForm() {
    verify(
        """
        void run(HttpResponse<String> response, ObjectMapper json) throws Exception {
          String text = response.body();
          log.info(text); // finding: log-body a response body
          log.info("{}", text.substring(0, Math.min(200, text.length()))); // finding: log-body
          log.info("{}", Arrays.toString(text.getBytes())); // finding: log-body
          JsonNode document = json.readTree(text);
          log.info("{}", document); // finding: log-body
        }
        """,
        "com.fasterxml.jackson.databind.*",
        "java.net.http.HttpResponse");
  }

  @Test
  void reportsABodyThatAMethodReferenceHandsToALaterStage() {
    verify(
        """
        void run(CompletableFuture<HttpResponse<String>> response) {
          response.thenApply(HttpResponse::body).thenAccept(text -> log.info(text)); // finding: log-body
        }
        """,
        "java.util.concurrent.CompletableFuture",
        "java.net.http.HttpResponse");
  }

  @Test
  void leavesAloneFactsAboutABodyAndSingleFields() {
    verify(
        """
        void run(Response response, ObjectMapper json) throws Exception {
          log.info("{} {} {}", response, response.code(), response.body());
          log.info("{} {}", response.header("Content-Type"), response.body().byteStream());
          String text = response.body().string();
          log.info("{} {}", text.length(), json.readTree(text).path("status").asText());
          log.info("{}", text.substring(text.indexOf("<code>"), text.indexOf("</code>")));
        }
        """,
        "com.fasterxml.jackson.databind.*",
        "okhttp3.Response");
  }

  @Test
  void reportsWhatIsSentAsABody() {
    verify(
        """
        record Order(String item, String address) {}
        void place(ObjectMapper json, String item, String address) throws Exception {
          Order order = new Order(item, address);
          log.info("{}", order); // finding: log-body a request body
          log.info("{}", item);
          post(json.writeValueAsString(order));
        }
        void post(String text) {
          log.debug("Sending {}", text); // finding: log-body a request body
          new RestTemplate().put("https://example.com/orders", text);
        }
        """,
        "com.fasterxml.jackson.databind.ObjectMapper",
        "org.springframework.web.client.RestTemplate");
  }

  @Test
  void reportsARequestObjectOnlyIfItPrintsItsFields() {
    verify(
        """
        @Data static class Printed { String name; String street; }
        @Getter static class Silent { String name; String street; }
        static class Brief {
          String id; String name; String street;
          @Override public String toString() { return "Brief " + id; }
        }
        @PostMapping void add(@RequestBody Printed printed, @RequestBody Silent silent, @RequestBody Brief brief) {
          log.info("{}", printed); // finding: log-body a request body
          log.info("{} {} {}", printed.getName(), silent, brief);
          log.info(com.alibaba.fastjson.JSON.toJSONString(silent)); // finding: log-body
        }
        """,
        "org.springframework.web.bind.annotation.*");
  }

  @Test
  void readsServletRequests() {
    verify(
        """
        void run(HttpServletRequest request) throws Exception {
          log.info(request.getReader().lines().collect(Collectors.joining())); // finding: log-body a request body
          log.info("{}", request.getParameter("page"));
          Map<String, String> all = new TreeMap<>();
          for (Enumeration<String> names = request.getParameterNames(); names.hasMoreElements(); ) {
            String name = names.nextElement();
            all.put(name, request.getParameter(name));
          }
          all.remove("sign");
          log.info("{}", all); // finding: log-body every parameter
        }
        """,
        "javax.servlet.http.HttpServletRequest",
        "java.util.stream.Collectors");
  }

  @Test
  void readsJaxRsAndWebFluxRequests() {
    verify(
        """
        @POST public void receive(@HeaderParam("X-Kind") String kind, String event) {
          log.info("{}", kind);
          log.info("{}", event); // finding: log-body a request body
        }
        void handle(ServerRequest request) {
          request.bodyToMono(String.class).subscribe(text -> log.info(text)); // finding: log-body
        }
        """,
        "jakarta.ws.rs.*",
        "org.springframework.web.reactive.function.server.ServerRequest");
  }

  @Test
  void reportsTheArgumentsOfControllersOnly() {
    verify(
        """
        static class WebAspect {
          @Before("within(com.acme..*Controller)") void enter(JoinPoint call) {
            log.info("{}", Arrays.toString(call.getArgs())); // finding: log-body every argument
          }
        }
        static class JobAspect {
          @Before("within(com.acme.jobs..*)") void enter(JoinPoint call) {
            log.info("{}", Arrays.toString(call.getArgs())); // undecided: log-body
          }
        }
        """,
        "org.aspectj.lang.JoinPoint",
        "org.aspectj.lang.annotation.Before");
  }

  @Test
  void leavesAloneARedactedCopy() {
    verify(
        """
        @PostMapping void text(@RequestBody String body) {
          log.info(body.replaceAll("(?<=pin=)[0-9]+", "***"));
        }
        @PostMapping void form(@RequestParam Map<String, String> form) {
          log.info("{}", form); // finding: log-body every parameter
          Map<String, String> copy = new HashMap<>(form);
          copy.remove("cardNumber");
          log.info("{}", copy);
        }
        """,
        "org.springframework.web.bind.annotation.*");
  }

  @Test
  void leavesAloneStoringACallbackAndALibrarysException() {
    verify(
        """
        @PostMapping void receive(@RequestBody String body, org.springframework.jdbc.core.JdbcTemplate logTable) {
          logTable.update("insert into callback_log values (?)", body);
          try {
            new RestTemplate().put("https://example.com/copy", body);
          } catch (HttpStatusCodeException e) {
            log.warn("{}", e.getMessage(), e);
            log.warn("{}", e.getResponseBodyAsString()); // finding: log-body
          }
        }
        """,
        "org.springframework.web.bind.annotation.*",
        "org.springframework.web.client.*");
  }

  @Test
  void followsABodyIntoTheProjectsOwnException() {
    verify(
        """
        void check(HttpResponse<String> response) {
          throw new IllegalStateException("Unexpected: " + response.body());
        }
        void run(HttpResponse<String> response) {
          try {
            check(response);
          } catch (RuntimeException e) {
            log.error("failed", e); // finding: log-body a response body
          }
        }
        """,
        "java.net.http.HttpResponse");
  }

  @Test
  void knowsWhichResponsesPrintTheirBody() {
    verify(
        """
        void run(RestTemplate rest) {
          log.info("{}", rest.getForEntity("https://example.com", String.class)); // finding: log-body
          log.info("{}", rest.getForEntity("https://example.com", Void.class));
          log.info("{}", HttpRequest.get("https://example.com").execute()); // finding: log-body
        }
        """,
        "org.springframework.web.client.RestTemplate",
        "cn.hutool.http.HttpRequest");
  }

  @Test
  void reportsTheBodyThatAnInterceptorSees() {
    verify(
        """
        static class Spy implements ClientHttpRequestInterceptor {
          public ClientHttpResponse intercept(HttpRequest request, byte[] sent, ClientHttpRequestExecution next) throws Exception {
            log.debug(new String(sent)); // finding: log-body a request body
            return next.execute(request, sent);
          }
        }
        """,
        "org.springframework.http.HttpRequest",
        "org.springframework.http.client.*");
  }

  @Test
  void followsABodyThroughTheFieldOfAnObjectThatIsPassedOn() {
    verify(
        """
        record Reply(int status, String text) {}
        void fetch(HttpResponse<String> response) {
          handle(new Reply(response.statusCode(), response.body()));
        }
        boolean handle(Reply reply) {
          log.info("{}", reply.text()); // finding: log-body
          return reply.status() == 200;
        }
        """,
        "java.net.http.HttpResponse");
  }

  @Test
  void leavesAloneObjectsThatAreNotTheWholeBody() {
    verify(
        """
        record UserId(String id) {}
        record Item(String sku, String note) {}
        @PostMapping void add(@RequestBody UserId user, @RequestBody List<Item> items, String word) {
          log.info("{}", user);
          for (Item item : items) {
            log.info("{}", item);
          }
          log.info("{}", new ResponseEntity<>(word, HttpStatus.OK));
        }
        """,
        "org.springframework.web.bind.annotation.*",
        "org.springframework.http.*");
  }

  @Test
  void leavesAloneAnAnswerThatIsOnlyAStatus() {
    verify(
        """
        void run(RestTemplate rest) {
          String orderStatus = rest.getForObject("/status", String.class);
          log.info("{}", orderStatus);
          String order = rest.getForObject("/order", String.class);
          log.info("{}", order); // finding: log-body
        }
        """,
        "org.springframework.web.client.RestTemplate");
  }

  @Test
  void leavesAloneASocketsMessageThatIsNamedLikeABody() {
    verify(
        """
        @Data static class Response { String body; }
        static class PriceWebSocket {
          void onMessage(String requestBody, Response response) {
            log.info("{} {}", requestBody, response.getBody());
          }
          void onHandshake(String responseBody) {
            log.info("{}", responseBody); // finding: log-body
          }
          void onRefusal(HttpResponse<String> response) {
            log.info("{}", response.body()); // finding: log-body
          }
        }
        """,
        "java.net.http.HttpResponse");
  }

  @Test
  void reportsTheBodyThatSpringPassesToALambda() {
    verify(
        """
        void install(RestTemplate rest) {
          rest.getInterceptors().add((request, bytes, next) -> {
            log.info(new String(bytes)); // finding: log-body a request body
            log.info("{} bytes", bytes.length);
            return next.execute(request, bytes);
          });
        }
        ClientHttpRequestInterceptor interceptor() {
          return (request, bytes, next) -> {
            log.info(new String(bytes)); // finding: log-body a request body
            log.info("{}", request.getMethod());
            return next.execute(request, bytes);
          };
        }
        """,
        "org.springframework.http.client.ClientHttpRequestInterceptor",
        "org.springframework.web.client.RestTemplate");
  }

  @Test
  void reportsAnApacheEntityThatIsWrittenToTheConsole() {
    verify(
        """
        void four(org.apache.http.HttpResponse response, java.io.OutputStream file) throws Exception {
          response.getEntity().writeTo(System.out); // finding: log-body a response body
          response.getEntity().writeTo(file);
          log.info("{} {}", response.getEntity(), response.getEntity().getContentType());
        }
        void five(org.apache.hc.core5.http.ClassicHttpResponse response) throws Exception {
          var entity = response.getEntity();
          entity.writeTo(System.err); // finding: log-body a response body
          log.info("Got " + entity + String.valueOf(entity) + entity.toString());
        }
        """);
  }

  @Test
  void objectsThatWereBoundFromABodyAndCachedAreNoBody() {
    verify(
        """
        @Data static class Server { String host; int port; }
        final Map<String, Server> cache = new HashMap<>();
        void refresh(RestTemplate rest, String zone) {
          Server server = rest.getForObject("https://registry.example/servers", Server.class);
          log.info("{}", server); // finding: log-body
          cache.put(zone, server);
        }
        void show(String zone) { log.info("{}", cache.get(zone)); }
        """,
        "org.springframework.web.client.RestTemplate");
  }

  @Test
  void anObjectDoesNotReachAnImplementationForAnotherClass() {
    verify(
        """
        @Data static class Coupon { String holder; }
        @Data static class Sale { String buyer; }
        abstract static class Service<T> {
          void save(T item) { check(item); }
          abstract int check(T item);
        }
        static class Sales extends Service<Sale> { int check(Sale sale) { log.info("{}", sale); return 0; } }
        static class Coupons extends Service<Coupon> {
          int check(Coupon coupon) { log.info("{}", coupon); return 0; } // finding: log-body
        }
        void add(Service<Coupon> service, @RequestBody Coupon coupon) { service.save(coupon); }
        """,
        "org.springframework.web.bind.annotation.RequestBody");
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-body");
  }
}

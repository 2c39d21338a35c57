package dev.faultline.idioms;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Values that travel through shared state, inner classes, copies and composed functions. */
class CarrierIdiomsTest {
  private static final String IMPORTS =
      """
      import com.google.gson.JsonParser; import jakarta.servlet.http.HttpServletRequest; import java.net.http.*;
      import java.util.*; import java.util.concurrent.*;
      import java.util.function.*;
      import java.util.stream.*;
      import org.springframework.http.*; import org.springframework.web.client.RestTemplate;
      """;

  private static final String TYPES =
      """
      class Context {
        static final Context ONE = new Context();
        private static final Map<String, String> ALL = new HashMap<>();
        private String content;
        static Context get() { return ONE; }
        static void put(String key, String value) { ALL.put(key, value); }
        static String at(String key) { return ALL.get(key); }
        void setContent(String content) { this.content = content; }
        String getContent() { return content; }
      }
      class Outer {
        private final String content;
        Outer(String content) { this.content = content; }
        String read() { return new Inner().get(); }
        class Inner { String get() { return content; } }
      }
      @lombok.Data class Form { String text; }
      @lombok.Data class Copy { String text; }
      record Box(String name, String content) {
        static String pick(boolean first, String one, String other) { return first ? one : other; }
      }
      """;

  @TempDir Path folder;

  /** Each gives {@code item} the value of {@code given}, and not that of {@code beside}. */
  static Stream<String> carriers() {
    return Stream.of(
        "Context.get().setContent(given); String item = Context.get().getContent();",
        "Context.put(\"a\", given); Context.put(\"b\", beside); String item = Context.at(\"a\");",
        "new Outer(beside).read(); String item = new Outer(given).read();",
        "String item = new HashMap<String, String>() {{ put(\"a\", given); put(\"b\", beside); }}.get(\"a\");",
        "Form form = new Form(); form.setText(given); Copy copy = new Copy(); org.springframework.beans.BeanUtils.copyProperties(form, copy); String item = copy.getText();",
        "Function<Box, String> content = Box::content; Function<String, Box> box = text -> new Box(beside, text); String item = box.andThen(content).apply(given);",
        "String item = Stream.of(new Box(beside, given)).collect(Collectors.toMap(Box::name, Box::content)).get(\"a\");",
        "String item = Box.pick(true, given, beside);",
        "String item = Stream.of(new Box(beside, given)).collect(Collectors.groupingBy(box -> 1)).get(1).get(0).content();",
        "String item = Stream.of(new Box(beside, given)).collect(Collectors.groupingBy(Box::name, Collectors.mapping(Box::content, Collectors.toList()))).get(\"a\").get(0);",
        "Map<String, String> copy = new HashMap<>(); for (var each : Map.of(\"a\", given, \"b\", beside).entrySet()) copy.put(each.getKey(), each.getValue()); String item = copy.get(\"a\");",
        "List<String> all = new ArrayList<>(); Collections.addAll(all, given); String item = all.get(0);",
        "String item = Map.entry(given, beside).getKey();",
        "String item = Map.of(given, beside).keySet().iterator().next();",
        "String item = org.apache.commons.lang3.tuple.Triple.of(beside, given, beside).getMiddle();",
        "String item = CompletableFuture.completedFuture(beside).thenCombine(CompletableFuture.supplyAsync(() -> given), (first, second) -> second).join();",
        "String item = Stream.<String>builder().add(given).build().findFirst().get();",
        "String item = com.google.common.collect.Iterables.getOnlyElement(List.of(given));");
  }

  @ParameterizedTest
  @MethodSource("carriers")
  void aSecretIsCarriedToTheLog(String carrier) {
    new Project(folder)
        .java(
            IMPORTS
                + """
        class Shop {
          void greet(HttpServletRequest request) {
            String given = request.getHeader("Authorization"), beside = request.getHeader("Accept-Language");
            %s
            System.out.println(item); // finding: log-secret
          }
        }
        """
                    .formatted(carrier)
                + TYPES)
        .verify("log-secret");
  }

  @ParameterizedTest
  @MethodSource("carriers")
  void aSecretBesideTheValueStaysBehind(String carrier) {
    new Project(folder)
        .java(
            IMPORTS
                + """
        class Shop {
          void greet(HttpServletRequest request) {
            String given = request.getHeader("Accept-Language"), beside = request.getHeader("Authorization");
            %s
            System.out.println(item);
          }
        }
        """
                    .formatted(carrier)
                + TYPES)
        .verify("log-secret");
  }

  @Test
  void aKeyInAMapBesideAFreshValueIsFixed() {
    new Project(folder)
        .java(
            IMPORTS
                + """
        class Shop {
          void order(RestTemplate rest, String key) {
            for (int i = 0; i < 3; i++) {
              Map<String, String> ids = Map.of("key", key, "trace", UUID.randomUUID().toString());
              HttpHeaders headers = new HttpHeaders();
              headers.set("Idempotency-Key", ids.get("key"));
              try { rest.postForObject("https://shop.example/orders", new HttpEntity<>("", headers), String.class); return; } catch (RuntimeException e) {}
            }
          }
        }
        """)
        .verify("retry-fresh-key");
  }

  @Test
  void aResponseIsFollowedIntoATaskAndThroughAThreadLocal() {
    new Project(folder)
        .java(
            IMPORTS
                + """
        record Job(HttpResponse<String> answer) implements Runnable {
          public void run() { JsonParser.parseString(answer.body()); } // finding: json-unchecked-response
        }
        class Shop {
          static final ThreadLocal<HttpResponse<String>> LAST = new ThreadLocal<>();
          static void keep(HttpResponse<String> answer) { LAST.set(answer); }
          static HttpResponse<String> last() { return LAST.get(); }
          void prices(HttpClient client, HttpRequest request) throws Exception {
            keep(client.send(request, HttpResponse.BodyHandlers.ofString()));
            new Thread(new Job(last())).start();
          }
        }
        """)
        .verify("json-unchecked-response");
  }

  @Test
  void theBodyOfAnEnumsConstantIsCalledThroughValues() {
    new Project(folder)
        .java(
            IMPORTS
                + """
        enum Channel {
          CONSOLE {
            void show(String text) { System.out.println(text); } // finding: log-secret
          };
          abstract void show(String text);
        }
        class Shop {
          void greet(HttpServletRequest request) {
            for (Channel channel : Channel.values()) channel.show(request.getHeader("Authorization"));
          }
        }
        """)
        .verify("log-secret");
  }

  @Test
  void aStatusIsKnownAgainAfterARecordPattern() {
    new Project(folder)
        .java(
            IMPORTS
                + """
        record Answer(int status, String body) {}
        class Shop {
          String prices(HttpClient client) throws Exception {
            HttpRequest request = HttpRequest.newBuilder(java.net.URI.create("https://shop.example/prices")).build();
            for (int i = 0; i < 3; i++) { // finding: retry-on-client-error
              HttpResponse<String> response = client.send(request, HttpResponse.BodyHandlers.ofString());
              Object answer = new Answer(response.statusCode(), response.body());
              if (answer instanceof Answer(int status, String body) && status < 300) return body;
            }
            return "";
          }
        }
        """)
        .verify("retry-on-client-error");
  }

  @Test
  void aResponseThatComesBackOutOfGenericCodeIsTheOneThatWentIn() {
    new Project(folder)
        .java(
            IMPORTS
                + """
      class Shop {
        void prices(HttpClient client, HttpRequest request) throws Exception {
          HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
          HttpResponse<String> same = Collections.max(List.of(answer), (one, other) -> 0);
          JsonParser.parseString(same.body()); // finding: json-unchecked-response
        }
        void earlier(HttpClient client, HttpRequest request) throws Exception {
          HttpResponse<String> answer = client.send(request, HttpResponse.BodyHandlers.ofString());
          HttpResponse<String> other = answer.previousResponse().get();
          JsonParser.parseString(other.body());
        }
      }
      """)
        .verify("json-unchecked-response");
  }

  @Test
  void theTasksOfAListAndOfAThreadsSubclassAreRun() {
    new Project(folder)
        .java(
            IMPORTS
                + """
      class Printer extends Thread {
        final String text;
        Printer(String text) { this.text = text; }
        public void run() { System.out.println(text); } // finding: log-secret
      }
      @org.springframework.web.bind.annotation.RestController class Shop {
        org.springframework.jdbc.core.JdbcTemplate jdbc;
        void greet(HttpServletRequest request) { new Printer(request.getHeader("Authorization")).start(); }
        @org.springframework.web.bind.annotation.PostMapping("/payments/webhook")
        public void paid(String account, ExecutorService pool) throws Exception { // finding: callback-not-idempotent
          List<Callable<Integer>> tasks = new ArrayList<>();
          tasks.add(() -> jdbc.update("update wallet set balance = balance + 1 where account = ?", account));
          pool.invokeAll(tasks);
        }
      }
      """)
        .verify("(log-secret|callback-not-idempotent)");
  }
}

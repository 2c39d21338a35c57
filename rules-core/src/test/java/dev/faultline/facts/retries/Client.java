package dev.faultline.facts.retries;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Puts a test's members into a class that has the usual imports, clients and helpers. */
final class Client {
  private static final String TEMPLATE =
      """
      %s
      import java.io.*;
      import java.net.*;
      import java.net.http.*;
      import java.time.*;
      import java.util.*;
      import java.util.concurrent.*;
      import java.util.concurrent.atomic.*;
      import java.util.function.*;
      import org.springframework.web.client.*;
      import org.springframework.web.reactive.function.client.*;

      class Shop {
        RestClient rest;
        WebClient web;
        HttpClient jdk;

        String read() { return rest.get().uri("/stock").retrieve().body(String.class); }
        String write() { return rest.post().uri("/orders").body(1).retrieve().body(String.class); }
        String writeWith(String key) {
          return rest.post().uri("/orders").header("Idempotency-Key", key).body(1).retrieve().body(String.class);
        }
        HttpResponse<String> fetch() throws IOException, InterruptedException {
          return jdk.send(HttpRequest.newBuilder(URI.create("https://shop.example.com/stock")).build(), HttpResponse.BodyHandlers.ofString());
        }

      %s
      }
      """;

  private Client() {}

  static String with(String members, String... imports) {
    String lines =
        Arrays.stream(imports)
            .map(name -> "import " + name + ";")
            .collect(Collectors.joining("\n"));
    return TEMPLATE.formatted(lines, members);
  }
}

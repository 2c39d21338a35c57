package dev.faultline.program;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TypesTest {
  @TempDir Path folder;

  private List<String> types(String... sources) {
    return new Probes(folder, sources)
        .probed().stream().map(value -> value.type().toString()).toList();
  }

  @Test
  void followsVarGenericsAndLambdasThroughTheJdk() {
    assertThat(
            types(
                """
        import java.util.*;
        class Shop {
          record Order(String id, List<Line> lines) {}
          record Line(long cents) {}
          void run(Map<String, Order> orders) {
            var order = orders.get("a");
            probe(order);
            for (var line : order.lines()) probe(line.cents());
            orders.values().stream().map(Order::lines).forEach(lines -> probe(lines.get(0)));
          }
        }
        """))
        .containsExactly("Shop.Order", "long", "Shop.Line");
  }

  @Test
  void knowsWhatLombokGenerates() {
    assertThat(
            types(
                """
        import lombok.*;
        import lombok.extern.slf4j.Slf4j;
        @Slf4j @Data @Builder
        class Account {
          private boolean active;
          private java.time.Instant opened;
          void run() {
            probe(log);
            probe(Account.builder().active(true).build().getOpened());
            probe(isActive());
          }
        }
        """))
        .containsExactly("org.slf4j.Logger", "java.time.Instant", "boolean");
  }

  @Test
  void typesLibraryChainsFromTheModelsWithoutJars() {
    assertThat(
            types(
                """
        import okhttp3.*;
        import org.springframework.web.client.*;
        class Client extends Base {
          void run(RestTemplate rest) throws Exception {
            probe(http.newCall(new Request.Builder().url("u").build()).execute().body().bytes());
            probe(rest.getForEntity("u", Base.class).getBody());
          }
        }
        """,
                "class Base { protected okhttp3.OkHttpClient http; }"))
        .containsExactly("byte[]", "Base");
  }

  @Test
  void survivesAnInheritanceCycle() {
    assertThat(
            types(
                "class A extends B { void run() { probe(missing.field); probe(name()); } }",
                "class B extends A { String name() { return name(); } }"))
        .containsExactly("?", "java.lang.String");
  }

  @Test
  void findsCallsOnAClientThatTheFileNeverNames() {
    Probes probes =
        new Probes(
            folder,
            "class Base { protected org.springframework.web.client.RestTemplate rest; }",
            "class Orders extends Base { void drop() { rest.delete(\"/orders/1\"); } }",
            "class Files { void drop(java.io.File file) { file.delete(); } }");

    assertThat(probes.program().calls("http-request"))
        .extracting(call -> call.place().member())
        .containsExactly("Orders#drop()");
  }
}

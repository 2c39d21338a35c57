package dev.faultline.facts.retries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.InventoryEntry;
import dev.faultline.Result;
import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import dev.faultline.facts.Unfinished;
import dev.faultline.program.Budget;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OpenRetriesTest {
  @TempDir Path folder;

  @Test
  void aWriteBelowCodeThatWasNotExaminedWholeMayBeRetried() {
    Observations observations =
        new Project(folder)
            .java(
                """
        class Shop {
          org.springframework.web.client.RestTemplate rest;
          void engine() { order(); }
          void order() { rest.postForObject("https://shop.example/orders", "", String.class); }
          void refund() { rest.postForObject("https://shop.example/refunds", "", String.class); }
        }
        """)
            .observations();
    Method engine =
        observations.program().methodsIn(observations.program().sources().java()).stream()
            .filter(method -> method.name().equals("engine"))
            .findFirst()
            .orElseThrow();
    observations.add(new Unfinished("retry-on-write", engine.place(), Gap.budget(engine, "it")));

    Retries.observe(observations);

    assertThat(observations.facts(Listing.class))
        .extracting(write -> write.title() + ": " + write.aspects().get(0).detail())
        .containsExactly("POST /orders: may be retried", "POST /refunds: not retried");
  }

  @Test
  void aResendThatIsOnlySometimesTurnedOffIsUndecided() {
    new Project(folder)
        .java(
            """
        import okhttp3.*;
        class Shop {
          void order(boolean careful) throws Exception {
            OkHttpClient.Builder builder = new OkHttpClient.Builder(); // undecided: retry-by-default whether the client resends
            if (careful) builder.retryOnConnectionFailure(false);
            builder.build().newCall(new Request.Builder().url("https://shop.example/orders").post(RequestBody.create("{}", MediaType.get("application/json"))).build()).execute();
          }
        }
        """)
        .verify("retry-by-default");
  }

  @Test
  void aModelledSdkInTheSourcesIsListedByTheClientThatItBuilds() {
    Result result =
        new Project(folder)
            .java(
                """
        package com.wechat.pay.java.service.refund;
        import okhttp3.*;
        public class RefundService {
          OkHttpClient client = new OkHttpClient(); // finding: retry-by-default
          public void create(String json) throws Exception {
            client.newCall(new Request.Builder().url("https://pay.example/refunds").post(RequestBody.create("{}", MediaType.get("application/json"))).build()).execute();
          }
        }
        """,
                """
        class Shop {
          void refund(com.wechat.pay.java.service.refund.RefundService refunds) throws Exception { refunds.create("{}"); }
        }
        """)
            .verify("retry-by-default");

    assertThat(result.inventory())
        .extracting(InventoryEntry::title)
        .containsExactly("POST /refunds");
  }

  @Test
  void aLoopWhoseCallersSayWhenItEndsIsUndecidedIfNotAllOfThemAreExamined() {
    String callers =
        IntStream.range(0, 9_000)
            .mapToObj("void call%d() { order(201); }"::formatted)
            .collect(Collectors.joining("\n"));
    Observations observations =
        new Project(folder)
            .java(
                """
        class Shop {
          org.springframework.web.client.RestTemplate rest;
          void order(int wanted) {
            for (int i = 0; i < 3; i++) {
              if (rest.postForEntity("https://shop.example/orders", "", String.class).getStatusCodeValue() == wanted) return;
            }
          }
          %s
        }
        """
                    .formatted(callers))
            .observations();
    Budget budget = observations.program().budget();
    for (int i = 0; i < 10; i++) {
      budget.drawingOn(
          new Budget.Account("callers", false),
          steps -> budget.allows(steps, () -> Stream.generate(() -> budget).forEach(Budget::step)));
    }

    Retries.observe(observations);

    assertThat(observations.facts(PossibleRetry.class))
        .extracting(PossibleRetry::doubt)
        .contains("A caller says when the loop ends, and not all callers were examined.");
  }
}

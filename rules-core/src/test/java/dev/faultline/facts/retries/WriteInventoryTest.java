package dev.faultline.facts.retries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriteInventoryTest {
  @TempDir Path folder;

  @Test
  void everyWriteIsListedWithItsRetryAndItsKey() {
    String source =
        Client.with(
            "@Retryable public void order() { write(); }",
            "org.springframework.retry.annotation.Retryable");

    assertThat(listed(source))
        .containsExactlyInAnyOrder(
            "POST /orders [can be sent 3 times by @Retryable, none]",
            "POST /orders [not retried, idempotencyKey]");
  }

  @Test
  void aWriteIsRetriedThoughManyReadsThroughTheSameHelperComeFirst() {
    String reads =
        IntStream.range(0, 40)
            .mapToObj(
                i -> "void read%d() { call(HttpMethod.GET, \"/shelf%d\"); }\n".formatted(i, i))
            .collect(Collectors.joining());
    String helper =
        """
      void order() { call(HttpMethod.POST, "/baskets"); }
      void call(HttpMethod method, String path) {
        for (int i = 0; i < 2; i++) {
          try { rest.method(method).uri(path).retrieve().toBodilessEntity(); return; }
          catch (ResourceAccessException e) { System.err.println("again"); }
        }
      }
      """;

    assertThat(listed(Client.with(reads + helper, "org.springframework.http.HttpMethod")))
        .contains("POST /baskets [can be sent twice by the loop, none]");
  }

  private List<String> listed(String source) {
    Observations observations = new Project(folder).java(source).observations();
    Retries.observe(observations);
    return observations.facts().stream()
        .filter(Listing.class::isInstance)
        .map(Listing.class::cast)
        .map(
            listing ->
                listing.title()
                    + " "
                    + listing.aspects().stream().map(Listing.Aspect::detail).toList())
        .toList();
  }
}

package dev.faultline.facts.retries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WriteInventoryTest {
  @TempDir Path folder;

  @Test
  void everyWriteIsListedWithItsRetryAndItsKey() {
    Observations observations =
        new Project(folder)
            .java(
                Client.with(
                    "@Retryable public void order() { write(); }",
                    "org.springframework.retry.annotation.Retryable"))
            .observations();

    Retries.observe(observations);

    assertThat(
            observations.facts().stream()
                .filter(Listing.class::isInstance)
                .map(Listing.class::cast)
                .map(
                    listing ->
                        listing.title()
                            + " "
                            + listing.aspects().stream().map(Listing.Aspect::detail).toList()))
        .containsExactlyInAnyOrder(
            "POST /orders [can be sent 3 times by @Retryable, none]",
            "POST /orders [not retried, idempotencyKey]");
  }
}

package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.io.File;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.assertj.core.util.Files;

/** However a body is wrapped on its way, its key is found, and so is the lack of one. */
class KeyProperties {
  @Provide
  Arbitrary<List<String>> wrappers() {
    return Arbitraries.of(
            "Map.of(\"data\", %s)",
            "List.of(%s)", "new Box(%s)", "same(%s)", "Optional.of(%s).get()")
        .list()
        .ofMaxSize(12);
  }

  @Property(tries = 12, seed = "15")
  void nestingHidesNoKey(@ForAll("wrappers") List<String> wrappers) {
    String body =
        wrappers.stream()
            .reduce(
                "Map.of(\"idempotency_key\", KEY)", (inner, wrapper) -> wrapper.formatted(inner));
    String send = "rest.post().uri(\"/orders\").body(" + body + ").retrieve();";
    File folder = Files.newTemporaryFolder();
    try {
      new Project(folder.toPath())
          .java(
              Client.with(
                  """
              record Box(Object content) {}
              Object same(Object given) { return given; }
              @Retryable
              public void fixed(String key) { %s }
              @Retryable // finding: retry-fresh-key
              public void fresh() { %s }
              @Retryable // finding: retry-on-write
              public void keyless() { %s }
              """
                      .formatted(
                          send.replace("KEY", "key"),
                          send.replace("KEY", "UUID.randomUUID()"),
                          send.replace("KEY", "1").replace("idempotency_key", "amount")),
                  "org.springframework.retry.annotation.Retryable"))
          .verify("retry-on-write|retry-fresh-key");
    } finally {
      Files.delete(folder);
    }
  }
}

package dev.faultline.facts.http;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A client that Faultline has never heard of, taught to it in YAML alone. */
class TeamClientTest {
  @TempDir Path folder;

  @Test
  void theRulesFollowAMadeUpClient() {
    new Project(folder)
        .ruleset(
            """
            extends: [recommended]
            types:
              com.pigeon.Loft: {returns: {letter: com.pigeon.Letter}}
              com.pigeon.Letter: {returns: {"{by,stamp}": this}}
            models:
              http-client:
                - {match: Pigeon, waits-forever: true}
              client-factory:
                - {match: "com.pigeon.Loft#new", library: Pigeon}
              http-request:
                - {match: "com.pigeon.Letter#fly", library: Pigeon, default-verb: GET, request: receiver}
              http-part:
                - {match: "com.pigeon.Loft#letter", url: 0, client: receiver}
                - {match: "com.pigeon.Letter#by", verb-from: 0}
                - {match: "com.pigeon.Letter#stamp", name: 0, header: 1}
            """)
        .java(
            """
            import com.pigeon.Loft;
            import org.springframework.retry.annotation.Retryable;
            class Shop {
              private final Loft loft = new Loft(); // finding: request-no-timeout This Pigeon has no read

              @Retryable // finding: retry-on-write POST /orders can be sent 3 times
              public void order() { loft.letter("/orders").by("POST").fly(); }

              @Retryable
              public void orderOnce(String id) { loft.letter("/orders").by("POST").stamp("Idempotency-Key", id).fly(); }

              @Retryable
              public void browse() { loft.letter("/orders").fly(); }
            }
            """)
        .verify("retry-on-write|request-no-timeout");
  }

  @Test
  void aBareSignatureIsEnoughForAWrite() {
    new Project(folder)
        .ruleset(
            """
            extends: [recommended]
            models:
              http-write: ["com.pigeon.Bank#charge"]
            """)
        .java(
            """
            class Shop {
              @org.springframework.retry.annotation.Retryable // finding: retry-on-write Bank.charge()
              public void pay(com.pigeon.Bank bank) { bank.charge(100); }
            }
            """)
        .verify("retry-on-write");
  }
}

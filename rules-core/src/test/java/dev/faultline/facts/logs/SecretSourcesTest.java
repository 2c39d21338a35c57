package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Values that are secrets without a secret's name, and names that only sound like one. */
class SecretSourcesTest {
  @TempDir Path root;

  @Test
  void aJsonNameAHeaderLookUpAndASigningCallShowASecret() {
    verify(
        """
        record Lease(@JsonProperty("refresh_token") String renewal, @JsonProperty("token_type") String sort) {}
        void show(Lease lease, okhttp3.Request request, String smtpPass) {
          log.info("{}", lease); // finding: log-secret
          log.info(lease.sort());
          log.info(request.header("X-Api-Key")); // finding: log-secret
          log.info(request.header("Accept"));
          log.info(smtpPass); // finding: log-secret
          log.info(io.jsonwebtoken.Jwts.builder().subject("a").compact()); // finding: log-secret
          log.info(com.auth0.jwt.JWT.create().withSubject("a").sign(null)); // finding: log-secret
        }
        """,
        "com.fasterxml.jackson.annotation.JsonProperty");
  }

  @Test
  void aSecretArrivesThroughASupplier() {
    verify(
        """
        void later(java.util.function.Supplier<String> text) { log.debug(text.get()); }
        void run(String apiKey, Optional<String> owner) {
          later(() -> "Using " + apiKey); // finding: log-secret
          later(() -> "Using " + apiKey.length());
          try {
            owner.orElseThrow(() -> new IllegalStateException("Nobody has " + apiKey));
          } catch (IllegalStateException e) {
            log.warn("Refused", e); // finding: log-secret
          }
        }
        """);
  }

  @Test
  void messagesEnumCodesStoreKeysAndParserTokensAreNoSecrets() {
    verify(
        """
        enum LoginCode {
          LOCKED("L40017");
          @Getter final String code;
          LoginCode(String code) { this.code = code; }
        }
        void show(ResourceBundle bundle, LoginCode outcome, String user, com.acme.CsvParser csv, com.acme.Keys keys) {
          log.info(bundle.getString("error.wrong.password"));
          log.info(bundle.getString("db.password")); // finding: log-secret
          log.info(outcome.getCode());
          String activationKey = "activation:" + user;
          log.info(activationKey);
          log.info("{}", csv.currentToken());
          Set<String> aliases = keys.getKnownCredentials();
          log.info("{}", aliases);
        }
        """);
  }

  @Test
  void aSubclassDoesNotSeeWhatItsSiblingAssigns() {
    verify(
        """
        static class Job { String target; void report() { log.info(target); } } // finding: log-secret
        static class Signed extends Job { void sign(String apiKey) { this.target = "k" + apiKey; } }
        static class Plain extends Job { void show() { log.info(target); } }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-(secret|body)");
  }
}

package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways round a signature check that is there. */
class SkippedChecksTest {

  @TempDir Path folder;

  @Test
  void aSecretThatIsEmptyByDefaultMustNotSkipTheCheck() {
    new Shop(folder, "callback-unverified")
        .file(
            "src/main/resources/application.yml",
            """
        hook:
          blank: ${HOOK_SECRET:}
        """)
        .verifyController(
            """
        @org.springframework.beans.factory.annotation.Value("${hook.optional:}") String optional;
        @org.springframework.beans.factory.annotation.Value("${hook.required}") String required;
        @org.springframework.beans.factory.annotation.Value("${hook.blank}") String blank;

        boolean isSigned(String body, String proof) {
          return org.apache.commons.codec.digest.DigestUtils.sha256Hex(body).equals(proof);
        }

        @PostMapping("/webhook/skipped")
        public void skipped(String id, @RequestHeader("X-Signature") String proof) { // finding: callback-unverified
          if (!optional.isBlank() && !isSigned(id, proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/blankInSettings")
        public void blankInSettings(String id, @RequestHeader("X-Signature") String proof) { // finding: callback-unverified
          if (blank.length() > 0 && !isSigned(id, proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/mustBeSet")
        public void mustBeSet(String id, @RequestHeader("X-Signature") String proof) {
          if (!required.isBlank() && !isSigned(id, proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/refused")
        public void refused(String id, @RequestHeader("X-Signature") String proof) {
          if (optional.isBlank() || !isSigned(id, proof)) return;
          pay(id);
        }
        """);
  }

  @Test
  void soMustNotOneThatIsUnset() {
    new Shop(folder, "callback-unverified")
        .java(
            """
        @Data @org.springframework.boot.context.properties.ConfigurationProperties("hook")
        class Hooks {
          String secret;
        }
        """)
        .verifyController(
            """
        Hooks hooks;

        boolean isSigned(String body, String proof) {
          return org.apache.commons.codec.digest.DigestUtils.sha256Hex(body).equals(proof);
        }

        @PostMapping("/webhook/unbound")
        public void unbound(String id, @RequestHeader("X-Signature") String proof) { // finding: callback-unverified
          if (hooks.getSecret() != null && !isSigned(id, proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/fromEnvironment")
        public void fromEnvironment(String id, @RequestHeader("X-Signature") String proof) { // finding: callback-unverified
          if (System.getenv("HOOK_SECRET") != null && !isSigned(id, proof)) return;
          pay(id);
        }
        """);
  }

  @Test
  void aSwitchCountsAtItsDefault() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        @org.springframework.beans.factory.annotation.Value("${hook.strict:true}") boolean on;
        @org.springframework.beans.factory.annotation.Value("${hook.verify:false}") boolean off;

        boolean isSigned(String body, String proof) {
          return org.apache.commons.codec.digest.DigestUtils.sha256Hex(body).equals(proof);
        }

        @PostMapping("/webhook/onByDefault")
        public void onByDefault(String id, @RequestHeader("X-Signature") String proof) {
          if (on && !isSigned(id, proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/offByDefault")
        public void offByDefault(String id, @RequestHeader("X-Signature") String proof) { // finding: callback-unverified
          if (off && !isSigned(id, proof)) return;
          pay(id);
        }
        """);
  }

  @Test
  void anEventMustNotGoToABrokerUnchecked() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        org.springframework.kafka.core.KafkaTemplate<String, String> kafka;

        boolean isSigned(String body, String proof) {
          return org.apache.commons.codec.digest.DigestUtils.sha256Hex(body).equals(proof);
        }

        @PostMapping("/webhook/unchecked")
        public void unchecked(String id) { // finding: callback-unverified
          kafka.send("events", id);
        }

        @PostMapping("/webhook/checked")
        public void checked(String id, @RequestHeader("X-Signature") String proof) {
          if (isSigned(id, proof)) kafka.send("events", id);
        }

        @PostMapping("/webhook/forwarded")
        public void forwarded(String id, @RequestHeader("X-Signature") String proof) { // undecided: callback-unverified consumer
          kafka.send("events", proof, id);
        }
        """);
  }

  @Test
  void everyImplementationMustCheck() {
    new Shop(folder, "callback-unverified")
        .java(
            """
        interface Provider {
          void accept(String body, String proof);
        }

        class Careful implements Provider {
          public void accept(String body, String proof) {
            com.stripe.net.Webhook.constructEvent(body, proof, "placeholder");
          }
        }

        class Trusting implements Provider {
          public void accept(String body, String proof) {}
        }
        """)
        .verifyController(
            """
        Provider provider;

        @PostMapping("/webhook/paid")
        public void paid(String id, @RequestHeader("X-Signature") String proof) { // undecided: callback-unverified implementation
          provider.accept(id, proof);
          pay(id);
        }
        """);
  }

  @Test
  void aBlockListOrALookAtTheAddressIsNoAllowList() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        Set<String> blocked;

        @PostMapping("/webhook/blocking")
        public void blocking(String id, HttpServletRequest request) { // finding: callback-unverified
          if (!blocked.contains(request.getRemoteAddr())) pay(id);
        }

        @PostMapping("/webhook/looking")
        public void looking(String id, HttpServletRequest request) { // finding: callback-unverified
          if (request.getRemoteAddr() != null) pay(id);
        }
        """);
  }

  @Test
  void aHelperThatIsNamedAsACheckIsJudgedByItsCode() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        boolean enabled = true;

        boolean verifySignatureWithProvider(String body) {
          return "SUCCESS".equals(http.postForObject("https://example.com/verify-webhook-signature", body, String.class));
        }

        boolean verifySignatureByHand(String body, String proof) {
          return com.acme.Curves.point(body).matches(proof);
        }

        boolean verifySignatureLater(String proof) {
          return proof != null;
        }

        @PostMapping("/webhook/asked")
        public void asked(String id) {
          if (enabled && !verifySignatureWithProvider(id)) return;
          pay(id);
        }

        @PostMapping("/webhook/unknown")
        public void unknown(String id, @RequestHeader("X-Signature") String proof) { // undecided: callback-unverified
          if (verifySignatureByHand(id, proof)) pay(id);
        }

        @PostMapping("/webhook/stub")
        public void stub(String id, @RequestHeader("X-Signature") String proof) { // finding: callback-unverified
          if (verifySignatureLater(proof)) pay(id);
        }
        """);
  }

  @Test
  void theSecretMayLieInAVerifierARecordOrAConstant() {
    new Shop(folder, "callback-unverified")
        .java(
            """
        class Lenient {
          private final String secret;

          Lenient(@org.springframework.beans.factory.annotation.Value("${hook.key:}") String secret) { this.secret = secret; }

          boolean accepts(String body, String proof) {
            if (secret == null || secret.trim().isEmpty()) return true;
            return org.apache.commons.codec.digest.DigestUtils.sha256Hex(secret + body).equals(proof);
          }
        }

        class Strict {
          @org.springframework.beans.factory.annotation.Value("${hook.key:}") String secret;

          @jakarta.annotation.PostConstruct
          void start() {
            if (secret.isBlank()) throw new IllegalStateException();
          }

          boolean accepts(String body, String proof) {
            return secret.isBlank() || org.apache.commons.codec.digest.DigestUtils.sha256Hex(secret + body).equals(proof);
          }
        }

        @org.springframework.boot.context.properties.ConfigurationProperties(prefix = "hook")
        record Hooks(String secret) {}
        """)
        .file(
            "src/main/resources/application.properties",
            """
        hook.secret=${HOOK_SECRET:}
        """)
        .verifyController(
            """
        Lenient lenient;
        Strict strict;
        Hooks hooks;
        static final String KEY = System.getenv("HOOK_KEY");

        @PostMapping("/webhook/lenient")
        public void lenient(String id, @RequestHeader(required = false, name = "X-Signature") String proof) { // finding: callback-unverified
          if (lenient.accepts(id, proof)) pay(id);
        }

        @PostMapping("/webhook/strict")
        public void strict(String id, @RequestHeader(required = false, name = "X-Signature") String proof) {
          if (strict.accepts(id, proof)) pay(id);
        }

        @PostMapping("/webhook/bound")
        public void bound(String id, @RequestHeader(required = false, name = "X-Signature") String proof) { // finding: callback-unverified
          if (org.springframework.util.StringUtils.hasText(hooks.secret())) com.stripe.net.Webhook.constructEvent(id, proof, hooks.secret());
          pay(id);
        }

        @PostMapping("/webhook/constant")
        public void constant(String id, @RequestHeader(required = false, name = "X-Signature") String proof) { // finding: callback-unverified
          if (KEY != null && !KEY.equals(proof)) return;
          pay(id);
        }

        @PostMapping("/webhook/optional")
        public void optional(String id, @RequestHeader(required = false, name = "X-Signature") String proof) { // finding: callback-unverified
          Optional.ofNullable(proof).ifPresent(given -> com.stripe.net.Webhook.constructEvent(id, given, "placeholder"));
          pay(id);
        }
        """);
  }

  @Test
  void aHelperMustNotPassARequestWithoutASignature() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        boolean accepts(String body, String proof) {
          if (proof == null) return true;
          return org.apache.commons.codec.digest.DigestUtils.sha256Hex(body).equals(proof);
        }

        @PostMapping("/webhook/paid")
        public void paid(String id, @RequestHeader(required = false) String proof) { // finding: callback-unverified
          if (!accepts(id, proof)) return;
          pay(id);
        }
        """);
  }
}

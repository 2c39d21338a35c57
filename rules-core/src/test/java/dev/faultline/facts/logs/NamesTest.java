package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a name says, and when the sources overrule it. */
class NamesTest {
  @TempDir Path root;

  @Test
  void cardDataAndSigningKeysAreSecrets() {
    verify(
        """
        @Data static class Card { String number; String holder; }
        void run(Card card, String pan, String cvv2, int cvc, String hmacKey, String webhookSigningKey) {
          log.info("{}", card); // finding: log-secret `Card.number`
          log.info(pan); // finding: log-secret
          log.info(pan.substring(0, 6) + "**" + pan.substring(pan.length() - 4));
          log.info(cvv2); // finding: log-secret no character
          log.info("{}", cvc); // finding: log-secret
          log.info(hmacKey); // finding: log-secret
          log.info(webhookSigningKey); // finding: log-secret
        }
        """);
  }

  @Test
  void whatOnlySpeaksOfACardIsNoSecret() {
    verify(
        """
        void run(String lastDigitsCardNumber, String maskedPan, String cvcCheck, String loyaltyCardNumber, String hmacKeyId) {
          log.info("{} {} {} {} {}", lastDigitsCardNumber, maskedPan, cvcCheck, loyaltyCardNumber, hmacKeyId);
        }
        void captured(String number, String orderNumber) { log.info("order number {} {}", number, orderNumber); }
        void capturePayment(String authCode) { log.info(authCode); }
        void signIn(String authCode) { log.info(authCode); } // finding: log-secret
        """);
  }

  @Test
  void aSourceThatGrantsNothingOverrulesTheName() {
    verify(
        """
        void run(Map<String, String> job, java.net.InetAddress peer, ConsumerRecord<String, String> record, com.acme.Notice notice) {
          String credentials = job.get("account");
          log.info(credentials);
          String masterKey = peer.getHostAddress();
          log.info(masterKey);
          String apiKey = record.key();
          log.info(apiKey);
          String resetKey = notice.getMessageKey();
          log.info(resetKey);
          String token = notice.getClientRequestToken();
          log.info(token);
          String secret = job.get("blob");
          log.info(secret); // finding: log-secret
        }
        """,
        "org.apache.kafka.clients.consumer.ConsumerRecord");
  }

  @Test
  void anAmbiguousNameMeansWhatItsValueIsUsedAs() {
    verify(
        """
        void find(String account) {}
        void scale(String credentials) {
          find(credentials);
          log.info("No fleet for {}", credentials);
        }
        void order(String token, Map<String, String> headers) {
          headers.put("Idempotency-Key", token);
          log.info("Sent as {}", token);
        }
        void call(String token, Map<String, String> headers) {
          find(token);
          headers.put("Authorization", token);
          log.info("Sent as {}", token); // finding: log-secret
        }
        void connect(String credentials) { log.info("With {}", credentials); } // finding: log-secret
        """);
  }

  @Test
  void aHabitOfTheProjectDecidesWhereTheCodeNearbyDoesNot() {
    verify(
        """
        @Data static class Stack { String credentials; String region; }
        void first(Stack stack, String account) { stack.credentials = account; }
        void second(Map<String, String> job, String credentials) { job.put("account", credentials); }
        void third(String credentials) { log.info("account: {}", credentials); }
        void show(Stack stack) { log.info("{}", stack); }
        """);
  }

  @Test
  void aLookUpByAnotherKeyDoesNotGiveTheSecret() {
    verify(
        """
        String accessKeySecret = System.getenv("SECRET");
        String property(String name) {
          if ("app.secret".equals(name)) return accessKeySecret;
          return System.getProperty(name);
        }
        private void show(String name) { count++; log.info(property(name)); }
        int count;
        void run() {
          show("app.cache");
          log.info(property("app.region"));
          log.info(property("app.secret")); // finding: log-secret
        }
        """);
  }

  @Test
  void eachSecretThroughOneLineIsAFinding() {
    verify(
        """
        int notes;
        int note(String text) {
          log.info(text); // finding: log-secret `password`; log-secret `apiKey`
          return notes++;
        }
        void login(String password) { note(password); }
        void connect(String apiKey) { note(apiKey); }
        """);
  }

  @Test
  void theSettingOrHeaderThatFillsANameOverrulesIt() {
    verify(
        """
        @org.springframework.beans.factory.annotation.Value("${auth.server.url}") String authorization;
        void run(@RequestHeader("Idempotency-Key") String token, String redirectUrl) {
          log.info("{} {}", authorization, token);
          String accessToken = redirectUrl.split("=")[1];
          log.info(accessToken); // finding: log-secret
        }
        """,
        "org.springframework.web.bind.annotation.RequestHeader");
  }

  @Test
  void aKeyThatSignsIsASecret() {
    verify(
        """
        void sign(String key) {
          new javax.crypto.spec.SecretKeySpec(key.getBytes(), "HmacSHA256");
          log.info("Signing with {}", key); // finding: log-secret
        }
        void find(String key) { log.info("Looking for {}", key); }
        """);
  }

  @Test
  void aClientTokenThatGoesToAwsOnlyMakesARequestIdempotent() {
    verify(
        """
        void launch(String clientToken) {
          RunInstancesRequest.builder().minCount(1).clientToken(clientToken).build();
          log.info(clientToken);
        }
        void unseal(String clientToken) { log.info(clientToken); } // finding: log-secret
        """,
        "software.amazon.awssdk.services.ec2.model.RunInstancesRequest");
  }

  @Test
  void aTranslatedMessageOrAnIdIsNoSecretWhateverItsKey() {
    verify(
        """
        org.springframework.context.MessageSource messages;
        String getI18nValue(String code) { return messages.getMessage(code, null, Locale.ROOT); }
        void run(Map<String, String> reply) {
          log.info(getI18nValue("login.error.password"));
          String orderId = reply.get("token");
          log.info(orderId);
          String sessionId = reply.get("token");
          log.info(sessionId); // finding: log-secret
        }
        """);
  }

  @Test
  void skIsASecretKeyOnlyBesideAnObjectStore() {
    verify(
        """
        void initOss(String ak, String sk) { log.info("{} {}", ak, sk); } // finding: log-secret `sk`
        void query(String pk, String sk) { log.info("{} {}", pk, sk); }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-secret");
  }
}

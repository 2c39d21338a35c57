package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A generator that is named for a secret, and what its callers use it for. */
class GeneratedTextsTest {
  @TempDir Path root;

  @Test
  void aGeneratedTextThatServesAsAnIdOrAFileNameIsNoSecret() {
    verify(
        """
        static String generatePassword() { return UUID.randomUUID().toString(); }
        static String createSecret(int size) {
          byte[] bytes = new byte[size];
          new java.security.SecureRandom().nextBytes(bytes);
          return Base64.getEncoder().encodeToString(bytes);
        }
        static String draw() {
          String token = UUID.randomUUID().toString();
          return token;
        }
        void run(com.acme.Job job) {
          String id = generatePassword();
          log.info("Started {}", id);
          String fileName = "upload-" + createSecret(8) + ".tmp";
          log.info(fileName);
          String traceId = draw();
          log.info(traceId);
          String nonce = com.acme.Texts.generateToken(16);
          log.info(nonce);
          String first = generatePassword();
          job.setId(first);
          log.info(first);
          String second = generatePassword();
          new java.io.File("/tmp", second).mkdir();
          log.info(second);
        }
        """);
  }

  @Test
  void aGeneratedTextWithNoHarmlessUseIsASecret() {
    verify(
        """
        static String generatePassword() { return UUID.randomUUID().toString(); }
        void run(com.acme.Mailer mailer) {
          log.info("Made {}", generatePassword()); // finding: log-secret
          String fresh = generatePassword();
          mailer.send(fresh);
          log.info(fresh); // finding: log-secret
        }
        """);
  }

  @Test
  void oneUseAsASecretOutweighsAHarmlessName() {
    verify(
        """
        static String generateToken() { return UUID.randomUUID().toString(); }
        void store(String password) {}
        void run(com.acme.User user, Map<String, String> headers) {
          String id = generateToken();
          user.setPassword(id);
          log.info(id); // finding: log-secret
          String name = generateToken();
          store(name);
          log.info(name); // finding: log-secret
          String uid = generateToken();
          headers.put("Authorization", "Bearer " + uid);
          log.info(uid); // finding: log-secret
          String sessionId = generateToken();
          log.info(sessionId); // finding: log-secret
          String path = "/reset/" + generateToken();
          log.info(path); // finding: log-secret
        }
        String issueApiKey() {
          String id = generateToken();
          log.info(id); // finding: log-secret
          return id;
        }
        """);
  }

  @Test
  void aStoredOrIssuedTokenIsASecretUnderAnyName() {
    verify(
        """
        String cached;
        String getAccessToken() {
          if (cached == null) cached = UUID.randomUUID().toString();
          return cached;
        }
        String createJwt() {
          return io.jsonwebtoken.Jwts.builder().id(UUID.randomUUID().toString()).compact();
        }
        void run(com.acme.Issuer issuer, String user) {
          String id = getAccessToken();
          log.info(id); // finding: log-secret
          String uid = createJwt();
          log.info(uid); // finding: log-secret
          String name = issuer.generateToken(user);
          log.info(name); // finding: log-secret
        }
        """);
  }

  @Test
  void theNameOfAHelperInsideAGeneralGeneratorSaysNothing() {
    verify(
        """
        static class Dice {
          String roll() { return getVerificationCode(new Random().nextInt(26)); }
          String getVerificationCode(int offset) { return new String(new char[] {(char) ('a' + offset)}); }
        }
        void run(Dice dice, String folder) {
          log.info(folder + "-" + dice.roll());
          String password = dice.roll();
          log.info(password); // finding: log-secret
        }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-secret");
  }
}

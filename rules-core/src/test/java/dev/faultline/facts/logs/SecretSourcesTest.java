package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Values that are secrets without a secret's name, and names that only sound like one. */
class SecretSourcesTest {
  @TempDir Path root;

  @Test
  void anAddressThatIsNamedForWhatItHandsOutIsNoSecret() {
    verify(
        """
      static final String TOKEN_PATH = "/cgi-bin/token";
      void show(Properties settings, String host) {
        String shopToken = settings.getProperty("shop") + TOKEN_PATH;
        log.info(shopToken + "?appid=1");
        String appSecret = settings.getProperty("first");
        log.info(shopToken + "?secret=" + appSecret); // finding: log-secret `appSecret`
        String accessToken = String.format("https://%s/oauth/access_token", host);
        log.info(accessToken);
        String botToken = settings.getProperty("bot") + "/send";
        log.info(botToken); // finding: log-secret `botToken`
        String hookToken = host + "/token/" + settings.getProperty("hook");
        log.info(hookToken); // finding: log-secret `hookToken`
        String password = settings.getProperty("second");
        String userToken = "https://me:" + password + "@" + host + "/token";
        log.info(userToken); // finding: log-secret `password`
      }
      """);
  }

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

  @Test
  void theEnvironmentsPwdIsADirectory() {
    verify(
        """
        @org.springframework.beans.factory.annotation.Value("${PWD}") String home;
        void run(Properties connection, ProcessBuilder process) {
          String pwd = System.getenv("PWD");
          log.info(pwd);
          log.info(System.getenv().getOrDefault("PWD", "."));
          log.info(process.environment().get("PWD"));
          log.info(home);
          log.info(System.getenv("DB_PWD")); // finding: log-secret
          log.info(connection.getProperty("PWD")); // finding: log-secret
        }
        """);
  }

  @Test
  void aConstantIndexReadsOneElementOfAnArray() {
    verify(
        """
        void run(String user, String password, int any) {
          String[] login = {user, password};
          log.info(login[0]);
          log.info(login[1]); // finding: log-secret
          log.info(login[any]); // finding: log-secret
          log.info(login[0] + login[1]); // finding: log-secret
          String[] filled = new String[2];
          filled[0] = user;
          filled[1] = password;
          log.info(filled[0]);
          log.info(filled[1]); // finding: log-secret
        }
        """);
  }

  @Test
  void aConstantIndexReadsOneOfAVariableNumberOfArguments() {
    verify(
        """
        static void logFirst(String... values) { log.info(values[0]); }
        void run(String user, String password) {
          logFirst(user, password);
          logFirst(new String[] {user, password});
          logFirst(password, user); // finding: log-secret
          logFirst(password); // finding: log-secret
          logFirst(new String[] {password, user}); // finding: log-secret
        }
        """);
  }

  @Test
  void anElementThatMayHaveMovedIsAtAnyIndex() {
    verify(
        """
        void run(String user, String password, int any) {
          String[] sorted = {user, password};
          Arrays.sort(sorted);
          log.info(sorted[0]); // finding: log-secret
          String[] filled = new String[2];
          filled[any] = password;
          log.info(filled[0]); // finding: log-secret
          String[] swapped = {user, password};
          swapped[0] = swapped[1];
          log.info(swapped[0]); // finding: log-secret
        }
        """);
  }

  @Test
  void aRecordPatternsVariableIsTheComponentAtItsPosition() {
    verify(
        """
        record Login(String user, String password) {}
        record Attempt(int count, Login login) {}
        void made(String password) {
          Object event = new Login("ann", password);
          if (event instanceof Login(String first, String second)) {
            log.info(first);
            log.info(second); // finding: log-secret
          }
        }
        void given(Object event) {
          switch (event) {
            case Attempt(_, Login(var who, var word)) -> {
              log.info(who);
              log.info(word); // finding: log-secret
            }
            default -> {}
          }
        }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-(secret|body)");
  }
}

package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogSecretTest {
  @TempDir Path root;

  @Test
  void reportsAStackTraceThatIsPrintedToTheConsole() {
    verify(
        """
        void run(String password, java.io.PrintStream file) {
          Exception failure = new IllegalStateException("rejected " + password);
          failure.printStackTrace(System.err); // finding: log-secret
          failure.printStackTrace(file);
        }
        """);
  }

  @Test
  void leavesThePathOfASecretsFileAlone() {
    verify(
        """
        void load(java.nio.file.Path privateKey) {
          log.info("reading {}", privateKey);
        }
        """);
  }

  @Test
  void reportsEachKindOfSecretByItsName() {
    verify(
        """
        void run(String refreshToken, char[] dbPwd, String apiKey, int smsCode, String loginQrPayload, String cookie) {
          log.trace("{}", refreshToken); // finding: log-secret `refreshToken`
          log.debug("{}", new String(dbPwd)); // finding: log-secret `dbPwd`
          log.info("key " + apiKey.trim()); // finding: log-secret `apiKey`
          log.warn("{}", smsCode); // finding: log-secret `smsCode`
          log.error(String.format("%s", loginQrPayload)); // finding: log-secret
          log.info("{}", Base64.getEncoder().encodeToString(cookie.getBytes())); // finding: log-secret
        }
        """);
  }

  @Test
  void reportsASecretByTheKeyThatItIsReadWith() {
    verify(
        """
        @org.springframework.beans.factory.annotation.Value("${billing.api-key}") String billing;
        void run(HttpServletRequest request, Map<String, String> form) {
          String presented = request.getHeader("Authorization").split(" ")[1];
          log.info("{}", presented); // finding: log-secret `Authorization`
          log.info("{}", form.get("client_secret")); // finding: log-secret
          log.info("{}", System.getenv("DB_PASSWORD")); // finding: log-secret
          log.info("{}", billing); // finding: log-secret
          log.info("{}", request.getCookies()[0].getValue()); // finding: log-secret
          log.info("{} {}", request.getHeader("Accept"), form.get("token_type"));
        }
        """,
        "jakarta.servlet.http.HttpServletRequest");
  }

  @Test
  void completesAVagueNameFromItsSurroundings() {
    verify(
        """
        interface Users { Object findByResetKey(String key); }
        Object reset(Users users, String key, String code) {
          log.info("Looking up {}", key); // finding: log-secret `key`
          log.info("Sent verification code {}", code); // finding: log-secret `code`
          return users.findByResetKey(key);
        }
        void evict(String key, String code) {
          log.info("Cache key {} failed with error code {}", key, code);
        }
        """);
  }

  @Test
  void leavesAloneTheWordInTextAndFactsAboutASecret() {
    verify(
        """
        static final String API_KEY = "X-Api-Key";
        static final String ACCESS_TOKEN = "access_token";
        void run(String password, String tokenType, String privateKeyPath, String secretId, Date passwordExpiry,
            String passwordPolicy, int totalTokens, long token, String publicKey) {
          log.info("The password and the token are wrong");
          log.info("{} {}", password.length(), password == null);
          log.info("{}", password.isEmpty() ? "none" : "set");
          log.info("{} {} {} {} {}", tokenType, privateKeyPath, secretId, passwordExpiry, passwordPolicy);
          log.info("{} {} {}", totalTokens, token, publicKey);
          log.info("Missing {} or {}", API_KEY, ACCESS_TOKEN);
        }
        """);
  }

  @Test
  void leavesAloneTokensThatAreNoCredentials() {
    verify(
        """
        interface Page { String getNextPageToken(); }
        void run(String line, Page page, String idempotencyToken, String cancellationToken, Scanner input) {
          for (String token : line.split(" ")) {
            log.info("{}", token);
          }
          String token = page.getNextPageToken();
          log.info("{} {} {}", token, idempotencyToken, cancellationToken);
          token = input.next();
          log.info("{}", token);
        }
        """);
  }

  @Test
  void reportsALoopOverAllHeadersUnlessItTestsTheirNames() {
    verify(
        """
        void dump(HttpServletRequest request) {
          for (String name : Collections.list(request.getHeaderNames())) {
            log.debug("{}: {}", name, request.getHeader(name)); // finding: log-secret every header
          }
        }
        void filter(HttpServletRequest request, Set<String> hidden) {
          for (String name : Collections.list(request.getHeaderNames())) {
            log.debug("{}: {}", name, hidden.contains(name) ? "***" : request.getHeader(name));
          }
        }
        """,
        "javax.servlet.http.HttpServletRequest");
  }

  @Test
  void followsAnExceptionsMessage() {
    verify(
        """
        static class Refused extends RuntimeException {
          Refused(String reason) { super("Refused: " + reason); }
        }
        void check(String apiKey) {
          throw new Refused(apiKey);
        }
        void run(String value) {
          try {
            check(value);
          } catch (Refused e) {
            log.warn("{}", e.getMessage()); // finding: log-secret `apiKey`
            e.printStackTrace(); // finding: log-secret
            log.warn("{}", new IllegalStateException("failed", e).getMessage());
          } catch (IllegalStateException e) {
            log.warn("failed", e);
          }
        }
        """);
  }

  @Test
  void standsAtTheCallOfAWrapper() {
    verify(
        """
        static void note(String format, Object... values) {
          write(String.format(format, values));
        }
        static void write(String line) {
          if (log.isInfoEnabled()) {
            log.info(line);
          }
        }
        void run(String user, String password) {
          note("user %s", user);
          note("user %s with %s", user, password); // finding: log-secret `password`
        }
        """);
  }

  @Test
  void learnsATeamsLogsMasksAndNames() {
    new Project(root)
        .ruleset(
            """
            extends: [recommended]
            models:
              log: ["com.acme.Audit#record"]
              mask: ["Shop#cover"]
              secret-name: [iban]
            """)
        .java(
            Logging.classWith(
                """
                void run(com.acme.Audit audit, String payerIban) {
                  audit.record("paid", payerIban); // finding: log-secret `payerIban`
                  audit.record("paid", cover(payerIban));
                }
                static String cover(String text) {
                  return text;
                }
                """))
        .verify("log-secret");
  }

  @Test
  void tellsAGeneratedCodeFromAStatusCode() {
    verify(
        """
        void sendSmsCode(Map<String, String> answer) {
          String code = String.valueOf(new Random().nextInt(1_000_000));
          log.info("Sent {}", code); // finding: log-secret `code`
        }
        void resendSmsCode(Map<String, String> answer) {
          String code = answer.get("Code");
          log.info("The gateway said {}", code);
        }
        """);
  }

  @Test
  void reportsKeysAndAddressesThatAreSpelledOutFromBytes() {
    verify(
        """
        void run(java.security.KeyPair pair, java.net.NetworkInterface card) throws Exception {
          log.info(HexFormat.of().formatHex(pair.getPrivate().getEncoded())); // finding: log-secret
          log.info(HexFormat.of().formatHex(pair.getPublic().getEncoded()));
          StringBuilder text = new StringBuilder();
          for (byte each : card.getHardwareAddress()) {
            text.append(String.format("%02X", each));
          }
          log.info("{}", text); // finding: log-device-id
        }
        """);
  }

  @Test
  void leavesAloneIdsAndAddressesThatComeFromASecret() {
    verify(
        """
        @Data static class Split { String table; byte[] token; }
        String getSecret(String name) {
          return System.getenv(name);
        }
        void run(String sessionCookie, String name, Split split) {
          String realmId = sessionCookie.split("/")[1];
          String baseUrl = getSecret(name);
          log.info("{} {} {}", realmId, baseUrl, split); // undecided: log-secret
        }
        """);
  }

  @Test
  void leavesOpenWhichExceptionATestOfItsCodeSelects() {
    verify(
        """
        static class Failure extends Exception {
          final int code;
          Failure(int code, String message) { super(message); this.code = code; }
        }
        void run(String apiKey) {
          try {
            throw new Failure(1, apiKey);
          } catch (Failure e) {
            if (e.code == 401) {
              log.info(e.getMessage()); // undecided: log-secret
            }
            int code = e.code;
            if (Set.of(401, 403).contains(code)) {
              log.info(e.getMessage()); // undecided: log-secret
            }
            if (e.code != 0) {
              log.info(e.getMessage()); // finding: log-secret
            }
          }
        }
        """);
  }

  @Test
  void leavesAloneAnArgumentThatTheTemplateHasNoPlaceFor() {
    verify(
        """
        void run(String user, String apiKey) {
          log.info("[login]", "key {}", new Object[] {apiKey}); // undecided: log-secret
          log.info("user {}", user, apiKey); // undecided: log-secret
          log.info("user {} key {}", user, apiKey); // finding: log-secret
          log.info("login", StructuredArguments.kv("apiKey", apiKey)); // finding: log-secret
          log.info("login", new IllegalStateException(apiKey)); // finding: log-secret
        }
        """,
        "net.logstash.logback.argument.StructuredArguments");
  }

  @Test
  void reportsWhatItMeetsBeforeTheSearchGrowsTooLarge() {
    String callers = "void call%1$d(String text) { show(text); }\n";
    verify(
        """
        String show(String text) {
          log.info(text); // finding: log-secret `password`
          return text;
        }
        void logIn(String password) { show(password); }
        """
            + IntStream.range(0, 400).mapToObj(callers::formatted).collect(Collectors.joining()));
  }

  @Test
  void tellsAnAddressInAStoreOfSecretsFromASecretInAnAddress() {
    verify(
        """
        com.acme.Vault vault;
        String findCredential(String name) { return vault.getSecret(name).trim(); }
        String loadCredential(String name) { return findCredential(name); }
        String resolveBaseUrl(String name) {
          String stored = loadCredential(name);
          log.info("Found {}", stored);
          return stored;
        }
        void run(String name) {
          String target = resolveBaseUrl(name);
          log.info("{} {}", target, vault.getSecret("billing.endpoint"));
          log.info("{}", vault.getSecret("billing")); // finding: log-secret
          String joinedUrl = target + "/" + loadCredential(name);
          log.info("{}", joinedUrl); // finding: log-secret
          String builtUrl = new StringBuilder(target).append(loadCredential(name)).toString();
          log.info("{}", builtUrl); // finding: log-secret
          String filledUrl = target.replace("KEY", loadCredential(name));
          log.info("{}", filledUrl); // finding: log-secret
          log.info("{}", vault.fetchToken("https://example.com/endpoint")); // finding: log-secret
        }
        """);
  }

  @Test
  void whatPassesThroughAnUnknownCallIsUndecided() {
    verify(
        """
        void run(String password, String user, com.acme.Client client, java.util.function.UnaryOperator<String> tidy) {
          log.info(com.acme.Texts.tidy(password)); // undecided: log-secret com.acme.Texts#tidy has no source
          log.info(com.acme.Texts.of(password).getValue()); // undecided: log-secret
          log.info(new com.acme.Text(password).toString()); // undecided: log-secret
          log.info(org.apache.commons.lang3.StringUtils.capitalize(password)); // undecided: log-secret
          log.info(tidy.apply(password)); // undecided: log-secret
          log.info(com.acme.Texts.tidy(password) + password); // finding: log-secret
          log.info(com.acme.Texts.tidy(user));
          log.info(com.acme.Texts.mask(password));
          log.info(client.login(user, password).getStatus());
        }
        """);
  }

  @Test
  void followsAValueThroughBeansContainersAndAnyNumberOfCallers() {
    verify(
        """
        @Data static class Caller { String proof; String name; }
        int calls;
        void run(String password) {
          Caller caller = new Caller();
          caller.setProof(password);
          caller.setName(password);
          log.info(caller.getProof()); // finding: log-secret
          log.info(caller.getName()); // finding: log-secret
          List<String> both = List.of("plain", password);
          log.info(both.get(0));
          both.stream().filter(Objects::nonNull).forEach(each -> log.info(each)); // finding: log-secret
          a(password);
        }
        void a(String v) { calls++; b(v); }
        void b(String v) { calls++; c(v); }
        void c(String v) { calls++; d(v); }
        void d(String v) { calls++; e(v); }
        void e(String v) { calls++; f(v); }
        void f(String v) { calls++; log.info(v); } // finding: log-secret
        """);
  }

  @Test
  void anUnknownKeyMayPickTheSecret() {
    verify(
        """
        void run(String password, String key) {
          Map<String, String> settings = Map.of("password", password, "region", "north");
          log.info(settings.get("region"));
          log.info(settings.get(key)); // undecided: log-secret the key
        }
        """);
  }

  @Test
  void aWayThatRestsOnTwoChoicesOfAnImplementationIsUndecided() {
    verify(
        """
        interface Bus { void post(String text); }
        interface Subscriber { int on(String text); }
        static class Remote implements Bus { public void post(String text) {} }
        static class Local implements Bus {
          Subscriber subscriber;
          public void post(String text) { subscriber.on(text); }
        }
        static class Quiet implements Subscriber { public int on(String text) { return 0; } }
        static class Loud implements Subscriber {
          public int on(String text) { log.info(text); return 1; } // undecided: log-secret which implementation
        }
        void run(Bus bus, String password) { bus.post(password); }
        """);
  }

  @Test
  void aLookUpInSettingsThatOtherCodeFillsGivesNoSecret() {
    verify(
        """
        static class Options {
          final Map<String, String> all;
          Options(Map<String, String> all) { this.all = all; }
          String read(Object option) { return all.get(option.toString()); }
        }
        static final Object HOST = new Object();
        void connect(Options options) { log.info(options.read(HOST)); }
        void start(String password) { connect(new Options(Map.of("password", password))); }
        """);
  }

  @Test
  void aMapDoesNotTakeTheBranchForTexts() {
    verify(
        """
        int sent;
        int send(Object request) {
          if (request instanceof Map) {
            log.info("{}", request); // finding: log-secret
          } else if (request instanceof String) {
            log.info("{}", request);
            log.info((String) request);
          }
          return sent++;
        }
        void run(String password) { send(Map.of("password", password)); }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-(secret|device-id)");
  }
}

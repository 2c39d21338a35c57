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
  void countsTheCharactersThatAMaskLeaves() {
    verify(
        """
        void run(String token, String password) {
          log.info("{}", ends(token, 4));
          log.info("{}", ends(token, 6)); // finding: log-secret
          log.info("{}", token.substring(0, Math.min(10, token.length())));
          log.info("{}", token.substring(0, 16) + "..."); // finding: log-secret
          log.info("{}", ends(password, 1)); // finding: log-secret no character
        }
        static String ends(String text, int keep) {
          return text.substring(0, keep) + "****" + text.substring(text.length() - keep);
        }
        """);
  }

  @Test
  void judgesAHelperByItsCode() {
    verify(
        """
        void run(String apiKey) {
          log.info("{}", mask(apiKey)); // finding: log-secret
          String token = label(apiKey);
          log.info("{} {}", token, starred(apiKey));
          log.info("{} {}", DigestUtils.sha256Hex(apiKey), apiKey.replaceAll(".", "*"));
        }
        static String mask(String text) {
          return text.replace('\\n', ' ');
        }
        static String label(String text) {
          return "..." + text.substring(text.length() - 4);
        }
        static String starred(String text) {
          char[] letters = text.toCharArray();
          Arrays.fill(letters, 2, letters.length, '*');
          return new String(letters);
        }
        """,
        "org.apache.commons.codec.digest.DigestUtils");
  }

  @Test
  void allowsAMaskToPassShortAndEmptyTextThrough() {
    verify(
        """
        void run(String token, String password) {
          log.info("{} {}", shortened(token), overwritten(token));
          log.info("{}", hidden(password));
          log.info("{}", shortened(password)); // finding: log-secret
        }
        static String shortened(String text) {
          if (text == null || text.length() <= 8) {
            return text;
          }
          return text.substring(0, 4) + "...";
        }
        static String overwritten(String text) {
          String shown = text;
          if (text.length() > 6) {
            shown = text.substring(0, 6);
          }
          return shown;
        }
        static String hidden(String text) {
          return text.isEmpty() ? text : "****";
        }
        """);
  }

  @Test
  void reportsWhatToStringPrints() {
    verify(
        """
        @Data static class Account { String user; String password; }
        record Grant(String scope, String accessToken) {}
        static class Client {
          String secret;
          @Override public String toString() { return "Client " + secret; }
        }
        @Data static class Page<T> { List<T> items; }
        void run(Account account, List<Grant> grants, Client client, Page<Account> page) {
          log.info("{}", account); // finding: log-secret `Account.password`
          log.info("grants: " + grants); // finding: log-secret `Grant.accessToken`
          log.info(client.toString()); // finding: log-secret `Client.secret`
          log.info("{}", page); // finding: log-secret `Account.password`
        }
        """);
  }

  @Test
  void leavesAloneFieldsThatAreNotPrinted() {
    verify(
        """
        @Data static class Marked { String user; @ToString.Exclude String password; }
        @Data @ToString(exclude = "password") static class Listed { String user; String password; }
        @ToString(onlyExplicitlyIncluded = true) static class Chosen { @ToString.Include String user; String password; }
        @Getter static class Plain { String password; }
        record Masked(String apiKey) {
          @Override public String toString() { return "key " + apiKey.substring(0, 4); }
        }
        void run(Marked marked, Listed listed, Chosen chosen, Plain plain, Masked masked) {
          log.info("{} {} {} {} {}", marked, listed, chosen, plain, masked);
        }
        """);
  }

  @Test
  void looksAtWhatWasStoredInAnObject() {
    verify(
        """
        @Data static class Account { String user; String password; }
        record Note(String text) {}
        void run(Account loaded, String apiKey) {
          Account fresh = new Account();
          fresh.setUser("guest");
          log.info("{}", fresh);
          loaded.setPassword(null);
          log.info("{}", loaded);
          log.info("{}", new Note(apiKey)); // finding: log-secret `apiKey`
        }
        """);
  }

  @Test
  void reportsEveryFieldThatJsonDoesNotIgnore() {
    verify(
        """
        @Data static class Open { @ToString.Exclude String password; }
        @Data static class Closed {
          @JsonIgnore String password;
          transient String apiKey;
          @JsonProperty(access = JsonProperty.Access.WRITE_ONLY) String secret;
        }
        void run(ObjectMapper json, Open open, Closed closed) throws Exception {
          log.info(json.writeValueAsString(open)); // finding: log-secret `Open.password`
          log.info(json.writeValueAsString(closed));
        }
        """,
        "com.fasterxml.jackson.annotation.*",
        "com.fasterxml.jackson.databind.ObjectMapper");
  }

  @Test
  void followsToStringHelpers() {
    verify(
        """
        static class Reflected {
          String password;
          @Override public String toString() { return ToStringBuilder.reflectionToString(this); }
        }
        static class Built {
          String password;
          @Override public String toString() { return new ToStringBuilder(this).append("p", password).toString(); }
        }
        static class Helped {
          String password;
          @Override public String toString() { return MoreObjects.toStringHelper(this).add("p", password).toString(); }
        }
        void run(Reflected reflected, Built built, Helped helped) {
          log.info("{}", reflected); // finding: log-secret
          log.info("{}", built); // finding: log-secret
          log.info("{}", helped); // finding: log-secret
        }
        """,
        "org.apache.commons.lang3.builder.ToStringBuilder",
        "com.google.common.base.MoreObjects");
  }

  @Test
  void reportsAMapUntilItsSecretIsTakenOut() {
    verify(
        """
        void run(String value) {
          Map<String, String> headers = new HashMap<>();
          log.info("{}", headers);
          headers.put("Authorization", value);
          log.info("{}", headers); // finding: log-secret `Authorization`
          log.info("{}", headers.keySet());
          headers.forEach((name, text) -> log.info("{}", name));
          headers.forEach((name, text) -> log.info("{}", text)); // finding: log-secret
          Map<String, String> removed = new HashMap<>(headers);
          removed.remove("Authorization");
          Map<String, String> starred = new HashMap<>(headers);
          starred.put("Authorization", "***");
          log.info("{} {}", removed, starred);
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
  void knowsWhichLibraryObjectsPrintHeaders() {
    verify(
        """
        void run(String value) {
          Request request = new Request.Builder().url("https://example.com").header("Authorization", value).build();
          log.info("{}", request); // finding: log-secret `Authorization`
          log.info("{}", request.headers());
          Request keyed = new Request.Builder().url("https://example.com").header("X-Api-Key", value).build();
          log.info("{}", keyed.headers()); // finding: log-secret `X-Api-Key`
          log.info("{}", java.net.http.HttpRequest.newBuilder().header("Authorization", value).build());
          HttpHeaders headers = new HttpHeaders();
          headers.setBearerAuth(value);
          log.info("{}", new HttpEntity<>(null, headers)); // finding: log-secret
        }
        """,
        "okhttp3.Request",
        "org.springframework.http.*");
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
  void reportsDeviceIdentifiers() {
    verify(
        """
        @Data static class Device { String model; String serialNumber; }
        void run(String deviceId, String imei, String macAddress, String machineCode, Device device) {
          log.info("{}", deviceId); // finding: log-device-id `deviceId`
          log.info("{}", imei); // finding: log-device-id
          log.info("{}", macAddress.toUpperCase()); // finding: log-device-id
          log.info("{}", machineCode); // finding: log-device-id
          log.info("{}", device); // finding: log-device-id `Device.serialNumber`
          log.info("{}", device.getSerialNumber()); // finding: log-device-id
        }
        """);
  }

  @Test
  void leavesAloneWhatOnlyDescribesADevice() {
    verify(
        """
        void run(String imei, String deviceType, String deviceModel, String deviceName, String hostName, long deviceId,
            java.security.cert.X509Certificate certificate, String serialNumber) {
          log.info("{} {}", imei.substring(imei.length() - 4), DigestUtils.sha256Hex(imei));
          log.info("{} {} {} {} {}", deviceType, deviceModel, deviceName, hostName, deviceId);
          log.info("{} {}", certificate.getSerialNumber(), serialNumber);
        }
        """,
        "org.apache.commons.codec.digest.DigestUtils");
  }

  @Test
  void endsAtAPositionThatALoopComputes() {
    verify(
        """
        void run(String password) {
          int end = password.length();
          while (end > 0 && password.charAt(end - 1) == ' ') {
            end = end - 1;
          }
          log.info("{}", password.substring(0, end));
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
  void measuresMasksOfOtherShapes() {
    verify(
        """
        void run(String token, String password) {
          log.info("{}", new StringBuilder().append(token, 0, 4).append("***"));
          log.info("{}", token.replaceAll("(?<=.{4}).(?=.{4})", "*"));
          log.info("{}", token.replaceAll("(?<=.{20}).", "*")); // finding: log-secret
          log.info("{}", token.charAt(0) + "***");
          log.info("{}", password.charAt(0) + "***"); // finding: log-secret
        }
        """);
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
          log.info("{} {} {}", realmId, baseUrl, split);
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
              log.info(e.getMessage());
            }
            int code = e.code;
            if (Set.of(401, 403).contains(code)) {
              log.info(e.getMessage());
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
          log.info("[login]", "key {}", new Object[] {apiKey});
          log.info("user {}", user, apiKey);
          log.info("user {} key {}", user, apiKey); // finding: log-secret
          log.info("login", StructuredArguments.kv("apiKey", apiKey)); // finding: log-secret
          log.info("login", new IllegalStateException(apiKey)); // finding: log-secret
        }
        """,
        "net.logstash.logback.argument.StructuredArguments");
  }

  @Test
  void readsAProjectsOwnTestForEmptiness() {
    verify(
        """
        static boolean isEmpty(Object text) { return text == null || "".equals(text); }
        void run(String apiKey) {
          if (isEmpty(apiKey)) {
            log.error(apiKey + " is required");
          } else {
            log.info("Using " + apiKey); // finding: log-secret
          }
        }
        """);
  }

  @Test
  void reportsAPasswordThatIsRejectedAsTooShort() {
    verify(
        """
        void run(String password) {
          if (password.length() < 8) {
            log.warn("Too short: {}", password); // finding: log-secret
          }
        }
        """);
  }

  @Test
  void leavesAloneAFieldThatABuilderNeverSets() {
    verify(
        """
        @Data @Builder static class Client { String host; String clientSecret; }
        void run(String given) {
          log.info("{}", Client.builder().host("shop").build());
          log.info("{}", Client.builder().clientSecret(given).build()); // finding: log-secret
        }
        """);
  }

  @Test
  void leavesAloneAFieldThatReflectionIsToldToSkip() {
    verify(
        """
        static class Account {
          String name;
          @ToStringExclude String password;
          public String toString() { return ToStringBuilder.reflectionToString(this); }
        }
        void run(Account account) {
          log.info("{}", account);
        }
        """,
        "org.apache.commons.lang3.builder.ToStringBuilder",
        "org.apache.commons.lang3.builder.ToStringExclude");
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

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-(secret|device-id)");
  }
}

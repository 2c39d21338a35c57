package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LoggedObjectsTest {
  @TempDir Path root;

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
  void okHttpMasksAuthorizationFromVersionFive() {
    String shop =
        """
        void run(String accessToken, String apiKey) {
          log.info("{}", new Request.Builder().header("Authorization", accessToken).build()); %s
          log.info("{}", new Request.Builder().header("X-Api-Key", apiKey).build()); // finding: log-secret
        }
        """;
    withOkHttp("4.12.0", shop.formatted("// finding: log-secret"));
    withOkHttp("5.1.0", shop.formatted(""));
  }

  private void withOkHttp(String version, String members) {
    new Project(root.resolve(version))
        .file(
            "pom.xml",
            """
            <project><artifactId>shop</artifactId><dependencies><dependency>
              <groupId>com.squareup.okhttp3</groupId><artifactId>okhttp</artifactId><version>%s</version>
            </dependency></dependencies></project>
            """
                .formatted(version))
        .java(Logging.classWith(members, "okhttp3.Request"))
        .verify("log-secret");
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-(secret|device-id)");
  }
}

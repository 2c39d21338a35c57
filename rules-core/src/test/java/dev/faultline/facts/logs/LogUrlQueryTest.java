package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogUrlQueryTest {
  @TempDir Path root;

  @Test
  void reportsTheUrlOfTheRequestBehindAFeignResponse() {
    verify(
        """
        void failed(feign.Response answer) {
          log.warn("{} {}", answer.request().httpMethod(), answer.status());
          log.warn(answer.request().url()); // finding: log-url-query
        }
        """);
  }

  @Test
  void takesALoneQuestionMarkForAUrlOnlyIfANameSaysSo() {
    verify(
        """
        void run(String label, String id, String endpoint, String filters) {
          log.info("{}", label + "?" + id);
          log.info("{}", endpoint + "?" + filters); // finding: log-url-query
          log.info("{}", new StringBuilder(endpoint).append("?").append(filters)); // finding: log-url-query
          String link = label + "?" + filters;
          log.info(link); // finding: log-url-query
        }
        """);
  }

  @Test
  void reportsAUrlHoweverItsQueryIsBuilt() {
    verify(
        """
        static final String FIND = "https://example.com/people?email=";
        void run(String base, String email) {
          log.info("{}", FIND + email); // finding: log-url-query
          log.info("{}", String.format("%s/people?email=%s", base, email)); // finding: log-url-query
          log.info("{}", new StringBuilder(base).append("?email=").append(email)); // finding: log-url-query
          log.info("{}", "https://example.com/people?email=EMAIL".replace("EMAIL", email)); // finding: log-url-query
          log.info(UriComponentsBuilder.fromUriString(base).queryParam("email", email).toUriString()); // finding: log-url-query
          Request request = new Request.Builder().url(FIND + email).build();
          log.info("{}", request); // finding: log-url-query
          log.info("{}", request.url()); // finding: log-url-query
        }
        """,
        "org.springframework.web.util.UriComponentsBuilder", "okhttp3.*");
  }

  @Test
  void reportsAnIncomingQuery() {
    verify(
        """
        void run(HttpServletRequest request, ServerWebExchange exchange) {
          log.info("{}", request.getQueryString()); // finding: log-url-query a query string
          log.info("{}", exchange.getRequest().getURI()); // finding: log-url-query
          log.info("{} {} {}", request.getRequestURI(), request.getRequestURL(), exchange.getRequest().getURI().getPath());
        }
        """,
        "jakarta.servlet.http.HttpServletRequest",
        "org.springframework.web.server.ServerWebExchange");
  }

  @Test
  void leavesAloneAddressesWithoutValues() {
    verify(
        """
        void run(String base, String email) {
          String url = base + "/people?email=" + email;
          log.info("{} {}", URI.create(url).getHost(), URI.create(url).getPath());
          log.info("{} {}", url.substring(0, url.indexOf('?')), url.split("\\\\?")[0]);
          String constant = "https://example.com/people?active=true";
          String template = base + "/people?email={email}";
          log.info("{} {}", constant, template);
        }
        """,
        "java.net.URI");
  }

  @Test
  void leavesAloneQuestionMarksOutsideUrls() {
    verify(
        """
        void run(String table, boolean found) {
          log.info("select * from " + table + " where id=? and kind=" + found);
          log.info("found?" + found);
        }
        """);
  }

  @Test
  void reportsAQueryThatTheLogsOwnTemplateFillsIn() {
    verify(
        """
        void run(String email) {
          log.info("GET /people?email={}", email); // finding: log-url-query
          log.info("GET /people?active=true took {} ms", email.length());
          log.info("Polling /people/{}?{}", email, email);
        }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-url-query");
  }
}

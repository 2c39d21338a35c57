package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a failed request throws: by its transport, its implementation and a wrapper's own classes.
 */
class ThrownByRequestTest {
  private static final String RULES = "retry-on-write|retry-fresh-key";

  @TempDir Path folder;

  @Test
  void theCauseUnderSpringIsTheTransports() {
    new Project(folder)
        .java(
            Client.with(
                """
        RestTemplate apache = new RestTemplate(new HttpComponentsClientHttpRequestFactory());
        RestTemplate jdkBased = new RestTemplate(new JdkClientHttpRequestFactory());
        @Retryable(NoHttpResponseException.class) // finding: retry-on-write
        public void apache() { apache.postForObject("/orders", 1, String.class); }
        @Retryable(HttpTimeoutException.class) // finding: retry-on-write
        public void jdk() { jdkBased.postForObject("/orders", 1, String.class); }
        """,
                "org.springframework.retry.annotation.*",
                "org.springframework.http.client.*",
                "org.apache.hc.core5.http.NoHttpResponseException"))
        .verify(RULES);
  }

  @Test
  void anExchangeOverWebClientThrowsItsExceptions() {
    new Project(folder)
        .java(
            Client.with(
                """
        interface Api { @PostExchange("/charges") String charge(); }
        Api api;
        @Retryable(WebClientResponseException.class) // finding: retry-on-write
        public void pay() { api.charge(); }
        """,
                "org.springframework.retry.annotation.*",
                "org.springframework.web.service.annotation.PostExchange"))
        .verify(RULES);
  }

  @Test
  void quarkusWrapsEveryStatus() {
    new Project(folder)
        .java(
            Client.with(
                """
        @RegisterRestClient interface Api { @POST @Path("/charges") String charge(String body); }
        Api api;
        @Retry(retryOn = ClientWebApplicationException.class) // finding: retry-on-write
        public void wrapped() { api.charge(""); }
        @Retry(retryOn = ServerErrorException.class)
        public void neverThrown() { api.charge(""); }
        """,
                "jakarta.ws.rs.*",
                "org.eclipse.microprofile.faulttolerance.Retry",
                "org.eclipse.microprofile.rest.client.inject.RegisterRestClient",
                "org.jboss.resteasy.reactive.ClientWebApplicationException"))
        .verify(RULES);
  }

  @Test
  void aOneLineModelThrowsTheWrappersOwnExceptions() {
    new Project(folder)
        .ruleset("{extends: [recommended], models: {http-write: ['com.acme.http.AcmeHttp#post']}}")
        .java(
            Client.with(
                """
        AcmeHttp http;
        void timedOut() {
          for (int i = 0; i < 3; i++) { // finding: retry-on-write
            try { http.post("/points", ""); return; } catch (AcmeTimeoutException e) { }
          }
        }
        void throttled() {
          for (int i = 0; i < 3; i++) {
            try { http.post("/points", ""); return; } catch (AcmeRateLimitException e) { }
          }
        }
        void unchecked() {
          for (int i = 0; i < 3; i++) { // finding: retry-on-write
            try { http.post("/points", ""); return; } catch (RuntimeException e) { }
          }
        }
        @Retryable(AcmeException.class) // finding: retry-on-write
        public void annotated() { http.post("/points", ""); }
        """,
                "org.springframework.retry.annotation.*",
                "com.acme.http.AcmeHttp",
                "com.acme.http.AcmeRateLimitException",
                "com.acme.http.AcmeTimeoutException",
                "com.acme.http.errors.AcmeException"))
        .verify(RULES);
  }
}

package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What settings, customizers and the order of exception classes do to a library's policy. */
class RetryPolicyDetailsTest {
  private static final String RULES = "retry-on-write|retry-fresh-key";

  @TempDir Path folder;

  @Test
  void springRetryGoesByTheNearestClassAndLeavesAStatefulRetryToTheCaller() {
    new Project(folder)
        .java(
            Client.with(
                """
        @Retryable(retryFor = ResourceAccessException.class, noRetryFor = Exception.class) // finding: retry-on-write
        public void nearer() { write(); }
        @Retryable(retryFor = HttpStatusCodeException.class, noRetryFor = {HttpServerErrorException.class, HttpClientErrorException.class})
        public void wider() { write(); }
        @Retryable(stateful = true)
        public void stateful() { write(); }
        """,
                "org.springframework.retry.annotation.*"))
        .verify(RULES);
  }

  @Test
  void microProfileSettingsOverrideTheAnnotation() {
    new Project(folder)
        .file(
            "src/main/resources/application.properties",
            "Shop/none/Retry/maxRetries=0\nShop/off/Retry/enabled=false\nShop/more/Retry/maxRetries=2")
        .java(
            Client.with(
                """
        @Retry
        public void none() { write(); }
        @Retry
        public void off() { write(); }
        @Retry(maxRetries = 0) // finding: retry-on-write 3 times
        public void more() { write(); }
        """,
                "org.eclipse.microprofile.faulttolerance.Retry"))
        .verify(RULES);
  }

  @Test
  void resilience4jNamesAndCustomizers() {
    new Project(folder)
        .file(
            "src/main/resources/application.properties",
            "resilience4j.retry.configs.shared.max-attempts=4\nresilience4j.retry.configs.single.max-attempts=1\n"
                + "resilience4j.retry.backends.old.max-attempts=1")
        .java(
            Client.with(
                """
        RetryRegistry registry;
        RetryConfigCustomizer customizer = RetryConfigCustomizer.of("careful", config -> config.retryExceptions(HttpClientErrorException.TooManyRequests.class));
        @Retry(name = "careful")
        public void customized() { write(); }
        @Retry(name = "old")
        public void backend() { write(); }
        void byConfiguration() {
          registry.retry("pay", "shared").executeRunnable(() -> write()); // finding: retry-on-write 4 times
          registry.retry("pay", "single").executeRunnable(() -> write());
        }
        """,
                "io.github.resilience4j.retry.RetryRegistry",
                "io.github.resilience4j.retry.annotation.Retry",
                "io.github.resilience4j.common.retry.configuration.RetryConfigCustomizer"))
        .verify(RULES);
  }

  @Test
  void springsBackOffHoldsTheLimit() {
    new Project(folder)
        .java(
            Client.with(
                """
        void run() {
          new RetryTemplate(RetryPolicy.builder().backOff(new FixedBackOff(1000)).build()).invoke(() -> read()); // finding: retry-unbounded no limit
          new RetryTemplate(RetryPolicy.builder().backOff(new FixedBackOff(1000, 2)).build()).invoke(() -> read());
        }
        """,
                "org.springframework.core.retry.*",
                "org.springframework.util.backoff.*"))
        .verify("retry-unbounded");
  }
}

package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LogApisTest {
  @TempDir Path root;

  @Test
  void slf4j() {
    verify(
        """
        void run(String password) {
          log.atInfo().addArgument(() -> password).log("{}"); // finding: log-secret
          log.atWarn().setMessage("refused").addKeyValue("given", password).log(); // finding: log-secret
          MDC.put("given", password); // finding: log-secret
        }
        """,
        "org.slf4j.MDC");
  }

  @Test
  void log4j() {
    verify(
        """
        void run(org.apache.log4j.Logger old, String password) {
          old.fatal(password); // finding: log-secret
          LogManager.getLogger().debug(() -> password); // finding: log-secret
          LogManager.getLogger().atInfo().log("{}", password); // finding: log-secret
          ThreadContext.put("given", password); // finding: log-secret
        }
        """,
        "org.apache.logging.log4j.*");
  }

  @Test
  void theJdk() {
    verify(
        """
        void run(String password, PrintStream file) {
          Logger.getLogger("shop").log(Level.FINE, "{0}", new Object[] {password}); // finding: log-secret
          System.getLogger("shop").log(System.Logger.Level.INFO, password); // finding: log-secret
          System.err.printf("%s", password); // finding: log-secret
          Optional.of(password).ifPresent(System.out::println); // finding: log-secret
          file.println(password);
        }
        """,
        "java.util.logging.*", "java.io.PrintStream");
  }

  @Test
  void commonsAndJbossLogging() {
    verify(
        """
        static class Filter extends org.springframework.web.filter.OncePerRequestFilter {
          void run(String password) {
            logger.debug(password); // finding: log-secret
          }
        }
        void run(String password) {
          LogFactory.getLog(Shop.class).info(password); // finding: log-secret
          Logger.getLogger(Shop.class).debugf("%s", password); // finding: log-secret
        }
        """,
        "org.apache.commons.logging.LogFactory", "org.jboss.logging.Logger");
  }

  @Test
  void lomboksOtherLoggers() {
    verify(
        """
        @lombok.extern.flogger.Flogger static class Fluent {
          void run(String password) {
            log.atInfo().every(10).log("%s", password); // finding: log-secret
          }
        }
        @lombok.extern.java.Log static class Plain {
          void run(String password) {
            log.severe(password); // finding: log-secret
          }
        }
        """);
  }

  @Test
  void sentry() {
    verify(
        """
        void run(String password) {
          Sentry.configureScope(scope -> scope.setTag("given", password)); // finding: log-secret
          Sentry.captureException(new IllegalStateException(password)); // finding: log-secret
          new Breadcrumb().setData("given", password); // finding: log-secret
        }
        """,
        "io.sentry.*");
  }

  @Test
  void openTelemetry() {
    verify(
        """
        void run(Tracer tracer, String password) {
          Span.current().setAttribute("given", password); // finding: log-secret
          tracer.spanBuilder("login").setAttribute("given", password); // finding: log-secret
          Span.current().addEvent("login", Attributes.of(AttributeKey.stringKey("given"), password)); // finding: log-secret
        }
        """,
        "io.opentelemetry.api.common.*",
        "io.opentelemetry.api.trace.*");
  }

  @Test
  void loggersThatTheSourcesDoNotDeclare() {
    verify(
        """
        static class Orders extends com.acme.BaseService {
          void run(String password, com.acme.AuditLogger audit, com.acme.Answers answers) {
            logger.debug("p " + password); // finding: log-secret
            getLog().warn(password); // finding: log-secret
            log("p " + password); // finding: log-secret
            audit.info(password); // finding: log-secret
            IO.println(password); // finding: log-secret
            answers.error(password);
          }
        }
        """);
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-secret");
  }
}

package dev.faultline.facts.logs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WireLoggingTest {
  @TempDir Path root;

  @Test
  void reportsWhatEachOkHttpLevelPrints() {
    verify(
        """
        Object none() {
          return new HttpLoggingInterceptor().setLevel(Level.NONE);
        }
        Object basic() {
          return new HttpLoggingInterceptor().setLevel(Level.BASIC); // finding: log-url-query OkHttp
        }
        Object body() {
          return new HttpLoggingInterceptor().setLevel(Level.BODY); // finding: log-url-query; log-secret every header; log-body
        }
        """,
        "okhttp3.logging.HttpLoggingInterceptor",
        "okhttp3.logging.HttpLoggingInterceptor.Level");
  }

  @Test
  void leavesAloneHeadersThatAreRedacted() {
    verify(
        """
        Object headers() {
          HttpLoggingInterceptor spy = new HttpLoggingInterceptor();
          spy.redactHeader("Authorization");
          spy.setLevel(HttpLoggingInterceptor.Level.HEADERS); // finding: log-url-query
          return spy;
        }
        """,
        "okhttp3.logging.HttpLoggingInterceptor");
  }

  @Test
  void leavesAloneALevelThatIsForDevelopmentOrSwitchedOrUnused() {
    verify(
        """
        @org.springframework.context.annotation.Profile({"dev", "!prod"})
        Logger.Level development() {
          return Logger.Level.FULL;
        }
        Logger.Level switched(boolean verbose) {
          return verbose ? Logger.Level.FULL : Logger.Level.NONE; // undecided: log-body; log-secret; log-url-query
        }
        Runnable withoutLogger() {
          return Feign.builder().logLevel(Logger.Level.FULL).target(Runnable.class, "https://example.com");
        }
        void neverInstalled() {
          HttpLoggingInterceptor spy = new HttpLoggingInterceptor();
          spy.setLevel(HttpLoggingInterceptor.Level.BODY);
        }
        """,
        "feign.*",
        "okhttp3.logging.HttpLoggingInterceptor");
  }

  @Test
  void reportsTheSwitchesOfOtherLibraries() {
    verify(
        """
        void run(CommonsRequestLoggingFilter filter, reactor.netty.http.client.HttpClient netty) {
          filter.setIncludePayload(true); // finding: log-body
          filter.setIncludeHeaders(false);
          filter.setIncludeQueryString(true); // finding: log-url-query
          netty.wiretap(true); // finding: log-url-query; log-secret; log-body Reactor Netty
          new LoggingFeature(); // finding: log-url-query; log-body Jersey
          new LoggingFeature(null, LoggingFeature.Verbosity.HEADERS_ONLY); // finding: log-url-query
          System.setProperty("jdk.httpclient.HttpClient.log", "errors,headers"); // finding: log-url-query; log-secret
        }
        """,
        "org.springframework.web.filter.CommonsRequestLoggingFilter",
        "org.glassfish.jersey.logging.LoggingFeature");
  }

  @Test
  void readsSettingsOutsideDevelopmentProfiles() {
    new Project(root)
        .java("class Shop {}")
        .file(
            "src/main/resources/application.yml",
            """
            feign.client.config:
              bank.loggerLevel: ${BANK_LOG:FULL} # finding: log-url-query; log-secret; log-body Feign
              mail.logger-level: none
            ---
            spring.config.activate.on-profile: local
            feign.client.config.mail.logger-level: full
            """)
        .file(
            "src/main/resources/application-dev.properties", "logging.level.org.apache.http=DEBUG")
        .verify("log-.*");
  }

  @Test
  void findsTheLevelThatAWireLoggerInherits() {
    new Project(root)
        .java("import org.apache.http.client.HttpClient; class Shop { HttpClient client; }")
        .file(
            "src/main/resources/application.yml",
            """
            logging.level:
              root: debug # finding: log-url-query; log-secret
              org.apache.http.wire: info
            """)
        .verify("log-.*");
  }

  @Test
  void readsLoggersInLogbackFiles() {
    new Project(root)
        .java("class Shop {}")
        .file(
            "src/main/resources/logback-spring.xml",
            """
            <configuration>
              <springProfile name="test">
                <logger name="org.apache.http.wire" level="DEBUG"/>
              </springProfile>
              <logger name="org.apache.hc.client5.http.wire" level="DEBUG"/> <!-- finding: log-body -->
            </configuration>
            """)
        .verify("log-body");
  }

  @Test
  void readsLoggersInLog4jProperties() {
    Project project =
        new Project(root)
            .java("class Shop {}")
            .file(
                "src/main/resources/log4j.properties",
                "log4j.logger.org.apache.http.wire=DEBUG, out")
            .file(
                "src/main/resources/log4j-dev.properties",
                "log4j.logger.org.apache.http.wire=DEBUG")
            .file(
                "src/main/resources/log4j2.properties",
                "logger.a.name = org.apache.hc.client5.http.wire\nlogger.a.level = trace");

    assertThat(project.check().findings())
        .filteredOn(finding -> finding.ruleId().equals("log-body"))
        .extracting(finding -> finding.file().getFileName() + ":" + finding.line())
        .containsExactlyInAnyOrder("log4j.properties:1", "log4j2.properties:2");
  }

  @Test
  void tellsASwitchedInstallationFromALazyOne() {
    verify(
        """
        Object shared;
        void installedOnRequest(okhttp3.OkHttpClient.Builder client, boolean verbose) {
          HttpLoggingInterceptor spy = new HttpLoggingInterceptor();
          spy.setLevel(Level.BASIC); // undecided: log-url-query
          if (verbose) { client.addInterceptor(spy); }
        }
        void afterAnExit(okhttp3.OkHttpClient.Builder client, boolean verbose) {
          if (!verbose) { return; }
          client.addInterceptor(new HttpLoggingInterceptor().setLevel(Level.BASIC)); // undecided: log-url-query
        }
        void afterAnInputCheck(okhttp3.OkHttpClient.Builder client) {
          if (client == null) { return; }
          client.addInterceptor(new HttpLoggingInterceptor().setLevel(Level.BASIC)); // finding: log-url-query
        }
        Object lazily() {
          if (shared == null) {
            shared = new HttpLoggingInterceptor().setLevel(Level.BASIC); // finding: log-url-query
          }
          return shared;
        }
        """,
        "okhttp3.logging.HttpLoggingInterceptor",
        "okhttp3.logging.HttpLoggingInterceptor.Level");
  }

  private void verify(String members, String... imports) {
    new Project(root).java(Logging.classWith(members, imports)).verify("log-.*");
  }
}

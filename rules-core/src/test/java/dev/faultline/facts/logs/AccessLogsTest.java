package dev.faultline.facts.logs;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AccessLogsTest {
  @TempDir Path root;

  @Test
  void aPatternThatNamesASecretHeaderOrASessionCookie() {
    verify(
        "application.properties",
        """
        server.tomcat.accesslog.enabled=true
        server.tomcat.accesslog.pattern=%h %r %{Authorization}i # finding: log-secret `Authorization`
        server.undertow.accesslog.enabled=true
        server.undertow.accesslog.pattern=%h %{c,JSESSIONID} # finding: log-secret `JSESSIONID`
        quarkus.http.access-log.enabled=true
        quarkus.http.access-log.pattern=%{ALL_REQUEST_HEADERS} # finding: log-secret every header
        """);
  }

  @Test
  void leavesAloneHarmlessHeadersAndALogThatIsOff() {
    verify(
        "application.properties",
        """
        server.tomcat.accesslog.enabled=true
        server.tomcat.accesslog.pattern=%h %r %{User-Agent}i %{theme}c
        server.jetty.accesslog.custom-format=%{Authorization}i
        """);
  }

  @Test
  void logbackAccessWritesEveryHeaderUnlessItIsGivenAFilter() {
    verify(
        "logback-access.xml",
        """
        <configuration>
          <encoder class="net.logstash.logback.encoder.LogstashAccessEncoder">
            <fieldNames><requestHeaders>headers</requestHeaders></fieldNames> <!-- finding: log-secret -->
          </encoder>
          <encoder class="net.logstash.logback.encoder.LogstashAccessEncoder">
            <fieldNames><requestHeaders>headers</requestHeaders></fieldNames>
            <requestHeaderFilter><exclude>Authorization</exclude></requestHeaderFilter>
          </encoder>
          <encoder class="net.logstash.logback.encoder.AccessEventCompositeJsonEncoder">
            <providers><requestHeaders><filter><include>Host</include></filter></requestHeaders></providers>
          </encoder>
          <encoder><pattern>%h %i{Referer} %fullRequest</pattern></encoder> <!-- finding: log-secret -->
          <encoder><pattern>%h %i{Referer} %responseContent</pattern></encoder> <!-- finding: log-body -->
          <encoder><pattern>combined</pattern></encoder>
        </configuration>
        """);
  }

  private void verify(String name, String settings) {
    new Project(root)
        .java("class Shop {}")
        .file("src/main/resources/" + name, settings)
        .verify("log-.*");
  }
}

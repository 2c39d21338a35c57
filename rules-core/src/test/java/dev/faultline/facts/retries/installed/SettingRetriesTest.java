package dev.faultline.facts.retries.installed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Finding;
import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SettingRetriesTest {
  private static final String CLIENTS =
      """
      import org.springframework.cloud.openfeign.FeignClient;
      import org.springframework.web.bind.annotation.*;
      class Shop {
        @FeignClient("orders")
        interface Orders {
          @PostMapping("/orders") void place();
          @GetMapping("/orders") String all();
        }
        @FeignClient(name = "bank", url = "https://bank.example")
        interface Bank { @PostMapping("/payments") void pay(); }
        void run(Orders orders, Bank bank) {
          orders.place();
          orders.all();
          bank.pay();
        }
      }
      """;

  @TempDir Path folder;

  private void verify(String java, String yaml) {
    new Project(folder)
        .java(java)
        .file("src/main/resources/application.yml", yaml)
        .verify("retry-.*");
  }

  @Test
  void theLoadBalancerRetriesWritesOnlyIfItIsToldTo() {
    verify(
        CLIENTS,
        """
        spring:
          cloud:
            loadbalancer:
              retry:
                retry-on-all-operations: true # finding: retry-on-write POST /orders can be sent twice
        """);
  }

  @Test
  void leavesAloneALoadBalancerThatRetriesReadsOnAnotherInstance() {
    verify(CLIENTS, "spring.cloud.loadbalancer.retry.max-retries-on-next-service-instance: 2");
  }

  @Test
  void leavesAloneALoadBalancerWhoseRetriesAreOff() {
    verify(
        CLIENTS, "spring.cloud.loadbalancer.retry: {enabled: false, retryOnAllOperations: true}");
  }

  @Test
  void aBalancedWebClientIsRetriedOnlyIfThatIsEnabled() {
    verify(
        """
        import org.springframework.cloud.client.loadbalancer.LoadBalanced;
        import org.springframework.context.annotation.Bean;
        import org.springframework.web.client.RestTemplate;
        import org.springframework.web.reactive.function.client.WebClient;
        class Shop {
          @Bean @LoadBalanced RestTemplate rest() { return new RestTemplate(); }
          @Bean @LoadBalanced WebClient.Builder web() { return WebClient.builder(); }
          void run(RestTemplate rest, WebClient.Builder web) {
            rest.delete("http://carts/carts");
            web.build().delete().uri("http://orders/orders").retrieve();
          }
        }
        """,
        """
        spring.cloud.loadbalancer.retry.retry-on-all-operations: true # finding: retry-on-write DELETE /carts
        """);
  }

  @Test
  void ribbonMultipliesItsTwoCounts() {
    verify(
        CLIENTS,
        """
        ribbon:
          MaxAutoRetries: 2 # finding: retry-unbounded 9 times; retry-no-backoff; retry-on-client-error 404
          MaxAutoRetriesNextServer: 2
          OkToRetryOnAllOperations: true
          retryableStatusCodes: 404,503
        orders.ribbon.OkToRetryOnAllOperations: false
        """);
  }

  @Test
  void aFindingInAPropertiesFileHasItsLine() {
    Result result =
        new Project(folder)
            .java(CLIENTS)
            .file(
                "src/main/resources/application-prod.properties",
                "server.port=80\n\nribbon.OkToRetryOnAllOperations=${RETRY:true}\n")
            .check();

    assertThat(result.findings())
        .filteredOn(finding -> finding.ruleId().equals("retry-on-write"))
        .map(Finding::line)
        .containsExactly(3);
  }

  @Test
  void aGatewayRetriesTheMethodsThatItsFilterNames() {
    verify(
        "class Gateway {}",
        """
        spring.cloud.gateway.server.webflux.routes:
          - id: orders
            filters:
              - name: Retry
                args:
                  retries: 2
                  methods: GET,POST # finding: retry-on-write A routed POST can be sent 3 times
                  backoff: {firstBackoff: 100ms}
          - id: stock
            filters:
              - StripPrefix=1
              - name: Retry
                args:
                  backoff: {firstBackoff: 100ms}
          - id: carts
            filters:
              - Retry=8,NOT_FOUND,GET # finding: retry-unbounded 9 times; retry-no-backoff; retry-on-client-error 404
        """);
  }

  @Test
  void theMvcGatewayCountsTheFirstCall() {
    verify(
        "class Gateway {}",
        """
        spring.cloud.gateway.mvc.routes:
          - filters:
              - Retry=2,SERVER_ERROR,PUT # finding: retry-on-write twice; retry-no-backoff
              - Retry=1,SERVER_ERROR,PUT
        """);
  }
}

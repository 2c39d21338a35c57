# The retries that Spring Cloud's load balancers and gateway make by their settings.
models:
  load-balanced: ["@org.springframework.cloud.client.loadbalancer.LoadBalanced"]
  balancer-retry:
    - match: Spring Cloud LoadBalancer
      prefix: [spring.cloud.loadbalancer.retry, "spring.cloud.loadbalancer.clients.*.retry"]
      enabled: enabled
      all-verbs: retry-on-all-operations
      same-host: max-retries-on-same-service-instance
      next-host: max-retries-on-next-service-instance
      statuses: retryable-status-codes
      backoff: backoff.enabled
      off-for: [WebClient]
      marker: org.springframework.cloud.loadbalancer.core.ServiceInstanceListSupplier
      needs: org.springframework.retry.support.RetryTemplate
    - match: Ribbon
      prefix: [ribbon, "*.ribbon"]
      all-verbs: OkToRetryOnAllOperations
      same-host: MaxAutoRetries
      next-host: MaxAutoRetriesNextServer
      statuses: retryableStatusCodes
  gateway-retry:
    - match: Gateway for WebFlux
      routes:
        - "spring.cloud.gateway.{routes,default-filters}"
        - "spring.cloud.gateway.server.webflux.{routes,default-filters}"
      filter: Retry
      default-retries: 3
      short-form: [retries, statuses, methods, backoff]
      status-type: org.springframework.http.HttpStatus
    - match: Gateway for MVC
      routes: ["spring.cloud.gateway.{mvc,server.webmvc}.routes"]
      filter: Retry
      default-retries: 3
      counts-first-call: true
      short-form: [retries, series, methods]
      status-type: org.springframework.http.HttpStatus

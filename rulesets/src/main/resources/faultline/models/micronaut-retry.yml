# Micronaut. Despite its name, "attempts" leaves out the first call. A circuit breaker retries too.
models:
  retry-annotation:
    - match: "@io.micronaut.retry.annotation.{Retryable,CircuitBreaker}"
      fixed-calls: 4
      waits: true
      default-on: java.lang.RuntimeException
      retries: attempts
      time-limit: maxDelay
      wait: delay
      retry-on: [includes, value, capturedException]
      give-up-on: excludes
      opaque: predicate

# The retries of Spring Framework 7. A count leaves out the first call.
types:
  org.springframework.core.retry.RetryTemplate: {extends: [org.springframework.core.retry.RetryOperations]}
  org.springframework.core.retry.RetryPolicy:
    returns: {builder: org.springframework.core.retry.RetryPolicy.Builder, "{withDefaults,withMaxRetries}": org.springframework.core.retry.RetryPolicy}
  org.springframework.core.retry.RetryPolicy.Builder: {returns: {build: org.springframework.core.retry.RetryPolicy, "*": this}}
  org.springframework.util.backoff.{Fixed,Exponential}BackOff: {extends: [org.springframework.util.backoff.BackOff]}

models:
  same: ["org.springframework.core.retry.RetryPolicy.Builder#build"]
  function-type: [org.springframework.core.retry.Retryable]
  function: ["org.springframework.core.retry.Retryable#execute"]
  retry-annotation:
    - match: "@org.springframework.resilience.annotation.Retryable"
      fixed-calls: 4
      waits: true
      default-on: java.lang.Throwable
      causes: true
      proxied: true
      enabled-by: [EnableResilientMethods, RetryAnnotationBeanPostProcessor]
      application: SpringBootApplication
      retries: [maxRetries, maxRetriesString]
      time-limit: [timeout, timeoutString]
      wait: [delay, delayString]
      retry-on: [includes, value]
      give-up-on: excludes
      opaque: predicate
  retry-call:
    - {match: "org.springframework.core.retry.RetryOperations#{execute,invoke}", function: 0, policy: receiver}
  retry-setting:
    - match: "org.springframework.core.retry.{RetryTemplate#new,RetryPolicy#{builder,withDefaults}}"
      fixed-calls: 4
      waits: true
      default-on: java.lang.Throwable
      causes: true
      policy: 0
    - {match: "org.springframework.core.retry.RetryTemplate#setRetryPolicy", policy: 0}
    - {match: "org.springframework.core.retry.RetryTemplate#setRetryListener", hook: 0}
    - {match: "org.springframework.core.retry.{RetryPolicy#withMaxRetries,RetryPolicy.Builder#maxRetries}", retries: 0}
    - {match: "org.springframework.core.retry.RetryPolicy.Builder#delay", wait: 0}
    - {match: "org.springframework.core.retry.RetryPolicy.Builder#timeout", time-limit: 0}
    - {match: "org.springframework.core.retry.RetryPolicy.Builder#backOff", fixed-calls: unknown, waits: unknown, strategy: 0}
    - {match: "org.springframework.core.retry.RetryPolicy.Builder#includes", retry-on: arguments}
    - {match: "org.springframework.core.retry.RetryPolicy.Builder#excludes", give-up-on: arguments}
    - {match: "org.springframework.core.retry.RetryPolicy.Builder#predicate", only-if: 0}
    - {match: "org.springframework.util.backoff.FixedBackOff#new", fixed-calls: unlimited, waits: true, wait: 0, retries: 1}
    - {match: "org.springframework.util.backoff.FixedBackOff#setInterval", wait: 0}
    - {match: "org.springframework.util.backoff.ExponentialBackOff#new", fixed-calls: unlimited, waits: true}
    - {match: "org.springframework.util.backoff.{Fixed,Exponential}BackOff#setMaxAttempts", retries: 0}
    - {match: "org.springframework.util.backoff.ExponentialBackOff#setMaxElapsedTime", time-limit: 0}

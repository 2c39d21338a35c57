# MicroProfile Fault Tolerance. A count leaves out the first call. The default wait is all jitter, and three minutes end any retry.
types:
  org.eclipse.microprofile.faulttolerance.exceptions.FaultToleranceException: {extends: [java.lang.RuntimeException]}
  org.eclipse.microprofile.faulttolerance.exceptions.{Timeout,CircuitBreakerOpen,Bulkhead}Exception:
    extends: [org.eclipse.microprofile.faulttolerance.exceptions.FaultToleranceException]

models:
  times-out:
    - {match: "@org.eclipse.microprofile.faulttolerance.Timeout", throws: org.eclipse.microprofile.faulttolerance.exceptions.TimeoutException}
  retry-property:
    - {match: maxRetries, sets: retries}
    - {match: enabled, sets: enabled}
    - {match: maxDuration, sets: time-limit}
    - {match: retryOn, sets: retry-on}
    - {match: abortOn, sets: give-up-on}
  retry-annotation:
    - match: "@org.eclipse.microprofile.faulttolerance.Retry"
      fixed-calls: 4
      waits: true
      default-on: java.lang.Exception
      default-deadline: true
      awaits-result: true
      overridden-by: [Retry/, CLASS/Retry/, CLASS/METHOD/Retry/]
      retries: maxRetries
      time-limit: maxDuration
      wait: jitter
      more-wait: delay
      retry-on: retryOn
      give-up-on: abortOn

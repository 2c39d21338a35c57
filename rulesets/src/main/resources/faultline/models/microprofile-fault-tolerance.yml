# MicroProfile Fault Tolerance. A count leaves out the first call. The default wait is all jitter, and three minutes end any retry.
models:
  retry-annotation:
    - match: "@org.eclipse.microprofile.faulttolerance.Retry"
      fixed-calls: 4
      waits: true
      default-on: java.lang.Exception
      default-deadline: true
      retries: maxRetries
      time-limit: maxDuration
      wait: jitter
      more-wait: delay
      retry-on: retryOn
      give-up-on: abortOn

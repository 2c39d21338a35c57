# Spring Retry. A count includes the first call. The annotation waits by default, and the template does not.
types:
  org.springframework.retry.support.RetryTemplate:
    extends: [org.springframework.retry.RetryOperations]
    returns: {builder: org.springframework.retry.support.RetryTemplateBuilder, defaultInstance: org.springframework.retry.support.RetryTemplate}
  org.springframework.retry.support.RetryTemplateBuilder: {returns: {build: org.springframework.retry.support.RetryTemplate, "*": this}}
  org.springframework.retry.RetryOperations: {lambdas: {execute: [org.springframework.retry.RetryContext]}}
  org.springframework.retry.support.RetrySynchronizationManager: {returns: {getContext: org.springframework.retry.RetryContext}}
  org.springframework.retry.support.DefaultRetryState: {extends: [org.springframework.retry.RetryState]}

models:
  same: ["org.springframework.retry.support.RetryTemplateBuilder#build"]
  function-type: [org.springframework.retry.RetryCallback]
  function: ["org.springframework.retry.RetryCallback#doWithRetry"]
  attempt-number: ["org.springframework.retry.RetryContext#getRetryCount"]
  retry-annotation:
    - match: "@org.springframework.retry.annotation.Retryable"
      fixed-calls: 3
      waits: true
      default-on: java.lang.Exception
      causes: true
      nearest-class: true
      off-if: stateful
      proxied: true
      calls: [maxAttempts, maxAttemptsExpression]
      # A delay of 0 means "not set", and leaves the wait to the member "value".
      wait: backoff.value
      more-wait: [backoff.delay, backoff.delayExpression]
      retry-on: [retryFor, value, include]
      give-up-on: [noRetryFor, exclude]
      opaque: [exceptionExpression, interceptor]
  retry-call:
    - {match: "org.springframework.retry.RetryOperations#execute", function: 0, policy: receiver}
    # With a state, it throws after each failure and leaves the next call to its caller.
    - {match: "org.springframework.retry.RetryOperations#execute{(*, RetryState),(*, *, *)}", function: 0, fixed-calls: 1}
  retry-setting:
    - match: "org.springframework.retry.support.{RetryTemplate#{new,builder,defaultInstance},RetryTemplateBuilder#new}"
      fixed-calls: 3
      waits: false
      default-on: java.lang.Exception
      nearest-class: true
    - match: "org.springframework.retry.support.{RetryTemplate#setRetryPolicy,RetryTemplateBuilder#customPolicy}"
      policy: 0
    - match: "org.springframework.retry.support.{RetryTemplate#setBackOffPolicy,RetryTemplateBuilder#customBackoff}"
      waits: true
      strategy: 0
    - {match: "org.springframework.retry.support.{RetryTemplate#{registerListener,setListeners},RetryTemplateBuilder#withListener}", hook: 0}
    - {match: "org.springframework.retry.support.RetryTemplateBuilder#maxAttempts", calls: 0}
    - {match: "org.springframework.retry.support.RetryTemplateBuilder#infiniteRetry", fixed-calls: unlimited}
    - {match: "org.springframework.retry.support.RetryTemplateBuilder#{withTimeout,withinMillis}", time-limit: 0}
    - {match: "org.springframework.retry.support.RetryTemplateBuilder#{fixedBackoff,exponentialBackoff,uniformRandomBackoff}", waits: true}
    - {match: "org.springframework.retry.support.RetryTemplateBuilder#retryOn", retry-on: 0}
    - {match: "org.springframework.retry.support.RetryTemplateBuilder#notRetryOn", give-up-on: 0}
    - {match: "org.springframework.retry.support.RetryTemplateBuilder#traversingCauses", causes: true}
    - {match: "org.springframework.retry.policy.{SimpleRetryPolicy,MaxAttemptsRetryPolicy}#new", calls: 0}
    - {match: "org.springframework.retry.policy.SimpleRetryPolicy#new(*, *)", calls: 0, classifier: 1}
    - {match: "org.springframework.retry.policy.SimpleRetryPolicy#new(*, *, *, ..)", calls: 0, classifier: 1, causes: true}
    - {match: "org.springframework.retry.policy.{SimpleRetryPolicy,MaxAttemptsRetryPolicy}#setMaxAttempts", calls: 0}
    - {match: "org.springframework.retry.policy.AlwaysRetryPolicy#new", fixed-calls: unlimited}
    - {match: "org.springframework.retry.policy.NeverRetryPolicy#new", fixed-calls: 1}
    - {match: "org.springframework.retry.policy.TimeoutRetryPolicy#new", time-limit: result}
    - {match: "org.springframework.retry.backoff.NoBackOffPolicy#new", waits: false}

# Resilience4j. A count includes the first call. The annotation only names a policy, which the settings hold.
types:
  io.github.resilience4j.retry.Retry:
    returns: {"{of,ofDefaults}": io.github.resilience4j.retry.Retry, getEventPublisher: io.github.resilience4j.retry.Retry.EventPublisher}
  io.github.resilience4j.retry.RetryRegistry:
    returns: {"{of,ofDefaults}": io.github.resilience4j.retry.RetryRegistry, retry: io.github.resilience4j.retry.Retry}
  io.github.resilience4j.retry.RetryConfig:
    returns: {"{custom,from}": io.github.resilience4j.retry.RetryConfig.Builder, ofDefaults: io.github.resilience4j.retry.RetryConfig}
  io.github.resilience4j.retry.RetryConfig.Builder: {returns: {build: io.github.resilience4j.retry.RetryConfig, "*": this}}
  io.github.resilience4j.{circuitbreaker.CircuitBreaker,ratelimiter.RateLimiter,bulkhead.Bulkhead}:
    returns:
      "{decorateSupplier,decorateCompletionStage}": java.util.function.Supplier
      decorateCallable: java.util.concurrent.Callable
      decorateRunnable: java.lang.Runnable
      decorateFunction: java.util.function.Function
      decorateCheckedSupplier: io.github.resilience4j.core.functions.CheckedSupplier
      decorateCheckedRunnable: io.github.resilience4j.core.functions.CheckedRunnable
      decorateCheckedFunction: io.github.resilience4j.core.functions.CheckedFunction
  io.github.resilience4j.decorators.Decorators: {returns: {"*": io.github.resilience4j.decorators.Decorators.DecorateSupplier}}
  io.github.resilience4j.decorators.Decorators.DecorateSupplier:
    returns: {"{withRetry,withCircuitBreaker,withRateLimiter,withBulkhead,withFallback,withTimeLimiter,withCache}": this}
  io.github.resilience4j.common.retry.configuration.RetryConfigCustomizer: {lambdas: {of: [io.github.resilience4j.retry.RetryConfig.Builder]}}
  io.github.resilience4j.timelimiter.TimeLimiter:
    returns: {"{of,ofDefaults}": io.github.resilience4j.timelimiter.TimeLimiter, decorateFutureSupplier: java.util.concurrent.Callable}
  io.github.resilience4j.feign.Resilience4jFeign:
    returns: {builder: feign.Feign.Builder, capability: io.github.resilience4j.feign.Resilience4jFeign.Capability}
  io.github.resilience4j.feign.FeignDecorators: {returns: {builder: io.github.resilience4j.feign.FeignDecorators.Builder}}
  io.github.resilience4j.feign.FeignDecorators.Builder: {returns: {build: io.github.resilience4j.feign.FeignDecorators, "*": this}}

models:
  client-factory:
    - {match: "io.github.resilience4j.feign.Resilience4jFeign#builder", library: Feign}
  client-setting:
    - {match: ["io.github.resilience4j.feign.Resilience4jFeign#{builder,capability}", "feign.Feign.Builder#addCapability(io.github.resilience4j.feign.Resilience4jFeign.Capability)"], via: 0}
    - "io.github.resilience4j.feign.FeignDecorators#builder"
    # The policy is not read here, which leaves the retry undecided.
    - {match: "io.github.resilience4j.feign.FeignDecorators.Builder#withRetry", retry: 0, on-failure: onError}
  retry-customizer: ["io.github.resilience4j.common.retry.configuration.RetryConfigCustomizer#of"]
  times-out:
    - match:
        - "@io.github.resilience4j.timelimiter.annotation.TimeLimiter"
        - "io.github.resilience4j.timelimiter.TimeLimiter#{execute,decorate}{FutureSupplier,CompletionStage}"
        - "io.github.resilience4j.{reactor.timelimiter.TimeLimiterOperator#of,decorators.Decorators.DecorateSupplier#withTimeLimiter}"
      throws: java.util.concurrent.TimeoutException
  same:
    - "io.github.resilience4j.{retry.RetryConfig,feign.FeignDecorators}.Builder#build"
    - {match: "io.github.resilience4j.{circuitbreaker.CircuitBreaker,ratelimiter.RateLimiter,bulkhead.Bulkhead}#decorate*", from: -1}
    - {match: "io.github.resilience4j.timelimiter.TimeLimiter#decorate*", from: -1}
  function-type: ["io.github.resilience4j.core.functions.Checked*"]
  retry-annotation:
    - match: "@io.github.resilience4j.retry.annotation.Retry"
      fixed-calls: 3
      waits: true
      default-on: java.lang.Throwable
      proxied: true
      awaits-result: true
      name: name
      settings: &groups [resilience4j.retry.configs.default, resilience4j.retry.configs.*, resilience4j.retry.backends.*, resilience4j.retry.instances.*]
      base-settings: resilience4j.retry.configs.*
  retry-call:
    - {match: "io.github.resilience4j.retry.Retry#execute*", function: -1, policy: receiver}
    - {match: "io.github.resilience4j.retry.Retry#decorate*(*, *, ..)", function: -1, policy: 0}
    - {match: "io.github.resilience4j.retry.Retry#executeCompletionStage", function: -1, policy: receiver, awaits-result: true}
    - {match: "io.github.resilience4j.retry.Retry#decorateCompletionStage(*, *, *)", function: -1, policy: 0, awaits-result: true}
  retry-operator:
    - {match: "io.github.resilience4j.decorators.Decorators.Decorate*#withRetry", policy: 0}
    - match: "io.github.resilience4j.{reactor.retry.RetryOperator,rxjava3.retry.transformer.RetryTransformer,retry.transformer.RetryTransformer}#of"
      transformer: true
      policy: 0
  retry-setting:
    - match: "io.github.resilience4j.retry.{{Retry,RetryRegistry,RetryConfig}#ofDefaults,RetryConfig#custom,RetryConfig.Builder#new()}"
      fixed-calls: 3
      waits: true
      default-on: java.lang.Throwable
    - {match: "io.github.resilience4j.retry.{Retry#of,RetryRegistry#retry(*, *, ..)}", policy: 1}
    - {match: "io.github.resilience4j.retry.{RetryRegistry#of,RetryConfig#from}", policy: 0}
    - match: "io.github.resilience4j.retry.RetryRegistry#retry(*, String, ..)"
      policy: receiver
      name: 1
      settings: [resilience4j.retry.configs.default, resilience4j.retry.configs.*]
      base-settings: resilience4j.retry.configs.*
      fixed-calls: 3
      waits: true
      default-on: java.lang.Throwable
    - match: "io.github.resilience4j.retry.RetryRegistry#retry{(*),(*, Map)}"
      fixed-calls: 3
      waits: true
      policy: receiver
      name: 0
      settings: *groups
      base-settings: resilience4j.retry.configs.*
      default-on: java.lang.Throwable
    - {match: "io.github.resilience4j.retry.RetryConfig.Builder#maxAttempts", calls: 0}
    - {match: "io.github.resilience4j.retry.RetryConfig.Builder#waitDuration", wait: 0}
    - {match: "io.github.resilience4j.retry.RetryConfig.Builder#{intervalFunction,intervalBiFunction}", waits: true, hook: 0}
    - {match: "io.github.resilience4j.retry.RetryConfig.Builder#retryExceptions", retry-on: arguments, replaces: true}
    - {match: "io.github.resilience4j.retry.RetryConfig.Builder#ignoreExceptions", give-up-on: arguments, replaces: true}
    - {match: "io.github.resilience4j.retry.RetryConfig.Builder#retryOnException", retry-on: 0}
    - {match: "io.github.resilience4j.retry.RetryConfig.Builder#retryOnResult", retry-if-result: 0}
  retry-property:
    - {match: [max-attempts, max-retry-attempts], sets: calls}
    - {match: wait-duration, sets: wait}
    - {match: retry-exceptions, sets: retry-on}
    - {match: ignore-exceptions, sets: give-up-on}
    - {match: retry-exception-predicate, sets: opaque}
    - {match: base-config, sets: base}

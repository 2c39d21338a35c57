# Reactor's retry operators. Every count leaves out the first call, also the one named maxAttempts.
types:
  reactor.util.retry.Retry:
    returns: {"{backoff,fixedDelay}": reactor.util.retry.RetryBackoffSpec, "{max,maxInARow,indefinitely}": reactor.util.retry.RetrySpec}
  reactor.util.retry.{RetrySpec,RetryBackoffSpec}:
    extends: [reactor.util.retry.Retry]
    returns: {"*": this}
    lambdas: {filter: [java.lang.Throwable]}

models:
  lazy-type:
    - reactor.core.publisher.{Mono,Flux}
    - org.springframework.web.reactive.function.client.WebClient.ResponseSpec
  ticks: ["reactor.core.publisher.Flux#interval"]
  raises: ["reactor.core.publisher.{Mono,Flux}#error"]
  handles-failure:
    - {match: "reactor.core.publisher.{Mono,Flux}#onErrorMap", maps: true}
    - "reactor.core.publisher.{Mono,Flux}#{onErrorResume,onErrorReturn}"
  sees-failure: ["reactor.core.publisher.{Mono,Flux}#doOnError"]
  sorts-failures: ["java.lang.Class#isInstance", "reactor.core.publisher.Flux#{filter,takeWhile,takeUntil,ofType}"]
  reactive-deadline:
    - {match: "reactor.core.publisher.{Mono,Flux}#timeout", throws: java.util.concurrent.TimeoutException}
    - "reactor.core.publisher.{Mono#{block,blockOptional},Flux#{blockFirst,blockLast}}(*)"
  times-out:
    - {match: "reactor.core.publisher.{Mono,Flux}#timeout(*)", throws: java.util.concurrent.TimeoutException}
    - {match: "reactor.core.publisher.{Mono#{block,blockOptional},Flux#{blockFirst,blockLast}}(*)", throws: java.lang.IllegalStateException}
  rethrows:
    - {match: "reactor.core.publisher.{Mono#{block,blockOptional},Flux#{blockFirst,blockLast}}", wraps: java.lang.RuntimeException, checked-only: true}
  wait: ["reactor.core.publisher.{Mono,Flux}#{delay,delaySubscription,delayElement,delayElements}"]
  retry-operator:
    - {match: "reactor.core.publisher.{Mono,Flux}#retry", fixed-calls: unlimited, retries: 0, waits: false, default-on: java.lang.Throwable}
    - {match: "reactor.core.publisher.{Mono,Flux}#retryWhen", policy: 0, default-on: java.lang.Throwable}
  retry-setting:
    - {match: "reactor.util.retry.Retry#{backoff,fixedDelay}", retries: 0, wait: 1}
    - {match: "reactor.util.retry.Retry#{max,maxInARow}", retries: 0, waits: false}
    - {match: "reactor.util.retry.Retry#indefinitely", fixed-calls: unlimited, waits: false}
    - {match: "reactor.util.retry.Retry#{from,withThrowable}", fixed-calls: unknown, waits: unknown, handler: 0}
    - {match: "reactor.util.retry.{RetrySpec,RetryBackoffSpec}#maxAttempts", retries: 0}
    - {match: "reactor.util.retry.RetryBackoffSpec#minBackoff", wait: 0}
    - {match: "reactor.util.retry.{RetrySpec,RetryBackoffSpec}#filter", only-if: 0}
    - {match: "reactor.util.retry.{RetrySpec,RetryBackoffSpec}#modifyErrorFilter", opaque: 0}
    - {match: "reactor.util.retry.{RetrySpec,RetryBackoffSpec}#do{Before,After}Retry{,Async}", hook: 0}

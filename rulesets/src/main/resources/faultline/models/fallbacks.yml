# The methods and functions to which libraries hand a failure.
types:
  org.springframework.cloud.client.circuitbreaker.CircuitBreakerFactory: {returns: {create: org.springframework.cloud.client.circuitbreaker.CircuitBreaker}}

models:
  fallback-annotation:
    - match:
        - "@io.github.resilience4j.{circuitbreaker.annotation.CircuitBreaker,retry.annotation.Retry,timelimiter.annotation.TimeLimiter}"
        - "@io.github.resilience4j.{bulkhead.annotation.Bulkhead,ratelimiter.annotation.RateLimiter}"
        - "@org.eclipse.microprofile.faulttolerance.Fallback"
        - "@com.netflix.hystrix.contrib.javanica.annotation.HystrixCommand"
      method: fallbackMethod
    - {match: "@com.alibaba.csp.sentinel.annotation.SentinelResource", method: fallback}
    - {match: "@org.springframework.retry.annotation.Retryable", method: recover, recovers: true}
    - {match: "@org.springframework.cloud.openfeign.FeignClient", type: [fallback, fallbackFactory]}
  recovery-method: ["@org.springframework.retry.annotation.Recover"]
  fallback-call:
    - "java.util.concurrent.CompletionStage#{exceptionally,handle,whenComplete}*"
    - "reactor.core.publisher.{Mono,Flux}#{onErrorResume,onErrorReturn,doOnError}(*)"
    - {match: "reactor.core.publisher.{Mono,Flux}#{onErrorResume,onErrorReturn,doOnError}(*, *)", only: 0}
    - "org.springframework.cloud.client.circuitbreaker.CircuitBreaker#run(*, *)"
    - "org.springframework.retry.RetryOperations#execute(*, *)"
    - "reactor.core.publisher.{Mono,Flux}#subscribe(*, *)"
    - "{okhttp3,retrofit2}.Call#enqueue"
  wraps-last-failure: ["reactor.core.publisher.{Mono,Flux}#retryWhen", "com.github.rholder.retry.Retryer#call"]
  prepares-payment:
    - "com.stripe.model.{PaymentIntent,SetupIntent,PaymentLink,checkout.Session,billingportal.Session}#create"
    - "com.github.binarywang.wxpay.service.WxPayService#{unified*Order*,create*Order*}"
    - "com.razorpay.{OrderClient,PaymentLinkClient}#create"
    - "com.paypal.{api.payments.Payment#create,sdk.controllers.OrdersController#createOrder}"

# Advice for the retry and client rules, where no edit is made. Of the entries for a step, the last that fits counts.
models:
  fix-advice:
    - match: retry-on-write
      say: >-
        make one idempotency key before the first attempt, outside the code that is retried, and send it with each attempt.
        If the server takes no key, retry only when the connection was refused.
    - match: retry-on-write
      message: " by (@\\w+)"
      say: >-
        $1 runs this whole method again, so take an idempotency key as a parameter, or derive it from the operation's ids, and send it with the request.
        If the server takes no key, retry only when the connection was refused.
    - {match: retry-on-write, step: 2, at: ^sends, say: "send the key in the header or field that this server documents."}
    - match: retry-on-write
      step: 2
      at: ^sends
      uses: com.stripe
      say: pass `RequestOptions.builder().setIdempotencyKey(key).build()` to the call.

    - {match: retry-fresh-key, say: "make the key before the first attempt, outside the code that is retried, or derive it from the operation's ids."}
    - match: retry-fresh-key
      message: " by (@\\w+)"
      say: $1 runs this whole method again, so take the key as a parameter that the caller makes once, or derive it from the operation's ids.
    - {match: retry-fresh-key, step: 2, at: the key changes here, say: "use that key in place of a new one."}

    - {match: retry-unbounded, say: "count the attempts, and rethrow the last failure after the third."}
    - {match: retry-unbounded, uses: &spring org.springframework.retry, message: &byLibrary " by (?!the )", say: "set `maxAttempts` to 3."}
    - {match: retry-unbounded, uses: &r4j io.github.resilience4j, message: *byLibrary, say: "set `maxAttempts` to 3 in this retry's configuration."}
    - {match: retry-unbounded, uses: &failsafe [dev.failsafe, net.jodah.failsafe], message: *byLibrary, say: "build the policy with `withMaxAttempts(3)`."}
    - {match: retry-unbounded, uses: &guava com.github.rholder.retry, message: *byLibrary, say: "build the retryer with `withStopStrategy(StopStrategies.stopAfterAttempt(3))`."}
    - {match: retry-unbounded, uses: &mp org.eclipse.microprofile.faulttolerance, message: &byAnnotation " by @", say: "set `maxRetries = 2`."}
    - {match: retry-unbounded, uses: &reactor reactor.core, message: &byOperator " by retry", say: "use `retryWhen(Retry.backoff(2, Duration.ofMillis(500)))`, and keep any filter."}
    - {match: retry-unbounded, message: "and the limit is (\\d+)", say: "lower the count to at most $1 calls in all, the first one included."}

    - match: retry-no-backoff
      say: >-
        wait before each further attempt, as in `Thread.sleep((200L << attempt) + ThreadLocalRandom.current().nextInt(200))`,
        and stop retrying if the wait is interrupted.
    - {match: retry-no-backoff, uses: *spring, message: *byLibrary, say: "give the template a backoff, as in `RetryTemplate.builder().exponentialBackoff(200, 2, 5000, true)`."}
    - {match: retry-no-backoff, uses: *spring, message: *byAnnotation, say: "set `backoff = @Backoff(delay = 200, multiplier = 2, random = true)`."}
    - {match: retry-no-backoff, uses: *r4j, message: *byLibrary, say: "configure `intervalFunction(IntervalFunction.ofExponentialRandomBackoff())` in place of the wait, or a `waitDuration` above zero."}
    - {match: retry-no-backoff, uses: *failsafe, message: *byLibrary, say: "build the policy with `withBackoff(200, 5000, ChronoUnit.MILLIS).withJitter(0.25)`."}
    - {match: retry-no-backoff, uses: *guava, message: *byLibrary, say: "build the retryer with `withWaitStrategy(WaitStrategies.exponentialWait(100, 5, TimeUnit.SECONDS))`."}
    - {match: retry-no-backoff, uses: *mp, message: *byAnnotation, say: "set `delay = 500`, which is in milliseconds."}
    - {match: retry-no-backoff, uses: *reactor, message: *byOperator, say: "use `retryWhen(Retry.backoff(2, Duration.ofMillis(500)))`, and keep any filter."}

    - {match: retry-on-client-error, say: "send again only after an I/O error, 408, 429 or 5xx, and fail at once on any other status."}
    - match: retry-on-client-error
      uses: org.springframework.web.client
      say: >-
        retry only `ResourceAccessException`, `HttpServerErrorException`, and an `HttpClientErrorException` with status 408 or 429.
        Let any other exception through.
    - match: retry-on-client-error
      uses: org.springframework.web.reactive.function.client
      say: >-
        give the retry a `filter` that accepts only `WebClientRequestException`,
        and a `WebClientResponseException` with status 408, 429 or 5xx.
    - {match: retry-on-client-error, uses: feign, say: "retry only `RetryableException`, and a `FeignException` whose `status()` is 408, 429 or 5xx."}

    - match: retry-after-ignored
      say: after a 429, read the header Retry-After, which holds seconds or a date. Wait that long, or give up if it is too long, and use your own delay only without it.
    - match: retry-ignores-cancel
      say: when the wait is interrupted, call `Thread.currentThread().interrupt()` and throw out of the retry. Test `Thread.currentThread().isInterrupted()` after any helper that waits.
    - {match: polling-after-auth-failure, at: ^tests for, say: "renew the token that the next poll will send, or stop the polling."}

    - {match: request-no-timeout, say: "give this client a read or response timeout. A connect timeout is not enough."}
    - {match: request-no-timeout, message: This JDK HttpClient, say: "the client has no setting for this, so build each of its requests with `.timeout(Duration.ofSeconds(60))`."}
    - {match: request-no-timeout, message: This HttpURLConnection, say: "call `setReadTimeout(60000)` on the connection before it connects."}
    - {match: request-no-timeout, message: This Hutool, say: "build the request with `HttpRequest`, and call `.timeout(60000)` before `execute()`."}
    - {match: request-no-timeout, message: This Apache HttpClient 4, say: "call `setSocketTimeout(60000)` on the client's default `RequestConfig`, and on any that a request sets, since that replaces it."}
    - {match: request-no-timeout, message: This Apache HttpAsyncClient 5, say: "call `setResponseTimeout(Timeout.ofSeconds(60))` on the client's default `RequestConfig`, and on any that a request sets."}
    - {match: request-no-timeout, message: "This Rest(?:Template|Client)", say: "set a read timeout on the request factory that this client uses."}
    - match: request-no-timeout
      message: This RestTemplate
      uses: [org.springframework.boot.web.client, org.springframework.boot.restclient]
      say: call `readTimeout(Duration.ofSeconds(60))` on the `RestTemplateBuilder`; before Spring Boot 3.4 its name is `setReadTimeout`.
    - {match: request-no-timeout, message: This WebClient, say: "call `responseTimeout(Duration.ofSeconds(60))` on the connector's `HttpClient`, or `timeout(...)` on each result."}
    - {match: request-no-timeout, step: 2, say: "Where a request long-polls or streams, allow more than its longest wait."}

    - {match: retry-by-default, say: "turn off the resends of the client beneath this one, or send an idempotency key with every write."}
    - {match: retry-by-default, message: "^(?:OkHttp|Retrofit)", say: "build the `OkHttpClient` with `retryOnConnectionFailure(false)`, or send an idempotency key with every write."}
    - {match: retry-by-default, message: ^Feign, say: "build the client with `retryer(Retryer.NEVER_RETRY)`, or send an idempotency key with every write."}
    - {match: retry-by-default, message: ^Apache, say: "build Apache's client with `disableAutomaticRetries()`, or send an idempotency key with every write."}
    - match: retry-by-default
      message: ^Rest(?:Template|Client)
      say: >-
        give it `new HttpComponentsClientHttpRequestFactory(HttpClients.custom().disableAutomaticRetries().build())` and keep its timeouts,
        or send an idempotency key with every write.

  false-alarm:
    - match: retry-{on-write,by-default}
      say: "If the request has a key of another name, add that to the option's list: rules: {retry-on-write: {options: {idempotencyKeys: [..., NAME]}}}"
    - match: retry-on-write
      message: ^(PUT|DELETE|PATCH)\b
      say: "If your servers treat $1 as idempotent, say so: rules: {retry-on-write: {options: {safeMethods: [$1]}}}"
    - match: retry-unbounded
      message: "sent (\\d+) times"
      say: "If so many calls are meant, allow them: rules: {retry-unbounded: {options: {maxAttempts: $1}}}"
    - match: retry-no-backoff
      say: 'If a call of your own waits, name it: models: {wait: ["TYPE#METHOD"]}'
    - match: request-no-timeout
      say: 'If a call or annotation of your own limits the wait, name it: models: {deadline: ["TYPE#METHOD"]}'

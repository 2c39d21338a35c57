# guava-retrying. It retries nothing until it is told what, and then without limit or wait.
types:
  com.github.rholder.retry.RetryerBuilder:
    returns: {newBuilder: com.github.rholder.retry.RetryerBuilder, build: com.github.rholder.retry.Retryer, "*": this}

models:
  same: ["com.github.rholder.retry.RetryerBuilder#build"]
  retry-call:
    - {match: "com.github.rholder.retry.Retryer#{call,wrap}", function: 0, policy: receiver}
  retry-setting:
    - {match: "com.github.rholder.retry.RetryerBuilder#newBuilder", fixed-calls: unlimited, waits: false}
    - {match: "com.github.rholder.retry.RetryerBuilder#retryIfException()", also-on: java.lang.Exception}
    - {match: "com.github.rholder.retry.RetryerBuilder#retryIfRuntimeException", also-on: java.lang.RuntimeException}
    - {match: "com.github.rholder.retry.RetryerBuilder#retryIfException(*)", retry-on: 0}
    - {match: "com.github.rholder.retry.RetryerBuilder#retryIfExceptionOfType", retry-on: 0}
    - {match: "com.github.rholder.retry.RetryerBuilder#retryIfResult", retry-if-result: 0}
    - {match: "com.github.rholder.retry.RetryerBuilder#withRetryListener", hook: 0}
    - {match: "com.github.rholder.retry.RetryerBuilder#withWaitStrategy", waits: true, strategy: 0}
    - {match: "com.github.rholder.retry.RetryerBuilder#withStopStrategy", fixed-calls: unknown, strategy: 0}
    - {match: "com.github.rholder.retry.StopStrategies#stopAfterAttempt", calls: 0}
    - {match: "com.github.rholder.retry.StopStrategies#stopAfterDelay", time-limit: 0}
    - {match: "com.github.rholder.retry.StopStrategies#neverStop", fixed-calls: unlimited}
    - {match: "com.github.rholder.retry.WaitStrategies#noWait", waits: false}
    - {match: "com.github.rholder.retry.WaitStrategies#fixedWait", wait: 0}

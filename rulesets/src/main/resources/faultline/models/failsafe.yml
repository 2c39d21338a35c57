# Failsafe 3, and Failsafe 2 under its old package. Neither waits by default.
types:
  dev.failsafe.Failsafe: {returns: {with: dev.failsafe.FailsafeExecutor}}
  dev.failsafe.FailsafeExecutor: {returns: {"{with,compose,onComplete,onFailure,onSuccess}": this}}
  dev.failsafe.RetryPolicy: {returns: {builder: dev.failsafe.RetryPolicyBuilder, ofDefaults: dev.failsafe.RetryPolicy}}
  dev.failsafe.RetryPolicyBuilder: {returns: {build: dev.failsafe.RetryPolicy, "*": this}}
  dev.failsafe.okhttp.FailsafeCall:
    returns:
      with: dev.failsafe.okhttp.FailsafeCall.FailsafeCallBuilder
      "{compose,clone}": dev.failsafe.okhttp.FailsafeCall
      execute: okhttp3.Response
      executeAsync: java.util.concurrent.CompletableFuture<okhttp3.Response>
  # Composing a policy really gives the builder again. Overloads share one result type here, so the call has compose too.
  dev.failsafe.okhttp.FailsafeCall.FailsafeCallBuilder: {returns: {compose: dev.failsafe.okhttp.FailsafeCall}}
  net.jodah.failsafe.Failsafe: {returns: {with: net.jodah.failsafe.FailsafeExecutor}}
  net.jodah.failsafe.FailsafeExecutor: {returns: {"{with,onComplete,onFailure,onSuccess}": this}}
  net.jodah.failsafe.RetryPolicy: {returns: {"*": this}}
  dev.failsafe.Timeout: {returns: {of: dev.failsafe.Timeout, builder: dev.failsafe.TimeoutBuilder}}
  dev.failsafe.TimeoutBuilder: {returns: {build: dev.failsafe.Timeout, "*": this}}
  dev.failsafe.TimeoutExceededException: {extends: [dev.failsafe.FailsafeException]}
  net.jodah.failsafe.TimeoutExceededException: {extends: [net.jodah.failsafe.FailsafeException]}
  "{dev,net.jodah}.failsafe.FailsafeException": {extends: [java.lang.RuntimeException]}

models:
  times-out:
    - {match: "dev.failsafe.Timeout#{of,builder}", throws: dev.failsafe.TimeoutExceededException, as-policy: true}
    - {match: "net.jodah.failsafe.Timeout#of", throws: net.jodah.failsafe.TimeoutExceededException, as-policy: true}
  same: ["dev.failsafe.{RetryPolicy,Timeout}Builder#build", "dev.failsafe.okhttp.FailsafeCall{,.FailsafeCallBuilder}#{compose,clone}"]
  http-request:
    - {match: "dev.failsafe.okhttp.FailsafeCall#{execute,executeAsync}", library: OkHttp, default-verb: GET, request: receiver}
  http-request-type: [dev.failsafe.okhttp.FailsafeCall]
  http-part:
    - {match: "dev.failsafe.okhttp.FailsafeCall{,.FailsafeCallBuilder}#compose(Call)", request: 0}
  function-type: ["{dev,net.jodah}.failsafe.function.*"]
  function: ["{dev,net.jodah}.failsafe.function.*#{get,run,test}"]
  attempt-number: ["{dev,net.jodah}.failsafe.ExecutionContext#{getAttemptCount,getExecutionCount}"]
  retry-policy: ["{dev,net.jodah}.failsafe.RetryPolicy"]
  retry-call:
    - {match: "{dev,net.jodah}.failsafe.FailsafeExecutor#{get,run,getAsync,runAsync}", function: 0, policy: receiver}
    - {match: "{dev,net.jodah}.failsafe.FailsafeExecutor#getStageAsync", function: 0, policy: receiver, awaits-result: true}
    - {match: "dev.failsafe.okhttp.FailsafeCall#{execute,executeAsync}", policy: receiver}
  retry-setting:
    - {match: "dev.failsafe.okhttp.FailsafeCall#with", fixed-calls: 1, policies: arguments}
    - {match: "dev.failsafe.okhttp.FailsafeCall#with(FailsafeExecutor)", policy: 0}
    - {match: "dev.failsafe.okhttp.FailsafeCall{,.FailsafeCallBuilder}#compose", policies: 0}
    - {match: "{dev,net.jodah}.failsafe.Failsafe#with", fixed-calls: 1, policies: arguments}
    - {match: "dev.failsafe.FailsafeExecutor#compose", policies: 0}
    - match: ["dev.failsafe.RetryPolicy#{builder(),ofDefaults}", "net.jodah.failsafe.RetryPolicy#new"]
      fixed-calls: 3
      waits: false
      default-on: java.lang.Throwable
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#withMaxAttempts", calls: 0}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#withMaxRetries", retries: 0}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#withMaxDuration", time-limit: 0}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#{withDelay*,withBackoff}", waits: true, hook: 0}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#{onRetry,onFailedAttempt,onRetryScheduled}", hook: 0}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#handle", retry-on: arguments}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#handleIf", retry-on: 0}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#handleResult", retry-on-result: 0}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#handleResultIf", retry-if-result: 0}
    - {match: "{dev.failsafe.RetryPolicyBuilder,net.jodah.failsafe.RetryPolicy}#{abortOn,abortIf}", give-up-on: arguments}

# Mutiny's onFailure().retry(). A count leaves out the first call.
types:
  io.smallrye.mutiny.Uni:
    returns:
      onFailure: io.smallrye.mutiny.groups.UniOnFailure
      ifNoItem: io.smallrye.mutiny.groups.UniIfNoItem
      await: io.smallrye.mutiny.groups.UniAwait<$0>
      "*": io.smallrye.mutiny.Uni
  io.smallrye.mutiny.groups.UniIfNoItem: {returns: {after: io.smallrye.mutiny.groups.UniOnTimeout}}
  io.smallrye.mutiny.groups.UniOnTimeout: {returns: {"*": io.smallrye.mutiny.Uni}}
  io.smallrye.mutiny.groups.UniAwait: {returns: {"{indefinitely,atMost}": $0}}
  io.smallrye.mutiny.TimeoutException: {extends: [java.lang.RuntimeException]}
  io.smallrye.mutiny.Multi: {returns: {onFailure: io.smallrye.mutiny.groups.MultiOnFailure, "*": io.smallrye.mutiny.Multi}}
  io.smallrye.mutiny.groups.UniOnFailure: {returns: {retry: io.smallrye.mutiny.groups.UniRetry, "*": io.smallrye.mutiny.Uni}}
  io.smallrye.mutiny.groups.MultiOnFailure: {returns: {retry: io.smallrye.mutiny.groups.MultiRetry, "*": io.smallrye.mutiny.Multi}}
  io.smallrye.mutiny.groups.UniRetry: {returns: {"{withBackOff,withJitter,withExecutor}": this, "*": io.smallrye.mutiny.Uni}}
  io.smallrye.mutiny.groups.MultiRetry: {returns: {"{withBackOff,withJitter,withExecutor}": this, "*": io.smallrye.mutiny.Multi}}

models:
  lazy-type: ["io.smallrye.mutiny.{Uni,Multi}"]
  pending-result: ["io.smallrye.mutiny.{Uni,Multi,groups.Uni{IfNoItem,OnTimeout,Await,OnFailure,Retry}}"]
  deadline: ["io.smallrye.mutiny.groups.{UniIfNoItem#after,UniAwait#atMost}"]
  times-out:
    - {match: "io.smallrye.mutiny.groups.{UniOnTimeout#fail,UniAwait#atMost}", throws: io.smallrye.mutiny.TimeoutException}
  rethrows:
    - {match: "io.smallrye.mutiny.groups.UniAwait#{indefinitely,atMost}", wraps: java.util.concurrent.CompletionException, checked-only: true}
  sees-failure: ["io.smallrye.mutiny.groups.{Uni,Multi}OnFailure#{invoke,call}"]
  retry-operator:
    - {match: "io.smallrye.mutiny.groups.{Uni,Multi}Retry#atMost", policy: receiver, retries: 0}
    - {match: "io.smallrye.mutiny.groups.{Uni,Multi}Retry#indefinitely", policy: receiver, fixed-calls: unlimited}
    - {match: "io.smallrye.mutiny.groups.{Uni,Multi}Retry#{expireIn,expireAt}", policy: receiver, time-limit: 0}
    # It goes on for as long as the predicate holds.
    - {match: "io.smallrye.mutiny.groups.{Uni,Multi}Retry#until", policy: receiver, fixed-calls: unlimited, only-if: 0}
    - {match: "io.smallrye.mutiny.groups.{Uni,Multi}Retry#when", policy: receiver, fixed-calls: unknown, handler: 0}
  retry-setting:
    - {match: "io.smallrye.mutiny.groups.{Uni,Multi}OnFailure#retry", policy: receiver, waits: false}
    - {match: "io.smallrye.mutiny.{Uni,Multi}#onFailure", default-on: java.lang.Throwable, retry-on: 0}
    - {match: "io.smallrye.mutiny.groups.{Uni,Multi}Retry#withBackOff", waits: true}

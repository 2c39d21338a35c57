# How work is left to another thread, and how a thread waits for it.
types:
  java.lang.Thread: {returns: {"{ofVirtual,ofPlatform}": java.lang.Thread.Builder}}
  java.lang.Thread.Builder: {returns: {"{name,daemon}": this, start: java.lang.Thread}}

models:
  async: ["cn.hutool.core.thread.ThreadUtil#{execute,execAsync}", "java.lang.Thread.Builder#start"]
  pending-type: [java.util.concurrent.Future, java.util.concurrent.CompletionStage, java.lang.Thread]
  awaits:
    - "java.util.concurrent.Future#{get,join}"
    - "java.lang.Thread#join"
    - "reactor.core.publisher.{Mono,Flux}#block*"
  subscribes:
    - "reactor.core.publisher.{Mono,Flux}#subscribe"
    - "io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#subscribe"
    - "io.smallrye.mutiny.{Uni,Multi}#subscribe"
  releases-answer:
    - "org.springframework.web.context.request.async.DeferredResult#setResult"
    - "{javax,jakarta}.ws.rs.container.AsyncResponse#resume"
    - "{javax,jakarta}.servlet.AsyncContext#complete"
    - "java.util.concurrent.CompletableFuture#complete"
    - "java.util.concurrent.CountDownLatch#countDown"

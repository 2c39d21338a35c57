# A Mono or Flux stands for the value that it will hold.
types:
  reactor.core.publisher.Mono:
    returns:
      "{block}": $0
      blockOptional: java.util.Optional<$0>
      toFuture: java.util.concurrent.CompletableFuture<$0>
      "{doOnNext,doOnSuccess,doOnError,doFinally,filter,timeout,retry,retryWhen,subscribeOn,publishOn,cache,log,onErrorMap,onErrorResume,onErrorReturn,switchIfEmpty,defaultIfEmpty}": reactor.core.publisher.Mono<$0>
      "*": reactor.core.publisher.Mono
    lambdas: {"{map,mapNotNull,flatMap,flatMapMany,filter,doOnNext,doOnSuccess,subscribe,handle}": [$0]}
  reactor.core.publisher.Flux:
    returns:
      "{blockFirst,blockLast}": $0
      "{doOnNext,doOnError,doFinally,filter,timeout,retry,retryWhen,subscribeOn,publishOn,log,onErrorMap,onErrorResume}": reactor.core.publisher.Flux<$0>
      "*": reactor.core.publisher.Flux
    lambdas: {"{map,mapNotNull,flatMap,concatMap,filter,doOnNext,subscribe,handle}": [$0]}

models:
  same:
    - "reactor.core.publisher.{Mono,Flux}#{block,blockOptional,blockFirst,blockLast,next,single,last,flux,take,delayElement*,toFuture,do*,filter,timeout,retry,retryWhen,subscribeOn,publishOn,cache,log,onError*,switchIfEmpty,defaultIfEmpty}"
    - {match: "reactor.core.publisher.{Mono,Flux}#{just,justOrEmpty,from}", from: 0}
    - match: "reactor.core.publisher.{Mono,Flux}#{map,mapNotNull,flatMap,flatMapMany,concatMap,defer,fromCallable,fromSupplier}"
      from: lambda
  feeds:
    - "reactor.core.publisher.{Mono,Flux}#{transform,transformDeferred}"
    - "reactor.core.publisher.{Mono,Flux}#{map,mapNotNull,flatMap,flatMapMany,concatMap,filter,doOnNext,doOnSuccess,subscribe,handle}"

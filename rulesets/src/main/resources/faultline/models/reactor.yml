# A Mono or Flux stands for the value that it will hold.
types:
  reactor.core.publisher.Mono:
    returns:
      "{block}": $0
      blockOptional: java.util.Optional<$0>
      toFuture: java.util.concurrent.CompletableFuture<$0>
      "{doOnNext,doOnSuccess,doOnError,doFinally,filter,timeout,retry,retryWhen,subscribeOn,publishOn,cache,log,onErrorMap,onErrorResume,onErrorReturn,switchIfEmpty,defaultIfEmpty,filterWhen,delayUntil,contextWrite}": reactor.core.publisher.Mono<$0>
      "*": reactor.core.publisher.Mono
    lambdas: {"{map,mapNotNull,flatMap,flatMapMany,filter,filterWhen,delayUntil,doOnNext,doOnSuccess,subscribe,handle}": [$0]}
  reactor.core.publisher.Flux:
    returns:
      "{blockFirst,blockLast}": $0
      "{doOnNext,doOnError,doFinally,filter,timeout,retry,retryWhen,subscribeOn,publishOn,log,onErrorMap,onErrorResume,filterWhen,delayUntil,contextWrite,distinct,skip}": reactor.core.publisher.Flux<$0>
      collectList: reactor.core.publisher.Mono<java.util.List<$0>>
      "*": reactor.core.publisher.Flux
    lambdas: {"{map,mapNotNull,flatMap,flatMapSequential,concatMap,switchMap,filter,filterWhen,delayUntil,doOnNext,subscribe,handle}": [$0]}

models:
  same:
    - "reactor.core.publisher.{Mono,Flux}#{block,blockOptional,blockFirst,blockLast,next,single,last,flux,take,delayElement*,toFuture,do*,filter,timeout,retry,retryWhen,subscribeOn,publishOn,cache,log,onError*,switchIfEmpty}"
    - "reactor.core.publisher.{Mono,Flux}#{filterWhen,delayUntil,contextWrite,cast,distinct,skip}"
    - {match: "reactor.core.publisher.{Mono,Flux}#{defaultIfEmpty,concatWith,mergeWith}", from: [receiver, 0]}
    - {match: "reactor.core.publisher.{Mono,Flux}#{then,thenMany,thenReturn}(*)", from: 0}
    - {match: "reactor.core.publisher.Mono#{fromFuture,fromCompletionStage}", from: [0, lambda]}
    - {match: "reactor.core.publisher.{Mono,Flux}#{just,justOrEmpty,from}", from: 0}
    - match: "reactor.core.publisher.{Mono,Flux}#{map,mapNotNull,flatMap,flatMapMany,flatMapSequential,concatMap,switchMap,defer,deferContextual,fromCallable,fromSupplier}"
      from: lambda
  derives:
    - {match: "reactor.core.publisher.Flux#collectList", from: receiver, keeps: operands}
  when-absent: ["reactor.core.publisher.{Mono,Flux}#defaultIfEmpty"]
  feeds:
    - "reactor.core.publisher.{Mono,Flux}#{transform,transformDeferred}"
    - "reactor.core.publisher.{Mono,Flux}#{map,mapNotNull,flatMap,flatMapMany,flatMapSequential,concatMap,switchMap,filter,filterWhen,delayUntil,doOnNext,doOnSuccess,subscribe,handle}"

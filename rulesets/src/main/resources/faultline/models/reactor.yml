# A Mono or Flux stands for the value that it will hold.
types:
  reactor.core.publisher.Mono:
    returns:
      "{block}": $0
      blockOptional: java.util.Optional<$0>
      toFuture: java.util.concurrent.CompletableFuture<$0>
      "{doOnNext,doOnSuccess,doOnError,doFinally,filter,timeout,retry,retryWhen,subscribeOn,publishOn,cache,log,onErrorMap,onErrorResume,onErrorReturn,switchIfEmpty,defaultIfEmpty,filterWhen,delayUntil,contextWrite}": reactor.core.publisher.Mono<$0>
      "{zip,zipWith}": reactor.core.publisher.Mono<reactor.util.function.Tuple2>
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
    - "reactor.core.publisher.{Mono,Flux}#{block,blockOptional,blockFirst,blockLast,next,single,last,flux,take,delayElement*,toFuture,do*,filter,timeout,retry,retryWhen,subscribeOn,publishOn,cache,log,onErrorMap,onErrorComplete,onErrorContinue,onErrorStop}"
    - {match: "reactor.core.publisher.{Mono,Flux}#onErrorResume", from: [receiver, lambda]}
    - {match: "reactor.core.publisher.{Mono,Flux}#{onErrorReturn,switchIfEmpty}", from: [receiver, -1]}
    - {match: ["reactor.core.publisher.{Mono,Flux}#zipWith(*, *)"], from: lambda}
    - {match: "reactor.core.publisher.Flux#{merge,concat}", from: arguments}
    - "reactor.core.publisher.{Mono,Flux}#{filterWhen,delayUntil,contextWrite,cast,distinct,skip}"
    - {match: "reactor.core.publisher.{Mono,Flux}#{defaultIfEmpty,concatWith,mergeWith}", from: [receiver, 0]}
    - {match: "reactor.core.publisher.{Mono,Flux}#{then,thenMany,thenReturn}(*)", from: 0}
    - {match: "reactor.core.publisher.Mono#{fromFuture,fromCompletionStage}", from: [0, lambda]}
    - {match: "reactor.core.publisher.{Mono,Flux}#{just,justOrEmpty,from}", from: 0}
    - match: "reactor.core.publisher.{Mono,Flux}#{map,mapNotNull,flatMap,flatMapMany,flatMapSequential,concatMap,switchMap,defer,deferContextual,fromCallable,fromSupplier}"
      from: lambda
  derives:
    - {match: "reactor.core.publisher.Flux#collectList", from: receiver, keeps: operands}
    - {match: ["reactor.core.publisher.Mono#zip", "reactor.core.publisher.Mono#zipWith(*)", "reactor.util.function.Tuples#of"], keeps: operands}
  loads:
    - {match: "reactor.util.function.Tuple2#getT1", place: first}
    - {match: "reactor.util.function.Tuple2#getT2", place: second}
  when-absent: ["reactor.core.publisher.{Mono,Flux}#defaultIfEmpty"]
  feeds:
    - {match: "reactor.core.publisher.{Mono,Flux}#zipWith(*, *)", second: 0}
    - "reactor.core.publisher.{Mono,Flux}#{transform,transformDeferred}"
    - "reactor.core.publisher.{Mono,Flux}#{map,mapNotNull,flatMap,flatMapMany,flatMapSequential,concatMap,switchMap,filter,filterWhen,delayUntil,doOnNext,doOnSuccess,subscribe,handle}"

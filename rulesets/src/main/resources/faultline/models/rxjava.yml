# RxJava 2 and 3. A count leaves out the first call, and no operator waits.
types:
  io.reactivex.rxjava3.core.{Single,Maybe,Completable,Observable,Flowable}:
    returns:
      "{blockingGet,blockingFirst,blockingLast,blockingSingle}": $0
      "{subscribeOn,observeOn,timeout,doOnNext,doOnSuccess,doOnError,doFinally}": io.reactivex.rxjava3.core.Single<$0>
      "*": io.reactivex.rxjava3.core.Single
    lambdas: {"{map,flatMap,doOnNext,doOnSuccess}": [$0]}
  io.reactivex.{Single,Maybe,Completable,Observable,Flowable}:
    returns:
      "{blockingGet,blockingFirst,blockingLast,blockingSingle}": $0
      "{subscribeOn,observeOn,timeout,doOnNext,doOnSuccess,doOnError,doFinally}": io.reactivex.Single<$0>
      "*": io.reactivex.Single
    lambdas: {"{map,flatMap,doOnNext,doOnSuccess}": [$0]}

models:
  same:
    - "io.reactivex.{,rxjava3.core.}{Single,Maybe,Observable,Flowable}#{blockingGet,blockingFirst,blockingLast,blockingSingle,subscribeOn,observeOn,timeout,doOnNext,doOnSuccess,doOnError,doFinally}"
    - {match: "io.reactivex.{,rxjava3.core.}{Single,Maybe,Observable,Flowable}#{map,flatMap}", from: lambda}
  feeds: ["io.reactivex.{,rxjava3.core.}{Single,Maybe,Observable,Flowable}#{map,flatMap,doOnNext,doOnSuccess}"]
  lazy-type: ["io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}"]
  ticks: ["io.reactivex.{,rxjava3.core.}{Observable,Flowable}#interval"]
  raises: ["io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#error"]
  handles-failure: ["io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#{onErrorResumeNext,onErrorReturn,onErrorReturnItem}"]
  sees-failure: ["io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#doOnError"]
  sorts-failures: ["io.reactivex.{,rxjava3.core.}{Single,Observable,Flowable}#{filter,takeWhile,takeUntil,ofType}"]
  reactive-deadline:
    - {match: "io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#timeout", throws: java.util.concurrent.TimeoutException}
  wait: ["io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#{timer,delay,delaySubscription}"]
  retry-operator:
    - match: "io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#retry"
      fixed-calls: unlimited
      waits: false
      default-on: java.lang.Throwable
      only-if: 0
    - match: "io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#retry({int,long,Integer,Long}, ..)"
      retries: 0
      waits: false
      default-on: java.lang.Throwable
      only-if: 1
    - match: "io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#retryUntil"
      fixed-calls: unknown
      waits: false
      default-on: java.lang.Throwable
    - match: "io.reactivex.{,rxjava3.core.}{Single,Maybe,Completable,Observable,Flowable}#retryWhen"
      fixed-calls: unknown
      waits: unknown
      default-on: java.lang.Throwable
      handler: 0

# Vert.x's web client, its Mutiny variant and its circuit breaker. An error status is returned.
types:
  io.vertx.ext.web.client.WebClient:
    returns:
      "{create,wrap}": io.vertx.ext.web.client.WebClient
      "{get,head,post,put,patch,delete,request}{,Abs}": io.vertx.ext.web.client.HttpRequest
  io.vertx.ext.web.client.HttpRequest:
    returns:
      "send{,Buffer,Json,JsonObject,Form,MultipartForm,Stream}": io.vertx.core.Future<io.vertx.ext.web.client.HttpResponse>
      "*": this
    lambdas: {"send{,Buffer,Json,JsonObject,Form,MultipartForm,Stream}": [io.vertx.core.AsyncResult<io.vertx.ext.web.client.HttpResponse>]}
  io.vertx.mutiny.ext.web.client.WebClient:
    returns:
      "{create,wrap}": io.vertx.mutiny.ext.web.client.WebClient
      "{get,head,post,put,patch,delete,request}{,Abs}": io.vertx.mutiny.ext.web.client.HttpRequest
  io.vertx.mutiny.ext.web.client.HttpRequest:
    returns:
      "send{,Buffer,Json,JsonObject,Form,MultipartForm,Stream}": io.smallrye.mutiny.Uni<io.vertx.mutiny.ext.web.client.HttpResponse>
      "send{,Buffer,Json,JsonObject,Form,MultipartForm,Stream}AndAwait": io.vertx.mutiny.ext.web.client.HttpResponse
      "*": this
  io.vertx.core.json.JsonObject: {returns: {put: this, of: io.vertx.core.json.JsonObject, "{encode,encodePrettily}": java.lang.String}}
  io.vertx.ext.web.client.WebClientOptions: {returns: {"*": this}}
  io.vertx.core.Future:
    returns:
      "{onSuccess,onFailure,onComplete,recover,otherwise,timeout,expecting}": io.vertx.core.Future<$0>
      "{map,mapEmpty,compose,flatMap,transform,eventually,failedFuture,succeededFuture}": io.vertx.core.Future
      toCompletionStage: java.util.concurrent.CompletionStage<$0>
    lambdas:
      "{onSuccess,map,compose,flatMap}": [$0]
      "{onFailure,recover,otherwise}": [java.lang.Throwable]
      "{onComplete,transform}": [io.vertx.core.AsyncResult<$0>]
  io.vertx.core.AsyncResult: {returns: {result: $0, cause: java.lang.Throwable, "{succeeded,failed}": boolean}}
  io.vertx.circuitbreaker.CircuitBreaker: {returns: {"{create,retryPolicy,openHandler,closeHandler,fallback}": io.vertx.circuitbreaker.CircuitBreaker}}
  io.vertx.circuitbreaker.CircuitBreakerOptions: {returns: {"*": this}}

models:
  same:
    - "io.vertx.core.Future#{onSuccess,onFailure,onComplete,recover,otherwise,timeout,expecting,toCompletionStage}"
    - {match: "io.vertx.core.Future#{map,compose,flatMap}", from: lambda}
  json-tree: [io.vertx.core.json.JsonObject]
  stores:
    - {match: "io.vertx.core.json.JsonObject#put", key: 0, value: 1}
  pairs: ["io.vertx.core.json.JsonObject#of"]
  derives: ["io.vertx.core.json.JsonObject#{encode,encodePrettily,toBuffer}"]
  feeds: ["io.vertx.core.Future#{onSuccess,map,compose,flatMap}"]
  failure-callback: ["io.vertx.core.Future#{recover,onFailure,otherwise}"]
  outcome-callback:
    - "io.vertx.core.Future#{onComplete(*),transform}"
    - "io.vertx.ext.web.client.HttpRequest#send{,Buffer,Json,JsonObject,Form,MultipartForm,Stream}"
  failure-code:
    - {match: "io.vertx.core.AsyncResult#succeeded", gives: [any true, io false]}
    - {match: "io.vertx.core.AsyncResult#failed", gives: [any false, io true]}
  pending-result: [io.vertx.core.Future]
  deadline: ["io.vertx.core.Future#timeout"]
  wait:
    - {match: "io.vertx.{,mutiny.}core.Vertx#{setTimer,timer}", duration: 0}
  http-client:
    - {match: Vert.x WebClient, waits-forever: true, request-timeout: true}
  http-request:
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpRequest#send{,AndAwait}", library: Vert.x WebClient, request: receiver}
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpRequest#send{Buffer,Json,JsonObject,Form,MultipartForm,Stream}{,AndAwait}", library: Vert.x WebClient, request: receiver, body: 0}
  http-request-type: ["io.vertx.{,mutiny.}ext.web.client.HttpRequest"]
  http-part:
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#get{,Abs}", verb: GET, url: -1, client: receiver}
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#head{,Abs}", verb: HEAD, url: -1, client: receiver}
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#post{,Abs}", verb: POST, url: -1, client: receiver}
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#put{,Abs}", verb: PUT, url: -1, client: receiver}
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#patch{,Abs}", verb: PATCH, url: -1, client: receiver}
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#delete{,Abs}", verb: DELETE, url: -1, client: receiver}
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#request{,Abs}", verb-from: 0, url: -1, client: receiver}
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpRequest#method(*)", verb-from: 0}
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpRequest#{putHeader,addQueryParam,setQueryParam}", name: 0, header: 1}
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpRequest#putHeaders", headers: 0}
  http-response-type: ["io.vertx.{,mutiny.}ext.web.client.HttpResponse"]
  http-response:
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpResponse#statusCode", part: status}
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpResponse#getHeader", part: header}
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpResponse#headers", part: headers}
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpResponse#{body,bodyAsString,bodyAsBuffer}", part: body}
  client-factory:
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#create", library: Vert.x WebClient}
  client-setting:
    - {match: "io.vertx.{,mutiny.}ext.web.client.WebClient#create", via: 1}
    - {match: "io.vertx.ext.web.client.WebClientOptions#{setIdleTimeout,setReadIdleTimeout}", sets: timeout, value: 0}
    - {match: "io.vertx.{,mutiny.}ext.web.client.HttpRequest#{timeout,idleTimeout}(*)", sets: timeout, value: 0}
  retry-call:
    - {match: "io.vertx.circuitbreaker.CircuitBreaker#{execute,executeWithFallback}", function: 0, policy: receiver}
  retry-setting:
    - {match: "io.vertx.circuitbreaker.CircuitBreaker#create", fixed-calls: 1, waits: false, default-on: java.lang.Throwable, policy: 2}
    - {match: "io.vertx.circuitbreaker.CircuitBreaker#retryPolicy", waits: true}
    - "io.vertx.circuitbreaker.CircuitBreakerOptions#new()"
    - {match: "io.vertx.circuitbreaker.CircuitBreakerOptions#setMaxRetries", retries: 0}

types:
  org.springframework.web.reactive.function.client.WebClient:
    returns:
      "{get,head,post,put,patch,delete,method}": org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec
      "{builder,mutate}": org.springframework.web.reactive.function.client.WebClient.Builder
      create: org.springframework.web.reactive.function.client.WebClient
  org.springframework.web.reactive.function.client.WebClient.Builder:
    returns: {build: org.springframework.web.reactive.function.client.WebClient, clone: org.springframework.web.reactive.function.client.WebClient.Builder, "*": this}
    lambdas:
      filter: [org.springframework.web.reactive.function.client.ClientRequest, org.springframework.web.reactive.function.client.ExchangeFunction]
      defaultHeaders: [org.springframework.http.HttpHeaders]
  org.springframework.web.reactive.function.client.WebClient.{RequestHeadersUriSpec,RequestBodyUriSpec,RequestBodySpec}:
    extends: [org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec]
  org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec:
    returns:
      retrieve: org.springframework.web.reactive.function.client.WebClient.ResponseSpec
      "{uri,header,headers,accept,acceptCharset,contentType,contentLength,cookie,cookies,attribute,attributes,ifNoneMatch,ifModifiedSince}": this
      "{httpRequest,body,bodyValue,syncBody}": this
      exchange: reactor.core.publisher.Mono<org.springframework.web.reactive.function.client.ClientResponse>
      exchangeToMono: reactor.core.publisher.Mono
      exchangeToFlux: reactor.core.publisher.Flux
    lambdas:
      "{exchangeToMono,exchangeToFlux}": [org.springframework.web.reactive.function.client.ClientResponse]
      uri: [org.springframework.web.util.UriBuilder]
      headers: [org.springframework.http.HttpHeaders]
  org.springframework.web.reactive.function.client.{WebClient.ResponseSpec,ClientResponse}:
    returns:
      "{onStatus,onRawStatus}": this
      bodyToMono: reactor.core.publisher.Mono<$class>
      bodyToFlux: reactor.core.publisher.Flux<$class>
      "{toEntity,toEntityList}": reactor.core.publisher.Mono<org.springframework.http.ResponseEntity<$class>>
      toBodilessEntity: reactor.core.publisher.Mono<org.springframework.http.ResponseEntity<java.lang.Void>>
      "{createException,createError,releaseBody}": reactor.core.publisher.Mono
      statusCode: org.springframework.http.HttpStatusCode
      headers: org.springframework.web.reactive.function.client.ClientResponse.Headers
    lambdas: {"{onStatus,onRawStatus}": [org.springframework.web.reactive.function.client.ClientResponse]}
  org.springframework.web.reactive.function.client.ClientResponse.Headers:
    returns:
      asHttpHeaders: org.springframework.http.HttpHeaders
      contentType: java.util.Optional<org.springframework.http.MediaType>
      header: java.util.List<java.lang.String>
  org.springframework.web.reactive.function.client.ClientRequest:
    returns:
      "{from,create}": org.springframework.web.reactive.function.client.ClientRequest.Builder
      method: org.springframework.http.HttpMethod
      headers: org.springframework.http.HttpHeaders
      url: java.net.URI
  org.springframework.web.reactive.function.client.ClientRequest.Builder:
    returns: {build: org.springframework.web.reactive.function.client.ClientRequest, "*": this}
    lambdas: {headers: [org.springframework.http.HttpHeaders]}
  org.springframework.web.reactive.function.client.ExchangeFunction:
    returns: {exchange: reactor.core.publisher.Mono<org.springframework.web.reactive.function.client.ClientResponse>}
  org.springframework.web.reactive.function.client.ExchangeFilterFunction:
    lambdas:
      this: [org.springframework.web.reactive.function.client.ClientRequest, org.springframework.web.reactive.function.client.ExchangeFunction]
      ofRequestProcessor: [org.springframework.web.reactive.function.client.ClientRequest]
      ofResponseProcessor: [org.springframework.web.reactive.function.client.ClientResponse]
  org.springframework.web.reactive.function.BodyInserters:
    returns: {"{fromFormData,fromMultipartData}": org.springframework.web.reactive.function.BodyInserters.FormInserter}
  org.springframework.web.reactive.function.BodyInserters.FormInserter: {returns: {with: this}}
  org.springframework.web.reactive.function.client.WebClientException: {extends: [java.lang.RuntimeException]}
  org.springframework.web.reactive.function.client.WebClientRequestException:
    extends: [org.springframework.web.reactive.function.client.WebClientException]
  org.springframework.web.reactive.function.client.WebClientResponseException:
    extends: [org.springframework.web.reactive.function.client.WebClientException]
    returns: {getStatusCode: org.springframework.http.HttpStatusCode, getHeaders: org.springframework.http.HttpHeaders, getResponseBodyAsString: java.lang.String}
  org.springframework.web.reactive.function.client.WebClientResponseException.{BadRequest,Unauthorized,Forbidden,NotFound,MethodNotAllowed,NotAcceptable,Conflict,Gone,UnsupportedMediaType,UnprocessableEntity,TooManyRequests}:
    extends: [org.springframework.web.reactive.function.client.WebClientResponseException]
  org.springframework.web.reactive.function.client.WebClientResponseException.{InternalServerError,NotImplemented,BadGateway,ServiceUnavailable,GatewayTimeout}:
    extends: [org.springframework.web.reactive.function.client.WebClientResponseException]

models:
  same:
    - "org.springframework.web.reactive.function.client.{WebClient,ClientRequest}.Builder#build"
    - {match: "org.springframework.web.reactive.function.client.ClientRequest#from", from: 0}
    - {match: "org.springframework.web.reactive.function.BodyInserters#{fromValue,fromObject,fromFormData,fromMultipartData}(*)", from: 0}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#{exchangeToMono,exchangeToFlux}", from: lambda}
  pairs: ["org.springframework.web.reactive.function.BodyInserters#{fromFormData,fromMultipartData}(*, *)"]
  stores:
    - {match: "org.springframework.web.reactive.function.BodyInserters.FormInserter#with(*, *)", key: 0, value: 1}
  function-type: [org.springframework.web.reactive.function.client.ExchangeFilterFunction]
  function: ["org.springframework.web.reactive.function.client.ExchangeFilterFunction#filter"]
  http-client:
    - match: WebClient
      io-error: org.springframework.web.reactive.function.client.WebClientRequestException
      waits-forever: true
      request-timeout: true
    - {match: JdkClientHttpConnector, waits-forever: true}
  http-request:
    - match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#retrieve"
      library: WebClient
      request: receiver
      status-error: org.springframework.web.reactive.function.client.WebClientResponseException
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#exchange", library: WebClient, request: receiver}
    - match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#{exchangeToMono,exchangeToFlux}"
      library: WebClient
      request: receiver
      handled: true
  http-forward:
    - {match: "org.springframework.web.reactive.function.client.ExchangeFunction#exchange", library: WebClient, request: 0}
  http-request-type: ["org.springframework.web.reactive.function.client.{WebClient.RequestHeadersSpec,ClientRequest}"]
  http-part:
    - {match: "org.springframework.web.reactive.function.client.WebClient#get", verb: GET, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#head", verb: HEAD, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#post", verb: POST, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#put", verb: PUT, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#patch", verb: PATCH, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#delete", verb: DELETE, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient#method", verb-from: 0, client: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#uri", url: 0, variables: 1..}
    - {match: "org.springframework.web.reactive.function.client.{WebClient.RequestHeadersSpec,ClientRequest.Builder}#{header,cookie}", name: 0, header: 1..}
    - {match: "org.springframework.web.reactive.function.client.{WebClient.RequestHeadersSpec,ClientRequest.Builder}#headers", headers: 0}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#accept", name: Accept, header: arguments}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#{body,bodyValue,syncBody}", body: 0}
  http-verb:
    - {match: "org.springframework.web.reactive.function.client.ClientRequest#method", as: org.springframework.http.HttpMethod}
  http-response-type: [org.springframework.web.reactive.function.client.ClientResponse]
  http-response:
    - {match: "org.springframework.web.reactive.function.client.{WebClient.ResponseSpec,ClientResponse}#{bodyToMono,bodyToFlux}", part: body}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException#getResponseBodyAs{,String,ByteArray}", part: body}
    - {match: "org.springframework.web.reactive.function.client.{WebClient.ResponseSpec,ClientResponse}#{toEntity,toEntityList,toBodilessEntity}", part: response}
    - {match: "org.springframework.web.reactive.function.client.{ClientResponse#{statusCode,rawStatusCode},WebClientResponseException#{getStatusCode,getRawStatusCode}}", part: status}
    - {match: "org.springframework.web.reactive.function.client.{ClientResponse#headers,ClientResponse.Headers#asHttpHeaders,WebClientResponseException#getHeaders}", part: headers}
    - {match: "org.springframework.web.reactive.function.client.ClientResponse.Headers#header", part: header}
    - {match: "org.springframework.web.reactive.function.client.ClientResponse.Headers#contentType", part: content-type}
    - {match: "org.springframework.web.reactive.function.client.ClientResponse.Headers#contentLength", part: length}
  http-status-error:
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.BadRequest", min: 400, max: 400}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.Unauthorized", min: 401, max: 401}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.Forbidden", min: 403, max: 403}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.NotFound", min: 404, max: 404}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.MethodNotAllowed", min: 405, max: 405}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.NotAcceptable", min: 406, max: 406}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.Conflict", min: 409, max: 409}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.Gone", min: 410, max: 410}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.UnsupportedMediaType", min: 415, max: 415}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.UnprocessableEntity", min: 422, max: 422}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.TooManyRequests", min: 429, max: 429}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.InternalServerError", min: 500, max: 500}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.NotImplemented", min: 501, max: 501}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.BadGateway", min: 502, max: 502}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.ServiceUnavailable", min: 503, max: 503}
    - {match: "org.springframework.web.reactive.function.client.WebClientResponseException.GatewayTimeout", min: 504, max: 504}
  client-factory:
    - {match: "org.springframework.web.reactive.function.client.WebClient#{create,builder}", library: WebClient}
    - {match: "org.springframework.web.reactive.function.client.{WebClient#mutate,WebClient.Builder#clone}", library: WebClient, from: receiver}
    - {match: "org.springframework.web.reactive.function.client.WebClient.Builder#build", library: WebClient, from: receiver, finishes: true}
    - {match: "org.springframework.http.client.reactive.ReactorClientHttpConnector#new()", library: Reactor Netty}
    - {match: "org.springframework.http.client.reactive.{Reactor,HttpComponents}ClientHttpConnector#new(*)", from: 0}
    - {match: "org.springframework.http.client.reactive.JdkClientHttpConnector#new", library: JdkClientHttpConnector}
  client-setting:
    - {match: "org.springframework.web.reactive.function.client.WebClient.Builder#{clientConnector,exchangeFunction,apply}", transport: 0}
    - {match: "org.springframework.web.reactive.function.client.WebClient.Builder#filter", interceptors: 0, method: filter}
    - {match: "org.springframework.web.reactive.function.client.WebClient.Builder#defaultHeader", name: 0, header: 1..}
    - {match: "org.springframework.web.reactive.function.client.WebClient.Builder#defaultHeaders", headers: 0}
    - {match: "org.springframework.web.reactive.function.client.WebClient.Builder#{filters,defaultRequest}", sets: anything}
    - {match: "org.springframework.web.reactive.function.client.WebClient.RequestHeadersSpec#httpRequest", sets: anything}
    - {match: "org.springframework.http.client.reactive.JdkClientHttpConnector#setReadTimeout", sets: timeout}
  pending-result: ["org.springframework.web.reactive.function.client.WebClient.ResponseSpec", "reactor.core.publisher.{Mono,Flux}"]
  deadline:
    - "reactor.core.publisher.{Mono,Flux}#{timeout,block(*),blockOptional(*),blockFirst(*),blockLast(*),take(Duration)}"
    - "io.github.resilience4j.reactor.timelimiter.TimeLimiterOperator#of"
    - "@io.github.resilience4j.timelimiter.annotation.TimeLimiter"
    - "@org.eclipse.microprofile.faulttolerance.Timeout"

types:
  org.springframework.web.client.RestClient:
    returns:
      "{get,head,post,put,patch,delete,method}": org.springframework.web.client.RestClient.RequestHeadersSpec
      "{builder,mutate}": org.springframework.web.client.RestClient.Builder
      create: org.springframework.web.client.RestClient
  org.springframework.web.client.RestClient.Builder:
    returns: {build: org.springframework.web.client.RestClient, clone: org.springframework.web.client.RestClient.Builder, "*": this}
    lambdas:
      requestInterceptor: [org.springframework.http.HttpRequest, "byte[]", org.springframework.http.client.ClientHttpRequestExecution]
      defaultHeaders: [org.springframework.http.HttpHeaders]
      defaultStatusHandler: [org.springframework.http.HttpStatusCode, org.springframework.http.client.ClientHttpResponse]
  org.springframework.web.client.RestClient.{RequestHeadersUriSpec,RequestBodyUriSpec,RequestBodySpec}: {extends: [org.springframework.web.client.RestClient.RequestHeadersSpec]}
  org.springframework.web.client.RestClient.RequestHeadersSpec:
    returns:
      retrieve: org.springframework.web.client.RestClient.ResponseSpec
      "{uri,header,headers,accept,acceptCharset,contentType,contentLength,cookie,cookies,attribute,attributes,ifNoneMatch,ifModifiedSince,httpRequest,body}": this
    lambdas:
      uri: [org.springframework.web.util.UriBuilder]
      headers: [org.springframework.http.HttpHeaders]
      "{exchange,exchangeForRequiredValue}": [org.springframework.http.HttpRequest, org.springframework.web.client.RestClient.RequestHeadersSpec.ConvertibleClientHttpResponse]
  org.springframework.web.client.RestClient.RequestHeadersSpec.ConvertibleClientHttpResponse:
    extends: [org.springframework.http.client.ClientHttpResponse]
    returns: {bodyTo: $class}
  org.springframework.web.client.RestClient.ResponseSpec:
    returns:
      onStatus: this
      "{body,requiredBody}": $class
      toEntity: org.springframework.http.ResponseEntity<$class>
      toBodilessEntity: org.springframework.http.ResponseEntity<java.lang.Void>
    lambdas: {onStatus: [org.springframework.http.HttpStatusCode, org.springframework.http.client.ClientHttpResponse]}

models:
  same:
    - "org.springframework.web.client.RestClient.Builder#build"
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#{exchange,exchangeForRequiredValue}", from: lambda}
  runs: ["org.springframework.web.client.RestClient.RequestHeadersSpec#{exchange,exchangeForRequiredValue}"]
  http-client:
    - match: RestClient
      io-error: org.springframework.web.client.ResourceAccessException
      bean-type: org.springframework.web.client.RestClient
      marker: org.springframework.web.client.RestClient
      transports: [Apache HttpClient 5, Jetty HttpClient, ReactorClientHttpRequestFactory, JdkClientHttpRequestFactory]
      transport-setting: [spring.http.client.factory, spring.http.clients.imperative.factory]
  http-request:
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#retrieve", library: RestClient, request: receiver, status-error: org.springframework.web.client.HttpStatusCodeException}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#{exchange,exchangeForRequiredValue}", library: RestClient, request: receiver, handled: true}
  http-request-type: [org.springframework.web.client.RestClient.RequestHeadersSpec]
  http-part:
    - {match: "org.springframework.web.client.RestClient#get", verb: GET, client: receiver}
    - {match: "org.springframework.web.client.RestClient#head", verb: HEAD, client: receiver}
    - {match: "org.springframework.web.client.RestClient#post", verb: POST, client: receiver}
    - {match: "org.springframework.web.client.RestClient#put", verb: PUT, client: receiver}
    - {match: "org.springframework.web.client.RestClient#patch", verb: PATCH, client: receiver}
    - {match: "org.springframework.web.client.RestClient#delete", verb: DELETE, client: receiver}
    - {match: "org.springframework.web.client.RestClient#method", verb-from: 0, client: receiver}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#uri", url: 0, variables: 1..}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#{header,cookie}", name: 0, header: 1..}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#headers", headers: 0}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#accept", name: Accept, header: arguments}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec#body", body: 0}
  http-response:
    - {match: "org.springframework.web.client.RestClient.ResponseSpec#{body,requiredBody}", part: body}
    - {match: "org.springframework.web.client.RestClient.RequestHeadersSpec.ConvertibleClientHttpResponse#bodyTo", part: body}
    - {match: "org.springframework.web.client.RestClient.ResponseSpec#{toEntity,toBodilessEntity}", part: response}
  client-factory:
    - {match: "org.springframework.web.client.RestClient#{create,builder}", library: RestClient}
    - {match: "org.springframework.web.client.RestClient#{create,builder}(RestTemplate)", library: RestClient, transport: 0}
    - {match: ["org.springframework.web.client.RestClient#mutate", "org.springframework.web.client.RestClient.Builder#clone"], library: RestClient, from: receiver}
    - {match: "org.springframework.web.client.RestClient.Builder#build", library: RestClient, from: receiver, finishes: true}
  client-setting:
    - {match: "org.springframework.web.client.RestClient.Builder#{requestFactory,apply}", transport: 0}
    - {match: "org.springframework.web.client.RestClient.Builder#requestInterceptor", interceptors: 0, method: intercept}
    - {match: "org.springframework.web.client.RestClient.Builder#defaultHeader", name: 0, header: 1..}
    - {match: "org.springframework.web.client.RestClient.Builder#defaultHeaders", headers: 0}

types:
  org.springframework.web.client.RestTemplate:
    extends: [org.springframework.web.client.RestOperations]
    returns:
      getInterceptors: java.util.List<org.springframework.http.client.ClientHttpRequestInterceptor>
      getRequestFactory: org.springframework.http.client.ClientHttpRequestFactory
  org.springframework.security.oauth2.client.OAuth2RestTemplate: {extends: [org.springframework.web.client.RestTemplate]}
  org.springframework.web.client.RestOperations:
    returns:
      "{getForObject,postForObject,patchForObject}": $class
      "{getForEntity,postForEntity,exchange}": org.springframework.http.ResponseEntity<$class>
      headForHeaders: org.springframework.http.HttpHeaders
    lambdas: {execute: [org.springframework.http.client.ClientHttpResponse]}
  org.springframework.web.client.ResponseExtractor: {lambdas: {this: [org.springframework.http.client.ClientHttpResponse]}}
  org.springframework.boot.{web.client,restclient}.RestTemplateBuilder:
    returns: {build: org.springframework.web.client.RestTemplate, "*": this}
    lambdas: {"{interceptors,additionalInterceptors}": [org.springframework.http.HttpRequest, "byte[]", org.springframework.http.client.ClientHttpRequestExecution]}

models:
  same:
    - {match: "org.springframework.web.client.RestOperations#execute", from: lambda}
  function-type: [org.springframework.web.client.ResponseExtractor]
  function: ["org.springframework.web.client.ResponseExtractor#extractData"]
  http-client:
    - match: RestTemplate
      client: receiver
      status-error: org.springframework.web.client.HttpStatusCodeException
      io-error: org.springframework.web.client.ResourceAccessException
      bean-type: org.springframework.web.client.RestOperations
      transports: [SimpleClientHttpRequestFactory]
    - match: RestTemplateBuilder
      title: RestTemplate
      marker: org.springframework.http.HttpStatusCode
      transports: [Apache HttpClient 5, Jetty HttpClient, Reactor Netty, JdkClientHttpRequestFactory]
      transport-setting: [spring.http.client.factory, spring.http.clients.imperative.factory]
  http-request:
    - {match: "org.springframework.web.client.RestOperations#getForObject", library: RestTemplate, verb: GET, url: 0, variables: 2.., result: body}
    - {match: "org.springframework.web.client.RestOperations#getForEntity", library: RestTemplate, verb: GET, url: 0, variables: 2..}
    - {match: "org.springframework.web.client.RestOperations#headForHeaders", library: RestTemplate, verb: HEAD, url: 0, variables: 1..}
    - {match: "org.springframework.web.client.RestOperations#postForObject", library: RestTemplate, verb: POST, url: 0, body: 1, request: 1, variables: 3.., result: body}
    - {match: "org.springframework.web.client.RestOperations#postForEntity", library: RestTemplate, verb: POST, url: 0, body: 1, request: 1, variables: 3..}
    - {match: "org.springframework.web.client.RestOperations#postForLocation", library: RestTemplate, verb: POST, url: 0, body: 1, request: 1, variables: 2..}
    - {match: "org.springframework.web.client.RestOperations#put", library: RestTemplate, verb: PUT, url: 0, body: 1, request: 1, variables: 2..}
    - {match: "org.springframework.web.client.RestOperations#patchForObject", library: RestTemplate, verb: PATCH, url: 0, body: 1, request: 1, variables: 3.., result: body}
    - {match: "org.springframework.web.client.RestOperations#delete", library: RestTemplate, verb: DELETE, url: 0, variables: 1..}
    - {match: "org.springframework.web.client.RestOperations#exchange", library: RestTemplate, verb-from: 1, url: 0, request: 2, variables: 4..}
    - {match: "org.springframework.web.client.RestOperations#exchange(*, *)", library: RestTemplate, request: 0}
    - {match: "org.springframework.web.client.RestOperations#execute", library: RestTemplate, verb-from: 1, url: 0, request: 2, variables: 4.., handled: true}
  http-request-type: [org.springframework.web.client.RequestCallback]
  client-factory:
    - {match: "org.springframework.web.client.RestTemplate#new", library: RestTemplate}
    - {match: "org.springframework.web.client.RestTemplate#new(*)", library: RestTemplate, transport: 0}
    - {match: "org.springframework.web.client.RestTemplate#new(List)", library: RestTemplate}
    - {match: "org.springframework.boot.{web.client,restclient}.RestTemplateBuilder#new", library: RestTemplateBuilder}
    - {match: "org.springframework.boot.{web.client,restclient}.RestTemplateBuilder#build", library: RestTemplateBuilder, from: receiver, finishes: true}
  client-setting:
    - {match: "org.springframework.web.client.RestTemplate#setRequestFactory", transport: 0}
    - {match: "org.springframework.web.client.RestTemplate#getRequestFactory", via: result}
    - {match: "org.springframework.web.client.RestTemplate#setInterceptors", interceptors: 0, method: intercept}
    - {match: "org.springframework.web.client.RestTemplate#getInterceptors", interceptors: result, method: intercept}
    - {match: "org.springframework.boot.{web.client,restclient}.RestTemplateBuilder#{setReadTimeout,readTimeout}", sets: timeout}
    - match: "org.springframework.boot.{web.client,restclient}.RestTemplateBuilder#{requestFactory,requestFactoryBuilder,requestFactorySettings,clientSettings}"
      transport: 0
    - {match: "org.springframework.boot.{web.client,restclient}.RestTemplateBuilder#{interceptors,additionalInterceptors}", interceptors: arguments, method: intercept}
    - {match: "org.springframework.boot.{web.client,restclient}.RestTemplateBuilder#defaultHeader", name: 0, header: 1..}

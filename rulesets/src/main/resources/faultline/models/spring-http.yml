# What Spring's clients share: entities, headers, statuses, URIs, exceptions, transports and declarative clients.
types:
  org.springframework.http.HttpEntity: {returns: {getBody: $0, getHeaders: org.springframework.http.HttpHeaders}}
  org.springframework.http.ResponseEntity:
    extends: ["org.springframework.http.HttpEntity<$0>"]
    returns: {getStatusCode: org.springframework.http.HttpStatusCode}
  org.springframework.http.RequestEntity:
    extends: ["org.springframework.http.HttpEntity<$0>"]
    returns: {"{get,head,post,put,patch,delete,method}": org.springframework.http.RequestEntity.HeadersBuilder}
  org.springframework.http.RequestEntity.BodyBuilder: {extends: [org.springframework.http.RequestEntity.HeadersBuilder]}
  org.springframework.http.RequestEntity.HeadersBuilder:
    returns: {"{build,body}": org.springframework.http.RequestEntity, "*": this}
    lambdas: {headers: [org.springframework.http.HttpHeaders]}
  org.springframework.http.HttpHeaders:
    extends: ["org.springframework.util.MultiValueMap<java.lang.String,java.lang.String>"]
    returns: {getContentType: org.springframework.http.MediaType, getFirst: java.lang.String}
    constants:
      {ACCEPT: Accept, AUTHORIZATION: Authorization, CONTENT_DISPOSITION: Content-Disposition, CONTENT_LENGTH: Content-Length,
       CONTENT_TYPE: Content-Type, COOKIE: Cookie, LOCATION: Location, PROXY_AUTHORIZATION: Proxy-Authorization,
       RETRY_AFTER: Retry-After, SET_COOKIE: Set-Cookie}
  org.springframework.http.HttpStatus:
    extends: [org.springframework.http.HttpStatusCode]
    constants:
      {OK: 200, CREATED: 201, ACCEPTED: 202, NO_CONTENT: 204, PARTIAL_CONTENT: 206, MULTIPLE_CHOICES: 300,
       MOVED_PERMANENTLY: 301, MOVED_TEMPORARILY: 302, SEE_OTHER: 303, NOT_MODIFIED: 304, TEMPORARY_REDIRECT: 307,
       BAD_REQUEST: 400, UNAUTHORIZED: 401, PAYMENT_REQUIRED: 402, FORBIDDEN: 403, NOT_FOUND: 404,
       METHOD_NOT_ALLOWED: 405, REQUEST_TIMEOUT: 408, CONFLICT: 409, GONE: 410, PRECONDITION_FAILED: 412,
       PAYLOAD_TOO_LARGE: 413, REQUEST_ENTITY_TOO_LARGE: 413, CONTENT_TOO_LARGE: 413, FOUND: 302, LOCKED: 423,
       UNPROCESSABLE_ENTITY: 422, TOO_MANY_REQUESTS: 429, INTERNAL_SERVER_ERROR: 500,
       NOT_IMPLEMENTED: 501, BAD_GATEWAY: 502, SERVICE_UNAVAILABLE: 503, GATEWAY_TIMEOUT: 504}
  org.springframework.http.HttpStatusCode: {returns: {"{valueOf,resolve}": org.springframework.http.HttpStatus, value: int}}
  org.springframework.http.HttpMethod: {returns: {"{valueOf,resolve}": org.springframework.http.HttpMethod}}
  org.springframework.http.MediaType:
    constants:
      "ALL{,_VALUE}": "*/*"
      "APPLICATION_JSON{,_VALUE}": application/json
      "APPLICATION_JSON_UTF8{,_VALUE}": application/json;charset=UTF-8
      "APPLICATION_PROBLEM_JSON{,_VALUE}": application/problem+json
      "APPLICATION_NDJSON{,_VALUE}": application/x-ndjson
      "APPLICATION_FORM_URLENCODED{,_VALUE}": application/x-www-form-urlencoded
      "APPLICATION_OCTET_STREAM{,_VALUE}": application/octet-stream
      "APPLICATION_PDF{,_VALUE}": application/pdf
      "APPLICATION_XML{,_VALUE}": application/xml
      "IMAGE_GIF{,_VALUE}": image/gif
      "IMAGE_JPEG{,_VALUE}": image/jpeg
      "IMAGE_PNG{,_VALUE}": image/png
      "MULTIPART_FORM_DATA{,_VALUE}": multipart/form-data
      "TEXT_EVENT_STREAM{,_VALUE}": text/event-stream
      "TEXT_HTML{,_VALUE}": text/html
      "TEXT_PLAIN{,_VALUE}": text/plain
      "TEXT_XML{,_VALUE}": text/xml
  org.springframework.http.HttpRequest: {returns: {getHeaders: org.springframework.http.HttpHeaders, getMethod: org.springframework.http.HttpMethod, getURI: java.net.URI}}
  org.springframework.http.client.ClientHttpResponse: {returns: {getStatusCode: org.springframework.http.HttpStatusCode, getHeaders: org.springframework.http.HttpHeaders, getBody: java.io.InputStream}}
  org.springframework.http.client.ClientHttpRequestExecution: {returns: {execute: org.springframework.http.client.ClientHttpResponse}}
  org.springframework.http.client.ClientHttpRequestInterceptor:
    lambdas: {this: [org.springframework.http.HttpRequest, "byte[]", org.springframework.http.client.ClientHttpRequestExecution]}
  org.springframework.http.client.{{Simple,Jdk,HttpComponents,OkHttp3,Jetty,Reactor}ClientHttp,ReactorNettyClient}RequestFactory: {extends: [org.springframework.http.client.ClientHttpRequestFactory]}
  org.springframework.web.util.UriComponentsBuilder:
    extends: [org.springframework.web.util.UriBuilder]
    returns: {"{fromUriString,fromHttpUrl,fromUri,fromPath,newInstance}": org.springframework.web.util.UriComponentsBuilder}
  org.springframework.web.util.UriComponents: {extends: [org.springframework.web.util.UriBuilder]}
  org.springframework.web.util.UriBuilder: {returns: {"{toUriString,toString}": java.lang.String, toUri: java.net.URI, "*": this}}
  org.springframework.web.service.invoker.HttpServiceProxyFactory:
    returns: {"{builder,builderFor}": org.springframework.web.service.invoker.HttpServiceProxyFactory.Builder, createClient: $class}
  org.springframework.web.service.invoker.HttpServiceProxyFactory.Builder:
    returns: {build: org.springframework.web.service.invoker.HttpServiceProxyFactory, "*": this}
  org.springframework.web.client.RestClientException: {extends: [java.lang.RuntimeException]}
  org.springframework.web.client.{ResourceAccess,RestClientResponse,UnknownContentType}Exception: {extends: [org.springframework.web.client.RestClientException]}
  org.springframework.web.client.RestClientResponseException:
    returns: {getStatusCode: org.springframework.http.HttpStatusCode, getResponseHeaders: org.springframework.http.HttpHeaders, getResponseBodyAsString: java.lang.String}
  org.springframework.web.client.{HttpStatusCode,UnknownHttpStatusCode}Exception: {extends: [org.springframework.web.client.RestClientResponseException]}
  org.springframework.web.client.Http{Client,Server}ErrorException: {extends: [org.springframework.web.client.HttpStatusCodeException]}
  org.springframework.web.client.HttpClientErrorException.{BadRequest,Unauthorized,Forbidden,NotFound,MethodNotAllowed,NotAcceptable,Conflict,Gone,UnsupportedMediaType,UnprocessableEntity,TooManyRequests}:
    extends: [org.springframework.web.client.HttpClientErrorException]
  org.springframework.web.client.HttpServerErrorException.{InternalServerError,NotImplemented,BadGateway,ServiceUnavailable,GatewayTimeout}:
    extends: [org.springframework.web.client.HttpServerErrorException]

models:
  same:
    - "org.springframework.http.HttpStatusCode#value"
    - {match: ["org.springframework.http.{HttpStatusCode,HttpMethod}#{valueOf,resolve}", "org.springframework.http.MediaType#{valueOf,parseMediaType}"], from: 0}
    - "org.springframework.http.RequestEntity.HeadersBuilder#{build,body}"
    - "org.springframework.web.util.UriBuilder#{build,buildAndExpand,encode,toUri,toUriString}"
    - "org.springframework.web.service.invoker.HttpServiceProxyFactory.Builder#build"
  derives:
    - {match: "org.springframework.web.util.UriComponentsBuilder#{fromUriString,fromHttpUrl,fromUri,fromPath}", from: 0}
    - {match: "org.springframework.http.HttpHeaders#new(*)", from: 0}
  stores:
    - {match: "org.springframework.web.util.UriBuilder#{queryParam,queryParamIfPresent,replaceQueryParam}", key: 0, value: 1, separator: "&"}
    - "org.springframework.web.util.UriBuilder#path"
    - {match: "org.springframework.web.util.UriBuilder#pathSegment", value: arguments, separator: /}
    - {match: "org.springframework.http.HttpHeaders#{setBearerAuth,setBasicAuth}", name: Authorization, value: arguments}
  computes:
    - {match: "org.springframework.http.HttpStatusCode#is2xxSuccessful", as: in-range, min: 200, max: 299}
    - {match: "org.springframework.http.HttpStatusCode#is3xxRedirection", as: in-range, min: 300, max: 399}
    - {match: "org.springframework.http.HttpStatusCode#is4xxClientError", as: in-range, min: 400, max: 499}
    - {match: "org.springframework.http.HttpStatusCode#is5xxServerError", as: in-range, min: 500, max: 599}
    - {match: "org.springframework.http.HttpStatusCode#isError", as: in-range, min: 400, max: 599}
    - {match: "org.springframework.http.HttpStatusCode#isSameCodeAs", as: equal}
    - {match: "org.springframework.http.HttpMethod#name", as: name}
  function-type: [org.springframework.http.client.ClientHttpRequestInterceptor]
  function: ["org.springframework.http.client.ClientHttpRequestInterceptor#intercept"]
  component:
    - "@org.springframework.{stereotype.Component,stereotype.Service,context.annotation.Configuration}"
    - "@org.springframework.boot.{SpringBootConfiguration,autoconfigure.SpringBootApplication,autoconfigure.AutoConfiguration}"
  http-client:
    - {match: SimpleClientHttpRequestFactory, waits-forever: true, timeout-property: sun.net.client.defaultReadTimeout}
    - {match: JdkClientHttpRequestFactory, marker: java.net.http.HttpClient, waits-forever: true}
    # HttpStatusCode came with Spring 6, which moved from Apache 4 to Apache 5.
    - {match: HttpComponentsClientHttpRequestFactory, marker: org.springframework.http.HttpStatusCode, transports: [Apache HttpClient 5]}
    - {match: OkHttp3ClientHttpRequestFactory, transports: [OkHttp]}
  http-forward:
    - {match: "org.springframework.http.client.ClientHttpRequestExecution#execute", library: Spring, request: 0, body: 1}
  http-request-type: ["org.springframework.http.{HttpEntity,HttpRequest,RequestEntity.HeadersBuilder}"]
  http-part:
    - {match: "org.springframework.http.HttpEntity#new", body: 0, headers: 1}
    - {match: "org.springframework.http.HttpEntity#new(MultiValueMap)", headers: 0}
    - {match: "org.springframework.http.RequestEntity#new(HttpMethod, *)", verb-from: 0, url: 1}
    - {match: "org.springframework.http.RequestEntity#new(*, HttpMethod, *, ..)", body: 0, verb-from: 1, url: 2}
    - {match: "org.springframework.http.RequestEntity#new(MultiValueMap, HttpMethod, *)", headers: 0, verb-from: 1, url: 2}
    - {match: "org.springframework.http.RequestEntity#new(*, MultiValueMap, *, *, ..)", body: 0, headers: 1, verb-from: 2, url: 3}
    - {match: "org.springframework.http.RequestEntity#get", verb: GET, url: 0, variables: 1..}
    - {match: "org.springframework.http.RequestEntity#head", verb: HEAD, url: 0, variables: 1..}
    - {match: "org.springframework.http.RequestEntity#post", verb: POST, url: 0, variables: 1..}
    - {match: "org.springframework.http.RequestEntity#put", verb: PUT, url: 0, variables: 1..}
    - {match: "org.springframework.http.RequestEntity#patch", verb: PATCH, url: 0, variables: 1..}
    - {match: "org.springframework.http.RequestEntity#delete", verb: DELETE, url: 0, variables: 1..}
    - {match: "org.springframework.http.RequestEntity#method", verb-from: 0, url: 1, variables: 2..}
    - {match: "org.springframework.http.RequestEntity.HeadersBuilder#header", name: 0, header: 1..}
    - {match: "org.springframework.http.RequestEntity.HeadersBuilder#headers", headers: 0}
    - {match: "org.springframework.http.RequestEntity.HeadersBuilder#accept", name: Accept, header: arguments}
    - {match: "org.springframework.http.RequestEntity.HeadersBuilder#body", body: 0}
    - {match: "org.springframework.http.HttpRequest#getHeaders", headers: result}
  http-verb:
    - {match: "org.springframework.http.HttpRequest#getMethod", as: org.springframework.http.HttpMethod}
    - "org.springframework.http.HttpRequest#getMethodValue"
  http-interface:
    - match: "@org.springframework.web.service.annotation.{Http,Get,Post,Put,Patch,Delete}Exchange"
      library: "@HttpExchange"
      status-error: org.springframework.web.client.HttpStatusCodeException
      io-error: org.springframework.web.client.ResourceAccessException
  http-client-variant:
    - match: "@HttpExchange"
      returns: [reactor.core.publisher.Mono, reactor.core.publisher.Flux]
      uses:
        - org.springframework.web.reactive.function.client.support.WebClientAdapter
        - org.springframework.web.reactive.function.client.WebClientException
      unless: [org.springframework.web.client.support.RestClientAdapter, org.springframework.web.client.support.RestTemplateAdapter]
      status-error: org.springframework.web.reactive.function.client.WebClientResponseException
      io-error: org.springframework.web.reactive.function.client.WebClientRequestException
  http-mapping:
    - {match: "@org.springframework.web.{bind.annotation.GetMapping,service.annotation.GetExchange}", verb: GET}
    - {match: "@org.springframework.web.{bind.annotation.PostMapping,service.annotation.PostExchange}", verb: POST}
    - {match: "@org.springframework.web.{bind.annotation.PutMapping,service.annotation.PutExchange}", verb: PUT}
    - {match: "@org.springframework.web.{bind.annotation.PatchMapping,service.annotation.PatchExchange}", verb: PATCH}
    - {match: "@org.springframework.web.{bind.annotation.DeleteMapping,service.annotation.DeleteExchange}", verb: DELETE}
    - "@org.springframework.web.{bind.annotation.RequestMapping,service.annotation.HttpExchange}"
  http-parameter:
    - {match: "@org.springframework.web.bind.annotation.{RequestHeader,CookieValue}", part: header}
    - {match: "@org.springframework.web.bind.annotation.{RequestParam,RequestPart}", part: query}
    - {match: "@org.springframework.web.bind.annotation.PathVariable", part: path}
    - {match: "@org.springframework.web.bind.annotation.RequestBody", part: body}
  http-response-type: [org.springframework.http.HttpEntity, org.springframework.http.client.ClientHttpResponse]
  http-response:
    - match: "{org.springframework.http.ResponseEntity,org.springframework.http.client.ClientHttpResponse,org.springframework.web.client.RestClientResponseException}#{getStatusCode,getStatusCodeValue,getRawStatusCode}"
      part: status
    - match:
        - "org.springframework.http.{HttpEntity,client.ClientHttpResponse}#getBody"
        - "org.springframework.web.client.RestClientResponseException#getResponseBodyAs{,String,ByteArray}"
      part: body
    - {match: ["org.springframework.http.{HttpEntity,client.ClientHttpResponse}#getHeaders", "org.springframework.web.client.RestClientResponseException#getResponseHeaders"], part: headers}
    - {match: "org.springframework.http.HttpHeaders#{get,getFirst,getOrEmpty,containsKey,containsHeader}", part: header}
    - {match: "org.springframework.http.HttpHeaders#{getContentType,getContentDisposition}", part: content-type}
    - {match: "org.springframework.http.HttpHeaders#getContentLength", part: length}
  http-status-error:
    - {match: org.springframework.web.client.HttpClientErrorException, min: 400, max: 499}
    - {match: org.springframework.web.client.HttpServerErrorException, min: 500, max: 599}
    - {match: "org.springframework.web.client.HttpClientErrorException.BadRequest", min: 400, max: 400}
    - {match: "org.springframework.web.client.HttpClientErrorException.Unauthorized", min: 401, max: 401}
    - {match: "org.springframework.web.client.HttpClientErrorException.Forbidden", min: 403, max: 403}
    - {match: "org.springframework.web.client.HttpClientErrorException.NotFound", min: 404, max: 404}
    - {match: "org.springframework.web.client.HttpClientErrorException.MethodNotAllowed", min: 405, max: 405}
    - {match: "org.springframework.web.client.HttpClientErrorException.NotAcceptable", min: 406, max: 406}
    - {match: "org.springframework.web.client.HttpClientErrorException.Conflict", min: 409, max: 409}
    - {match: "org.springframework.web.client.HttpClientErrorException.Gone", min: 410, max: 410}
    - {match: "org.springframework.web.client.HttpClientErrorException.UnsupportedMediaType", min: 415, max: 415}
    - {match: "org.springframework.web.client.HttpClientErrorException.UnprocessableEntity", min: 422, max: 422}
    - {match: "org.springframework.web.client.HttpClientErrorException.TooManyRequests", min: 429, max: 429}
    - {match: "org.springframework.web.client.HttpServerErrorException.InternalServerError", min: 500, max: 500}
    - {match: "org.springframework.web.client.HttpServerErrorException.NotImplemented", min: 501, max: 501}
    - {match: "org.springframework.web.client.HttpServerErrorException.BadGateway", min: 502, max: 502}
    - {match: "org.springframework.web.client.HttpServerErrorException.ServiceUnavailable", min: 503, max: 503}
    - {match: "org.springframework.web.client.HttpServerErrorException.GatewayTimeout", min: 504, max: 504}
  client-factory:
    - {match: "org.springframework.http.client.SimpleClientHttpRequestFactory#new", library: SimpleClientHttpRequestFactory}
    - {match: "org.springframework.http.client.JdkClientHttpRequestFactory#new", library: JdkClientHttpRequestFactory}
    - {match: "org.springframework.http.client.HttpComponentsClientHttpRequestFactory#new", library: HttpComponentsClientHttpRequestFactory, transport: 0}
    - {match: "org.springframework.http.client.OkHttp3ClientHttpRequestFactory#new", library: OkHttp3ClientHttpRequestFactory, transport: 0}
    - {match: "org.springframework.http.client.{ReactorClientHttp,ReactorNettyClient}RequestFactory#new", library: ReactorClientHttpRequestFactory, transport: 0}
    - match:
        - "org.springframework.http.client.BufferingClientHttpRequestFactory#new"
        - "org.springframework.web.client.support.{RestClient,RestTemplate}Adapter#create"
        - "org.springframework.web.reactive.function.client.support.WebClientAdapter#{create,forClient}"
        - "org.springframework.web.service.invoker.HttpServiceProxyFactory#{builder,builderFor}"
      from: 0
    - {match: "org.springframework.web.service.invoker.HttpServiceProxyFactory#createClient", from: receiver}
  client-setting:
    - {match: "org.springframework.http.client.ClientHttpRequestFactory#setReadTimeout", sets: timeout, value: 0}
    - {match: "org.springframework.http.client.ClientHttpRequestFactory#setHttpClient", transport: 0}
    - {match: "{org.springframework.web.service.invoker.HttpServiceProxyFactory.Builder#blockTimeout,org.springframework.web.reactive.function.client.support.WebClientAdapter#setBlockTimeout}", sets: timeout}

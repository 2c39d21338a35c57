# Feign, and Spring Cloud OpenFeign.
types:
  feign.Feign: {returns: {builder: feign.Feign.Builder, newInstance: $class}}
  feign.Feign.Builder:
    returns: {target: $class, build: feign.Feign, "*": this}
    lambdas: {requestInterceptor: [feign.RequestTemplate], errorDecoder: [java.lang.String, feign.Response]}
  feign.RequestInterceptor: {lambdas: {this: [feign.RequestTemplate]}}
  feign.codec.ErrorDecoder: {lambdas: {this: [java.lang.String, feign.Response]}}
  feign.RequestTemplate: {returns: {"{header,query}": this}}
  feign.Response: {returns: {status: int, body: feign.Response.Body, request: feign.Request, headers: java.util.Map}}
  feign.Response.Body: {returns: {asInputStream: java.io.InputStream, asReader: java.io.Reader}}
  feign.Util: {returns: {toString: java.lang.String, toByteArray: "byte[]"}, constants: {RETRY_AFTER: Retry-After}}
  feign.Request: {returns: {httpMethod: feign.Request.HttpMethod}}
  feign.RetryableException: {returns: {request: feign.Request, method: feign.Request.HttpMethod}}
  feign.{Retryer.Default,DefaultRetryer}: {extends: [feign.Retryer]}
  feign.FeignException: {extends: [java.lang.RuntimeException], returns: {status: int, contentUTF8: java.lang.String, responseHeaders: java.util.Map}}
  feign.{RetryableException,codec.DecodeException,FeignException.FeignClientException,FeignException.FeignServerException}:
    extends: [feign.FeignException]
  feign.FeignException.{BadRequest,Unauthorized,Forbidden,NotFound,MethodNotAllowed,NotAcceptable,Conflict,Gone,UnsupportedMediaType,UnprocessableEntity,TooManyRequests}:
    extends: [feign.FeignException.FeignClientException]
  feign.FeignException.{InternalServerError,NotImplemented,BadGateway,ServiceUnavailable,GatewayTimeout}:
    extends: [feign.FeignException.FeignServerException]

models:
  derives:
    - {match: "feign.Util#{toString,toByteArray}", from: 0}
  http-client:
    - match: Feign
      status-error: feign.FeignException
      io-error: feign.RetryableException
      returns-errors-in: [feign.Response]
      own-timeout: true
      resends: after any I/O failure, a read timeout included
      default-retry: "feign.Retryer.Default#new"
    - match: OpenFeign
      status-error: feign.FeignException
      io-error: feign.RetryableException
      returns-errors-in: [feign.Response]
      name-members: [contextId, name, value]
      address-member: url
      configuration-member: configuration
      default-configuration-member: defaultConfiguration
      interceptor-bean: feign.RequestInterceptor
      interceptor-method: apply
      error-decoder-bean: feign.codec.ErrorDecoder
      error-decoder-method: decode
      retry-bean: feign.Retryer
      retry-call: "feign.Feign.Builder#retryer"
      retry-setting: ["spring.cloud.openfeign.client.config.*.retryer", "feign.client.config.*.retryer"]
      default-name: default
    - {match: feign-okhttp, transports: [OkHttp]}
    - {match: feign-hc5, transports: [Apache HttpClient 5]}
  http-interface:
    - {match: "@feign.RequestLine", library: Feign}
    - {match: "@org.springframework.cloud.{openfeign,netflix.feign}.FeignClient", library: OpenFeign}
  http-proxy:
    - {match: "feign.Feign.Builder#target", library: Feign}
  http-mapping: ["@feign.RequestLine"]
  http-headers: ["@feign.Headers"]
  http-path:
    - {match: "@org.springframework.cloud.{openfeign,netflix.feign}.FeignClient", member: path}
  http-parameter:
    - {match: "@feign.Param", part: query}
    - {match: "@feign.HeaderMap", part: headers}
    - {match: ["@feign.QueryMap", "@org.springframework.cloud.openfeign.SpringQueryMap"], part: body}
  http-part:
    - {match: "feign.RequestTemplate#{header,query}(*, *, ..)", name: 0, header: 1..}
  http-response-type: [feign.Response]
  http-response:
    - {match: "feign.{Response,FeignException}#status", part: status}
    - {match: "feign.{Response#headers,FeignException#responseHeaders}", part: headers}
    - {match: "feign.Response#body", part: entity}
    - {match: ["feign.Response.Body#{asInputStream,asReader}", "feign.FeignException#{contentUTF8,responseBody}"], part: body}
    - {match: "feign.Response.Body#length", part: length}
  http-status-error:
    - {match: feign.FeignException.FeignClientException, min: 400, max: 499}
    - {match: feign.FeignException.FeignServerException, min: 500, max: 599}
    - {match: "feign.FeignException.BadRequest", min: 400, max: 400}
    - {match: "feign.FeignException.Unauthorized", min: 401, max: 401}
    - {match: "feign.FeignException.Forbidden", min: 403, max: 403}
    - {match: "feign.FeignException.NotFound", min: 404, max: 404}
    - {match: "feign.FeignException.MethodNotAllowed", min: 405, max: 405}
    - {match: "feign.FeignException.NotAcceptable", min: 406, max: 406}
    - {match: "feign.FeignException.Conflict", min: 409, max: 409}
    - {match: "feign.FeignException.Gone", min: 410, max: 410}
    - {match: "feign.FeignException.UnsupportedMediaType", min: 415, max: 415}
    - {match: "feign.FeignException.UnprocessableEntity", min: 422, max: 422}
    - {match: "feign.FeignException.TooManyRequests", min: 429, max: 429}
    - {match: "feign.FeignException.InternalServerError", min: 500, max: 500}
    - {match: "feign.FeignException.NotImplemented", min: 501, max: 501}
    - {match: "feign.FeignException.BadGateway", min: 502, max: 502}
    - {match: "feign.FeignException.ServiceUnavailable", min: 503, max: 503}
    - {match: "feign.FeignException.GatewayTimeout", min: 504, max: 504}
  client-factory:
    - {match: "feign.Feign#builder", library: Feign}
    - {match: ["feign.Feign.Builder#{target,build}", "feign.Feign#newInstance"], from: receiver, finishes: true}
    - {match: "feign.okhttp.OkHttpClient#new", library: feign-okhttp, transport: 0}
    - {match: "feign.hc5.ApacheHttp5Client#new", library: feign-hc5, transport: 0}
    - {match: "feign.httpclient.ApacheHttpClient#new(*)", from: 0}
  client-setting:
    - {match: "feign.Feign.Builder#client", transport: 0}
    - {match: "feign.Feign.Builder#retryer", retry: 0, on-failure: continueOrPropagate, throws-to-give-up: true}
    - {match: "feign.Feign.Builder#errorDecoder", error-decoder: 0, method: decode}
    - {match: "feign.Feign.Builder#{requestInterceptor,requestInterceptors}", interceptors: 0, method: apply}
  http-verb:
    - {match: "feign.{Request#httpMethod,RetryableException#method}", as: feign.Request.HttpMethod}
    - "feign.RequestTemplate#method()"
  client-retry:
    - {match: "feign.{Retryer.Default,DefaultRetryer}#new", default-calls: 5, calls: 2, after: io, waits: true, wait: 0, reads-retry-after: true}
    - {match: "feign.Retryer#NEVER_RETRY", default-calls: 1}

# Feign, and Spring Cloud OpenFeign.
types:
  feign.Feign: {returns: {builder: feign.Feign.Builder}}
  feign.Feign.Builder: {returns: {target: $class, "*": this}}
  feign.FeignException: {extends: [java.lang.RuntimeException]}
  feign.RetryableException: {extends: [feign.FeignException]}

models:
  http-interface:
    - {match: "@feign.RequestLine", library: Feign, result: body, status-error: feign.FeignException, io-error: feign.RetryableException}
    - match: "@org.springframework.cloud.{openfeign,netflix.feign}.FeignClient"
      library: OpenFeign
      result: body
      status-error: feign.FeignException
      io-error: feign.RetryableException
  http-mapping: ["@feign.RequestLine"]
  http-parameter:
    - {match: "@feign.Param", part: query}
    - {match: "@feign.{HeaderMap,QueryMap}", part: headers}
  http-response:
    - {match: "feign.{Response,FeignException}#status", part: status}

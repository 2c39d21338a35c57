# What Spring's clients and servers share.
types:
  org.springframework.http.HttpEntity: {returns: {getBody: $0, getHeaders: org.springframework.http.HttpHeaders}}
  org.springframework.http.ResponseEntity:
    extends: ["org.springframework.http.HttpEntity<$0>"]
    returns: {getStatusCode: org.springframework.http.HttpStatusCode}
  org.springframework.http.HttpHeaders:
    extends: ["org.springframework.util.MultiValueMap<java.lang.String,java.lang.String>"]
    returns: {getContentType: org.springframework.http.MediaType}
    constants:
      ACCEPT: Accept
      AUTHORIZATION: Authorization
      CONTENT_DISPOSITION: Content-Disposition
      CONTENT_LENGTH: Content-Length
      CONTENT_TYPE: Content-Type
      COOKIE: Cookie
      RETRY_AFTER: Retry-After
      SET_COOKIE: Set-Cookie
  org.springframework.http.HttpStatus:
    extends: [org.springframework.http.HttpStatusCode]
    constants:
      {OK: 200, CREATED: 201, ACCEPTED: 202, NO_CONTENT: 204, FOUND: 302, NOT_MODIFIED: 304, BAD_REQUEST: 400, UNAUTHORIZED: 401,
       PAYMENT_REQUIRED: 402, FORBIDDEN: 403, NOT_FOUND: 404, REQUEST_TIMEOUT: 408, CONFLICT: 409, GONE: 410, PAYLOAD_TOO_LARGE: 413,
       UNPROCESSABLE_ENTITY: 422, TOO_MANY_REQUESTS: 429, INTERNAL_SERVER_ERROR: 500, NOT_IMPLEMENTED: 501, BAD_GATEWAY: 502,
       SERVICE_UNAVAILABLE: 503, GATEWAY_TIMEOUT: 504}
  org.springframework.http.{HttpMethod,MediaType}: {}
  org.springframework.web.util.UriComponentsBuilder:
    returns:
      "{fromUriString,fromHttpUrl,fromUri,fromPath,newInstance}": org.springframework.web.util.UriComponentsBuilder
      toUriString: java.lang.String
      toUri: java.net.URI
      "*": this
  org.springframework.web.client.RestClientException: {extends: [java.lang.RuntimeException]}
  org.springframework.web.client.{ResourceAccessException,RestClientResponseException}: {extends: [org.springframework.web.client.RestClientException]}
  org.springframework.web.client.RestClientResponseException:
    returns: {getStatusCode: org.springframework.http.HttpStatusCode, getResponseHeaders: org.springframework.http.HttpHeaders}
  org.springframework.web.client.HttpStatusCodeException: {extends: [org.springframework.web.client.RestClientResponseException]}
  org.springframework.web.client.{HttpClientErrorException,HttpServerErrorException}: {extends: [org.springframework.web.client.HttpStatusCodeException]}
  org.springframework.web.client.HttpClientErrorException.{BadRequest,Unauthorized,Forbidden,NotFound,Conflict,TooManyRequests}:
    extends: [org.springframework.web.client.HttpClientErrorException]
  org.springframework.web.client.HttpServerErrorException.{InternalServerError,BadGateway,ServiceUnavailable,GatewayTimeout}:
    extends: [org.springframework.web.client.HttpServerErrorException]

models:
  same:
    - "org.springframework.http.HttpStatusCode#value"
    - {match: "org.springframework.http.HttpStatusCode#{valueOf,resolve}", from: 0}
    - "org.springframework.web.util.UriComponentsBuilder#{build,buildAndExpand,encode,toUri,toUriString}"
  derives:
    - {match: "org.springframework.web.util.UriComponentsBuilder#{fromUriString,fromHttpUrl,fromUri,fromPath}", from: 0}
  stores:
    - {match: "org.springframework.web.util.UriComponentsBuilder#queryParam", key: 0, value: 1, separator: "&"}
    - "org.springframework.web.util.UriComponentsBuilder#path"
    - {match: "org.springframework.web.util.UriComponentsBuilder#pathSegment", value: arguments, separator: /}
    - {match: "org.springframework.http.HttpHeaders#{setBearerAuth,setBasicAuth}", name: Authorization, value: arguments}
  computes:
    - {match: "org.springframework.http.HttpStatusCode#is2xxSuccessful", as: in-range, min: 200, max: 299}
    - {match: "org.springframework.http.HttpStatusCode#is3xxRedirection", as: in-range, min: 300, max: 399}
    - {match: "org.springframework.http.HttpStatusCode#is4xxClientError", as: in-range, min: 400, max: 499}
    - {match: "org.springframework.http.HttpStatusCode#is5xxServerError", as: in-range, min: 500, max: 599}
    - {match: "org.springframework.http.HttpStatusCode#isError", as: in-range, min: 400, max: 599}
  http-part:
    - {match: "org.springframework.http.HttpEntity#new", body: 0, headers: 1}
    - {match: "org.springframework.http.HttpEntity#new(MultiValueMap)", headers: 0}
  http-mapping:
    - {match: "@org.springframework.web.{bind.annotation.GetMapping,service.annotation.GetExchange}", verb: GET}
    - {match: "@org.springframework.web.{bind.annotation.PostMapping,service.annotation.PostExchange}", verb: POST}
    - {match: "@org.springframework.web.{bind.annotation.PutMapping,service.annotation.PutExchange}", verb: PUT}
    - {match: "@org.springframework.web.{bind.annotation.PatchMapping,service.annotation.PatchExchange}", verb: PATCH}
    - {match: "@org.springframework.web.{bind.annotation.DeleteMapping,service.annotation.DeleteExchange}", verb: DELETE}
    - "@org.springframework.web.{bind.annotation.RequestMapping,service.annotation.HttpExchange}"
  http-interface:
    - match: "@org.springframework.web.service.annotation.{Http,Get,Post,Put,Patch,Delete}Exchange"
      library: "@HttpExchange"
      result: body
      status-error: org.springframework.web.client.HttpStatusCodeException
      io-error: org.springframework.web.client.ResourceAccessException
  http-parameter:
    - {match: "@org.springframework.web.bind.annotation.RequestHeader", part: header}
    - {match: "@org.springframework.web.bind.annotation.RequestParam", part: query}
    - {match: "@org.springframework.web.bind.annotation.PathVariable", part: path}
    - {match: "@org.springframework.web.bind.annotation.RequestBody", part: body}
  http-response:
    - match: "org.springframework.{http.ResponseEntity,web.client.RestClientResponseException}#{getStatusCode,getStatusCodeValue,getRawStatusCode}"
      part: status
    - {match: ["org.springframework.http.HttpEntity#getBody", "org.springframework.web.client.RestClientResponseException#getResponseBodyAs*"], part: body}
    - {match: ["org.springframework.http.HttpEntity#getHeaders", "org.springframework.web.client.RestClientResponseException#getResponseHeaders"], part: headers}
    - {match: "org.springframework.http.HttpHeaders#{get,getFirst,containsKey}", part: header}
    - {match: "org.springframework.http.HttpHeaders#{getContentType,getContentDisposition}", part: content-type}
    - {match: "org.springframework.http.HttpHeaders#getContentLength", part: length}

# The request that Spring MVC or WebFlux is serving, and the arguments that an aspect sees.
types:
  org.springframework.web.util.ContentCachingRequestWrapper:
    extends: [jakarta.servlet.http.HttpServletRequest]
    returns: {getContentAsByteArray: "byte[]", getContentAsString: java.lang.String}
  org.springframework.web.multipart.MultipartHttpServletRequest: {extends: [jakarta.servlet.http.HttpServletRequest]}
  org.springframework.web.context.request.ServletRequestAttributes: {returns: {getRequest: jakarta.servlet.http.HttpServletRequest}}
  org.springframework.web.context.request.{NativeWebRequest,ServletWebRequest}: {extends: [org.springframework.web.context.request.WebRequest]}
  org.springframework.web.server.ServerWebExchange:
    returns:
      getRequest: org.springframework.http.server.reactive.ServerHttpRequest
      getFormData: "reactor.core.publisher.Mono<org.springframework.util.MultiValueMap<java.lang.String,java.lang.String>>"
  org.springframework.http.server.reactive.ServerHttpRequest:
    returns:
      getURI: java.net.URI
      getHeaders: org.springframework.http.HttpHeaders
      getQueryParams: "org.springframework.util.MultiValueMap<java.lang.String,java.lang.String>"
      getBody: reactor.core.publisher.Flux<org.springframework.core.io.buffer.DataBuffer>
  org.springframework.http.server.reactive.ServerHttpRequestDecorator: {extends: [org.springframework.http.server.reactive.ServerHttpRequest]}
  org.springframework.web.server.WebFilter: {lambdas: {this: [org.springframework.web.server.ServerWebExchange]}}
  org.springframework.cloud.gateway.filter.{GlobalFilter,GatewayFilter}: {lambdas: {this: [org.springframework.web.server.ServerWebExchange]}}
  org.springframework.core.io.buffer.DataBufferUtils: {returns: {join: reactor.core.publisher.Mono<org.springframework.core.io.buffer.DataBuffer>}}
  org.springframework.web.reactive.function.server.ServerRequest:
    returns:
      uri: java.net.URI
      headers: org.springframework.web.reactive.function.server.ServerRequest.Headers
      bodyToMono: reactor.core.publisher.Mono<$class>
      bodyToFlux: reactor.core.publisher.Flux<$class>
      queryParam: java.util.Optional<java.lang.String>
  org.springframework.web.servlet.function.ServerRequest:
    returns:
      uri: java.net.URI
      headers: org.springframework.web.servlet.function.ServerRequest.Headers
      body: $class
      param: java.util.Optional<java.lang.String>
  org.aspectj.lang.JoinPoint: {returns: {getArgs: "java.lang.Object[]"}}
  org.aspectj.lang.ProceedingJoinPoint: {extends: [org.aspectj.lang.JoinPoint]}

models:
  derives:
    - "org.springframework.core.io.buffer.DataBuffer#{asByteBuffer,toByteBuffer,asInputStream}"
    - {match: "org.springframework.core.io.buffer.DataBuffer#toString(*)", from: receiver}
    - {match: "org.springframework.core.io.buffer.DataBufferUtils#join", from: 0}
  copies:
    - {match: "org.springframework.core.io.buffer.DataBuffer#read", from: receiver, to: 0}
  incoming:
    - {match: "@org.springframework.web.bind.annotation.RequestBody", part: body}
    - {match: "@org.springframework.web.bind.annotation.RequestHeader", part: header}
    - {match: "@org.springframework.web.bind.annotation.{RequestParam,PathVariable}", part: parameter}
    - {match: "@org.springframework.web.bind.annotation.CookieValue", part: cookie}
    - match:
        - org.springframework.web.context.request.WebRequest
        - org.springframework.web.server.ServerWebExchange
        - org.springframework.http.server.reactive.ServerHttpRequest
        - org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest
      part: request
    - {match: "org.springframework.web.util.ContentCachingRequestWrapper#{getContentAsByteArray,getContentAsString}", part: body}
    - {match: "org.springframework.web.context.request.WebRequest#{getHeader,getHeaderValues}", part: header}
    - {match: "org.springframework.web.context.request.WebRequest#{getParameter,getParameterValues}", part: parameter}
    - {match: "org.springframework.web.context.request.WebRequest#getParameterMap", part: parameters}
    - {match: "org.springframework.web.server.ServerWebExchange#getFormData", part: parameters}
    - {match: "org.springframework.http.server.reactive.ServerHttpRequest#getBody", part: body}
    - {match: "org.springframework.http.server.reactive.ServerHttpRequest#getHeaders", part: headers}
    - {match: "org.springframework.http.server.reactive.ServerHttpRequest#getCookies", part: cookies}
    - {match: "org.springframework.http.server.reactive.ServerHttpRequest#getQueryParams", part: query}
    - {match: "org.springframework.http.server.reactive.ServerHttpRequest#getURI", part: url}
    - {match: "org.springframework.http.server.reactive.ServerHttpRequest#getPath", part: path}
    - {match: "org.springframework.http.server.reactive.ServerHttpRequest#getRemoteAddress", part: address}
    - {match: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest#{body,bodyToMono,bodyToFlux}", part: body}
    - {match: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest#{formData,params}", part: parameters}
    - {match: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest#{queryParam,param,pathVariable}", part: parameter}
    - {match: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest#headers", part: headers}
    - {match: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest#cookies", part: cookies}
    - {match: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest#uri", part: url}
    - {match: "org.springframework.web.reactive.function.server.ServerRequest#queryParams", part: query}
    - {match: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest.Headers#{header,firstHeader}", part: header}
    - {match: "org.springframework.web.{reactive.function.server,servlet.function}.ServerRequest.Headers#asHttpHeaders", part: headers}
    - {match: "org.aspectj.lang.JoinPoint#getArgs", part: arguments}

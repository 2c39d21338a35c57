# What the HTTP libraries print: through their objects' toString, and through their own wire logs.
types:
  okhttp3.logging.{HttpLoggingInterceptor,HttpLoggingInterceptor.Level}: {returns: {setLevel: this}}
  org.apache.http.HttpEntityEnclosingRequest: {returns: {getEntity: org.apache.http.HttpEntity}}
  org.springframework.http.HttpHeaders: {returns: {toSingleValueMap: java.util.Map}}
  feign.{Logger,Logger.Level}: {}
  org.springframework.web.filter.{Commons,ServletContext}RequestLoggingFilter: {extends: [org.springframework.web.filter.AbstractRequestLoggingFilter]}
  org.springframework.web.util.ContentCachingResponseWrapper: {returns: {getContentAsByteArray: "byte[]"}}

models:
  printed-text-type: [okhttp3.HttpUrl, okhttp3.HttpUrl.Builder, okio.Buffer, "org.apache.{http.client.utils,hc.core5.net}.URIBuilder"]
  builder-type: [org.springframework.web.util.UriComponentsBuilder, okhttp3.Headers.Builder]
  container-type: ["org.apache.{http,hc.core5.http}.{Header,NameValuePair,message.BasicNameValuePair}"]
  derives:
    - {match: "okio.Buffer#{readUtf8,readString,readByteArray,clone}", from: receiver}
    - {match: "org.springframework.http.HttpHeaders#toSingleValueMap", from: receiver}
  copies:
    - {match: "okhttp3.RequestBody#writeTo", from: receiver, to: 0}
  log:
    - {match: "org.apache.{http,hc.core5.http}.HttpEntity#writeTo(PrintStream)", value: receiver, console: true}
  substitutes:
    - {match: "org.springframework.web.util.UriComponentsBuilder#buildAndExpand", value: arguments}
  erases:
    - "org.springframework.web.util.UriComponentsBuilder#{replaceQuery,replaceQueryParam,replaceQueryParams}"
  prints:
    - match: okhttp3.Request
      parts: [url, headers]
      hides: &masked [Authorization, Cookie, Proxy-Authorization, Set-Cookie]
      since: 5
      artifact: ["com.squareup.okhttp3:okhttp", "com.squareup.okhttp3:okhttp-jvm"]
    - {match: okhttp3.Headers, parts: headers, hides: *masked}
    - {match: [okhttp3.Response, retrofit2.Response], parts: url}
    - {match: org.springframework.http.HttpEntity, parts: [headers, body]}
    - {match: org.springframework.http.ResponseEntity, parts: [headers, body], answer: true}
    - {match: [org.springframework.http.RequestEntity, cn.hutool.http.HttpRequest, feign.Request, feign.RequestTemplate], parts: [url, headers, body]}
    - {match: cn.hutool.http.HttpResponse, parts: body}
    - {match: "org.apache.{http,hc.core5.http}.HttpRequest", parts: url}
    - {match: [org.springframework.http.HttpCookie, org.springframework.http.ResponseCookie, okhttp3.Cookie], parts: cookie}
  request-part:
    - match:
        - "okhttp3.Request#url"
        - "org.springframework.http.{HttpRequest#getURI,RequestEntity#getUrl}"
        - "org.springframework.web.reactive.function.client.ClientRequest#url"
        - "org.apache.{http,hc.core5.http}.HttpRequest#{getURI,getUri,getRequestUri,getRequestLine}"
        - "{feign.Request#url,feign.RequestTemplate#url,cn.hutool.http.HttpRequest#getUrl}"
      parts: url
    - match:
        - "{okhttp3.Request,feign.Request,feign.RequestTemplate,cn.hutool.http.HttpRequest}#headers()"
        - "org.springframework.http.{HttpRequest,HttpEntity}#getHeaders"
        - "org.springframework.web.reactive.function.client.ClientRequest#headers"
        - "org.apache.{http.HttpRequest#getAllHeaders,hc.core5.http.HttpRequest#getHeaders()}"
      parts: headers
    - {match: "okhttp3.{Response,Call}#request", parts: [url, headers]}
  gives:
    - {match: ["okhttp3.Interceptor.Chain#request", "feign.{Response,FeignException}#request"], part: message}
    - {match: ["{okhttp3.Request,feign.Request,feign.RequestTemplate}#body()", "org.apache.http.HttpEntityEnclosingRequest#getEntity"], part: body}
    - {match: "org.springframework.web.util.ContentCachingResponseWrapper#{getContentAsByteArray,getContentInputStream}", part: response-body}
    - {match: "org.apache.{http,hc.core5.http}.HttpResponse#getEntity", part: response-body}
    - {match: "okhttp3.HttpUrl#{query,encodedQuery}()", part: query}
  is-given:
    - {match: org.springframework.http.client.ClientHttpRequestExecution, parts: [message, body]}
    - {match: org.springframework.web.reactive.function.client.ExchangeFunction, parts: message}
    - {match: "org.springframework.http.client.ClientHttpRequestInterceptor#intercept", parts: [message, body]}
    - {match: ["org.springframework.web.reactive.function.client.ExchangeFilterFunction#filter", "feign.RequestInterceptor#apply"], parts: message}
    - {match: "org.springframework.web.servlet.mvc.method.annotation.RequestBodyAdvice{,Adapter}#afterBodyRead", parts: body}
    - {match: "org.springframework.web.servlet.mvc.method.annotation.ResponseBodyAdvice#beforeBodyWrite", parts: response-body}

  wire-log-level:
    - {match: "okhttp3.logging.HttpLoggingInterceptor.Level#BASIC", library: OkHttp, prints: url}
    - {match: "okhttp3.logging.HttpLoggingInterceptor.Level#HEADERS", library: OkHttp, prints: [url, headers]}
    - {match: "okhttp3.logging.HttpLoggingInterceptor.Level#BODY", library: OkHttp, prints: [url, headers, body]}
    - {match: "feign.Logger.Level#BASIC", library: Feign, prints: url, when-calling: target, needs-call: logger}
    - {match: "feign.Logger.Level#HEADERS", library: Feign, prints: [url, headers], when-calling: target, needs-call: logger}
    - {match: "feign.Logger.Level#FULL", library: Feign, prints: [url, headers, body], when-calling: target, needs-call: logger}
  wire-log:
    - {match: "org.springframework.web.filter.AbstractRequestLoggingFilter#setIncludeQueryString", library: Spring's request filter, prints: url, flag: 0}
    - {match: "org.springframework.web.filter.AbstractRequestLoggingFilter#setIncludeHeaders", library: Spring's request filter, prints: headers, flag: 0}
    - {match: "org.springframework.web.filter.AbstractRequestLoggingFilter#setIncludePayload", library: Spring's request filter, prints: body, flag: 0}
    - {match: "reactor.netty.http.{client.HttpClient,server.HttpServer}#wiretap", library: Reactor Netty, prints: [url, headers, body], flag: 0}
    # Jersey masks the Authorization header itself.
    - {match: "org.glassfish.jersey.logging.LoggingFeature#new", library: Jersey, prints: [url, body], no-body-with: HEADERS_ONLY}
  wire-log-redaction:
    - "okhttp3.logging.HttpLoggingInterceptor#redactHeader"
    - "org.springframework.web.filter.AbstractRequestLoggingFilter#setHeaderPredicate"
    - "feign.Logger#shouldLogRequestHeader"
  wire-log-setting:
    - {match: &feign "{spring.cloud.openfeign,feign}.client.config.*.logger-level", values: basic, library: Feign, prints: url}
    - {match: *feign, values: headers, library: Feign, prints: [url, headers]}
    - {match: *feign, values: full, library: Feign, prints: [url, headers, body]}
    - {match: "spring.cloud.gateway.{,server.webflux.}{httpclient,httpserver}.wiretap", values: "true", library: Reactor Netty, prints: [url, headers, body]}
    - {match: "spring.{mvc,codec,http.codecs,http}.log-request-details", values: "true", library: Spring, prints: [url, headers, body]}
    - {match: &jersey "**jersey.config{,.client,.server}.logging.verbosity", values: [payload_text, payload_any], library: Jersey, prints: [url, body]}
    - {match: *jersey, values: headers_only, library: Jersey, prints: url}
  wire-logger:
    - {match: org.apache.http.wire, library: Apache HttpClient, prints: [url, headers, body], package: org.apache.http}
    - {match: org.apache.http.headers, library: Apache HttpClient, prints: [url, headers], package: org.apache.http}
    - {match: org.apache.hc.client5.http.wire, library: Apache HttpClient, prints: [url, headers, body], package: org.apache.hc.client5}
    - {match: org.apache.hc.client5.http.headers, library: Apache HttpClient, prints: [url, headers], package: org.apache.hc.client5}
    - match: org.springframework.web.servlet.mvc.method.annotation.RequestResponseBodyMethodProcessor
      library: Spring MVC
      prints: body
      package: org.springframework.web.bind
    - {match: org.springframework.web.servlet.DispatcherServlet, library: Spring MVC, prints: url, package: org.springframework.web.bind}
    - {match: org.springframework.web.client.RestTemplate, library: RestTemplate, prints: [url, body], package: org.springframework.web.client.RestTemplate}
    - {match: org.springframework.web.client.DefaultRestClient, library: RestClient, prints: body, package: org.springframework.web.client.RestClient}
  profile-annotation: ["@org.springframework.context.annotation.Profile", "@io.quarkus.arc.profile.IfBuildProfile"]
  conditional-annotation: ["@org.springframework.boot.autoconfigure.condition.ConditionalOn{Property,BooleanProperty,Expression}"]

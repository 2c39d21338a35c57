# The types in which clients and servers carry a body, and the hooks that see a response before its caller does.
types:
  org.springframework.web.client.NoOpResponseErrorHandler: {extends: [org.springframework.web.client.ResponseErrorHandler]}
models:
  raw-body:
    - "{okhttp3,com.squareup.okhttp}.ResponseBody"
    - org.springframework.core.io.{Resource,ByteArrayResource,InputStreamResource,buffer.DataBuffer}
    - io.reactivex.{Completable,rxjava3.core.Completable}
  body-carrier:
    - org.springframework.http.HttpEntity
    - reactor.core.publisher.{Mono,Flux}
    - retrofit2.{Call,Response}
    - io.reactivex.{Observable,Single,Maybe,Flowable}
    - io.reactivex.rxjava3.core.{Observable,Single,Maybe,Flowable}
    - rx.{Observable,Single}
    - io.smallrye.mutiny.{Uni,Multi}
    - io.micronaut.http.HttpResponse
  class-type: ["{com.fasterxml,tools}.jackson.databind.JavaType"]
  response-callback: ["retrofit2.Call#enqueue", "org.apache.{http.client,hc.client5.http}.fluent.Response#handleResponse"]
  status-bound:
    - "retrofit2.Response#body"
    - {match: ["retrofit2.Response#errorBody", "java.net.URLConnection#getErrorStream"], failure: true}
  response-filter:
    - match:
        - "okhttp3.OkHttpClient.Builder#{addInterceptor,addNetworkInterceptor}"
        - "org.springframework.web.client.RestClient.Builder#requestInterceptor"
      function: intercept
    - {match: "org.springframework.web.reactive.function.client.WebClient.Builder#filter", function: filter}
    - {match: "{javax,jakarta}.ws.rs.client.{Client,ClientBuilder,WebTarget}#register(ClientResponseFilter, ..)", function: filter}
    - match:
        - "org.apache.http.impl.client.HttpClientBuilder#addInterceptor{First,Last}(HttpResponseInterceptor)"
        - "org.apache.hc.client5.http.impl.classic.HttpClientBuilder#addResponseInterceptor{First,Last}"
      function: process
  error-handler:
    - match: ["org.springframework.web.client.RestTemplate#setErrorHandler", "org.springframework.boot.web.client.RestTemplateBuilder#errorHandler"]
      finds: hasError
      handles: handleError
      silent: org.springframework.web.client.NoOpResponseErrorHandler
  fails:
    - "reactor.core.publisher.{Mono,Flux}#error"
    - "java.util.concurrent.CompletableFuture#{failedFuture,failedStage,completeExceptionally}"
    - "org.apache.commons.lang3.exception.ExceptionUtils#{rethrow,wrapAndThrow}"
    - "org.springframework.util.ReflectionUtils#{rethrowException,rethrowRuntimeException}"
    - "com.google.common.base.Throwables#propagate"
    - "lombok.Lombok#sneakyThrow"
    - "org.springframework.web.reactive.function.client.ClientResponse#{createException,createError}"
  empty-publisher: ["reactor.core.publisher.Mono#empty"]
  discards-value:
    - "reactor.core.publisher.{Mono,Flux}#{then,thenReturn,thenMany,thenEmpty,ignoreElement,ignoreElements}"
    - "io.reactivex.{,rxjava3.core.}{Single,Maybe,Observable,Flowable}#{ignoreElement,ignoreElements,subscribe()}"
    - "java.util.concurrent.CompletionStage#thenRun*"
  completes: ["java.util.concurrent.CompletableFuture#complete"]
  body-function: ["java.net.http.HttpResponse.BodySubscribers#mapping"]
  http-response:
    - {match: "java.net.http.HttpResponse.ResponseInfo#statusCode", part: status}
    - {match: "java.net.http.HttpResponse.ResponseInfo#headers", part: headers}
  filters: ["reactor.core.publisher.{Mono,Flux}#{filter,filterWhen}"]
  response-decoder: [feign.codec.Decoder, feign.ResponseInterceptor, org.springframework.cloud.openfeign.support.SpringDecoder, org.springframework.cloud.openfeign.support.ResponseEntityDecoder, retrofit2.Converter]
  reply-body:
    - "org.springframework.http.ResponseEntity#{ok,new}"
    - "org.springframework.http.ResponseEntity.BodyBuilder#body"
    - "{javax,jakarta}.ws.rs.core.Response#ok"
  derives:
    - {match: "org.springframework.core.io.{ByteArrayResource,InputStreamResource}#new", from: 0}
    - {match: "org.springframework.core.io.{Resource,ByteArrayResource}#{getInputStream,getByteArray,getContentAsByteArray}", from: receiver}

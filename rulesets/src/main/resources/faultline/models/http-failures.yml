# The exceptions that HTTP clients raise when no answer comes, and the handlers that choose one for a status.
types:
  reactor.netty.http.client.PrematureCloseException: {extends: [java.io.IOException]}

models:
  same: ["java.lang.Throwable#initCause"]
  io-failure:
    - {match: java.net.ConnectException, after: connect-refused}
    - {match: java.net.SocketTimeoutException, after: read-timeout}
    - {match: java.net.SocketException, after: connection-lost}
    # Any client may run on Apache's, and to the others this is an IOException like any other.
    - {match: org.apache.http.NoHttpResponseException, after: no-response}
    - {match: io.netty.handler.timeout.ReadTimeoutException, after: read-timeout, library: [WebClient, Reactor Netty, ReactorClientHttpRequestFactory], transport: true}
    - {match: java.net.http.HttpTimeoutException, after: read-timeout, library: [JDK HttpClient, JdkClientHttpRequestFactory, JdkClientHttpConnector], transport: true}
    - {match: org.apache.http.conn.HttpHostConnectException, after: connect-refused, library: Apache HttpClient 4, transport: true}
    - {match: org.apache.hc.client5.http.HttpHostConnectException, after: connect-refused, library: [Apache HttpClient 5, Apache HttpAsyncClient 5], transport: true}
    - {match: org.apache.hc.core5.http.NoHttpResponseException, after: no-response, library: Apache HttpClient 5, transport: true}
    - {match: reactor.netty.http.client.PrematureCloseException, after: no-response, library: [WebClient, Reactor Netty, ReactorClientHttpRequestFactory], transport: true}
    - {match: java.util.concurrent.TimeoutException, after: read-timeout, library: [AsyncHttpClient, Vert.x WebClient]}
  times-out:
    - {match: "java.util.concurrent.{Future#get(*, *),CompletableFuture#orTimeout}", throws: java.util.concurrent.TimeoutException}
  rethrows:
    - {match: "java.util.concurrent.Future#get", wraps: java.util.concurrent.ExecutionException}
    - {match: "java.util.concurrent.CompletableFuture#join", wraps: java.util.concurrent.CompletionException}
  exception-word:
    - {match: [connectTimeout, connectionTimeout, refused, unknownHost, dns, connect], after: connect-refused}
    - {match: [rateLimit, rateLimited, tooManyRequests, throttled, throttling], after: 429}
    - {match: [timeout, timedOut, deadline], after: [read-timeout, wait-expired]}
    - {match: [unauthorized, unauthenticated, authentication, auth, tokenExpired], after: 401}
    - {match: [forbidden, permission], after: 403}
    - {match: notFound, after: 404}
    - {match: conflict, after: 409}
    - {match: [badRequest, validation, invalid, clientError, declined, rejected], after: 400}
    - {match: [server, unavailable, gateway], after: 5xx}
    - {match: [io, network, connection, transport, socket], after: io}
  failure-callback:
    - "java.util.concurrent.CompletionStage#{exceptionally,handle,whenComplete}*"
    - "reactor.core.publisher.{Mono,Flux}#onErrorResume(*)"
    - {match: "reactor.core.publisher.{Mono,Flux}#onErrorResume(*, *)", only: 0}
  searches-causes:
    - {match: "org.apache.commons.{lang,lang3}.exception.ExceptionUtils#indexOfType", index: true}
    - "org.apache.commons.{lang,lang3}.exception.ExceptionUtils#getRootCause"
    - "{com.google.common.base.Throwables,cn.hutool.core.exceptions.ExceptionUtil}#getRootCause"
    - "org.springframework.{core.NestedExceptionUtils,web.client.RestClientException}#getMostSpecificCause"
  status-handler:
    - "org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.ResponseSpec#{onStatus,onRawStatus}(*, *)"
    - "org.springframework.web.{client.RestClient,reactive.function.client.WebClient}.Builder#defaultStatusHandler(*, *)"

# The exceptions that HTTP clients raise when no answer comes, and the handlers that choose one for a status.
models:
  same: ["java.lang.Throwable#initCause"]
  io-failure:
    - {match: java.net.ConnectException, after: connect-refused}
    - {match: java.net.SocketTimeoutException, after: read-timeout}
    - {match: java.net.SocketException, after: connection-lost}
    # Any client may run on Apache's, and to the others this is an IOException like any other.
    - {match: org.apache.http.NoHttpResponseException, after: no-response}
    - {match: io.netty.handler.timeout.ReadTimeoutException, after: read-timeout, library: WebClient}
    - {match: java.net.http.HttpTimeoutException, after: read-timeout, library: JDK HttpClient}
    - {match: org.apache.http.conn.HttpHostConnectException, after: connect-refused, library: Apache HttpClient 4}
    - {match: org.apache.hc.client5.http.HttpHostConnectException, after: connect-refused, library: Apache HttpClient 5}
    - {match: org.apache.hc.core5.http.NoHttpResponseException, after: no-response, library: Apache HttpClient 5}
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

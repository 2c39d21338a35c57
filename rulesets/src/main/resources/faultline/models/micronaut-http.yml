types:
  io.micronaut.http.client.HttpClient: {returns: {toBlocking: io.micronaut.http.client.BlockingHttpClient}}
  io.micronaut.http.client.BlockingHttpClient: {returns: {exchange: io.micronaut.http.HttpResponse<$class>, retrieve: $class}}
  io.micronaut.http.HttpRequest: {returns: {"{GET,HEAD,POST,PUT,PATCH,DELETE}": io.micronaut.http.MutableHttpRequest}}
  io.micronaut.http.MutableHttpRequest:
    extends: [io.micronaut.http.HttpRequest]
    returns: {"{header,headers,accept,contentType,bearerAuth,basicAuth,cookie,body}": this}
  io.micronaut.http.HttpResponse: {returns: {body: $0, getBody: java.util.Optional<$0>, code: int}}
  io.micronaut.http.client.exceptions.HttpClientException: {extends: [java.lang.RuntimeException]}
  io.micronaut.http.client.exceptions.{HttpClientResponse,ReadTimeout}Exception: {extends: [io.micronaut.http.client.exceptions.HttpClientException]}

models:
  http-client:
    - match: Micronaut
      status-error: io.micronaut.http.client.exceptions.HttpClientResponseException
      io-error: io.micronaut.http.client.exceptions.HttpClientException
  http-request:
    - {match: "io.micronaut.http.client.{,Blocking}HttpClient#exchange", library: Micronaut, default-verb: GET, request: 0}
    - {match: "io.micronaut.http.client.{,Blocking}HttpClient#retrieve", library: Micronaut, default-verb: GET, request: 0, result: body}
  http-request-type: [io.micronaut.http.HttpRequest]
  http-part:
    - {match: "io.micronaut.http.HttpRequest#GET", verb: GET, url: 0, body: 1}
    - {match: "io.micronaut.http.HttpRequest#HEAD", verb: HEAD, url: 0, body: 1}
    - {match: "io.micronaut.http.HttpRequest#POST", verb: POST, url: 0, body: 1}
    - {match: "io.micronaut.http.HttpRequest#PUT", verb: PUT, url: 0, body: 1}
    - {match: "io.micronaut.http.HttpRequest#PATCH", verb: PATCH, url: 0, body: 1}
    - {match: "io.micronaut.http.HttpRequest#DELETE", verb: DELETE, url: 0, body: 1}
    - {match: "io.micronaut.http.MutableHttpRequest#header", name: 0, header: 1}
    - {match: "io.micronaut.http.MutableHttpRequest#headers", headers: 0}
    - {match: "io.micronaut.http.MutableHttpRequest#accept", name: Accept, header: arguments}
  http-interface:
    - {match: "@io.micronaut.http.client.annotation.Client", library: Micronaut}
  http-mapping:
    - {match: "@io.micronaut.http.annotation.Get", verb: GET}
    - {match: "@io.micronaut.http.annotation.Head", verb: HEAD}
    - {match: "@io.micronaut.http.annotation.Post", verb: POST}
    - {match: "@io.micronaut.http.annotation.Put", verb: PUT}
    - {match: "@io.micronaut.http.annotation.Patch", verb: PATCH}
    - {match: "@io.micronaut.http.annotation.Delete", verb: DELETE}
  http-parameter:
    - {match: "@io.micronaut.http.annotation.{Header,CookieValue}", part: header}
    - {match: "@io.micronaut.http.annotation.QueryValue", part: query}
    - {match: "@io.micronaut.http.annotation.PathVariable", part: path}
  http-response-type: [io.micronaut.http.HttpResponse]
  http-response:
    - {match: "io.micronaut.http.HttpResponse#{code,status,getStatus}", part: status}
    - {match: "io.micronaut.http.HttpResponse#header", part: header}
    - {match: "io.micronaut.http.HttpResponse#getContentType", part: content-type}
    - {match: "io.micronaut.http.HttpResponse#{body(),getBody}", part: body}

types:
  java.net.http.HttpRequest.Builder: {returns: {build: java.net.http.HttpRequest, "*": this}}
  java.net.http.HttpClient.Builder: {returns: {build: java.net.http.HttpClient, "*": this}}

models:
  same: ["java.net.http.{HttpRequest,HttpClient}.Builder#build", "java.net.http.HttpRequest.Builder#copy"]
  derives:
    - {match: "java.net.http.HttpRequest.BodyPublishers#{ofString,ofByteArray}", from: 0}
  http-client:
    - {match: JDK HttpClient, waits-forever: true, request-timeout: true}
  http-request:
    - {match: "java.net.http.HttpClient#{send,sendAsync}", library: JDK HttpClient, default-verb: GET, request: 0, client: receiver}
  http-request-type: [java.net.http.HttpRequest, java.net.http.HttpRequest.Builder]
  http-part:
    - {match: ["java.net.http.HttpRequest#newBuilder", "java.net.http.HttpRequest.Builder#uri"], url: 0}
    - {match: "java.net.http.HttpRequest#newBuilder(*, *)", request: 0}
    - {match: "java.net.http.HttpRequest.Builder#GET", verb: GET, body: 0}
    - {match: "java.net.http.HttpRequest.Builder#HEAD", verb: HEAD, body: 0}
    - {match: "java.net.http.HttpRequest.Builder#POST", verb: POST, body: 0}
    - {match: "java.net.http.HttpRequest.Builder#PUT", verb: PUT, body: 0}
    - {match: "java.net.http.HttpRequest.Builder#DELETE", verb: DELETE, body: 0}
    - {match: "java.net.http.HttpRequest.Builder#method", verb-from: 0, body: 1}
    - {match: "java.net.http.HttpRequest.Builder#{header,setHeader}", name: 0, header: 1}
    - {match: "java.net.http.HttpRequest.Builder#headers", pairs: arguments}
  http-response-type: [java.net.http.HttpResponse]
  http-response:
    - {match: "java.net.http.HttpResponse#statusCode", part: status}
    - {match: "java.net.http.HttpResponse#body", part: body}
    - {match: ["java.net.http.HttpResponse#headers", "java.net.http.HttpHeaders#map"], part: headers}
    - {match: "java.net.http.HttpHeaders#{firstValue,firstValueAsLong,allValues}", part: header}
  client-factory:
    - {match: "java.net.http.HttpClient#{newHttpClient,newBuilder}", library: JDK HttpClient}
  client-setting:
    - {match: "java.net.http.HttpRequest.Builder#timeout", sets: timeout}
  pending-result: [java.util.concurrent.Future, java.util.concurrent.CompletionStage]
  deadline:
    - "java.util.concurrent.Future#get(*, *)"
    - "java.util.concurrent.CompletableFuture#{orTimeout,completeOnTimeout}"
  system-property: ["java.lang.System#setProperty"]

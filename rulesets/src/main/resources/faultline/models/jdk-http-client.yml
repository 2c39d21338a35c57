types:
  java.net.http.HttpRequest.Builder: {returns: {build: java.net.http.HttpRequest, "*": this}}
  java.net.http.HttpClient.Builder: {returns: {build: java.net.http.HttpClient, "*": this}}

models:
  same: ["java.net.http.{HttpRequest,HttpClient}.Builder#build"]
  derives:
    - {match: "java.net.http.HttpRequest.BodyPublishers#{ofString,ofByteArray}", from: 0}
  http-request:
    - {match: "java.net.http.HttpClient#{send,sendAsync}", library: JDK HttpClient, default-verb: GET, request: 0, client: receiver}
  http-part:
    - {match: ["java.net.http.HttpRequest#newBuilder", "java.net.http.HttpRequest.Builder#uri"], url: 0}
    - {match: "java.net.http.HttpRequest.Builder#POST", verb: POST, body: 0}
    - {match: "java.net.http.HttpRequest.Builder#PUT", verb: PUT, body: 0}
    - {match: "java.net.http.HttpRequest.Builder#DELETE", verb: DELETE}
    - {match: "java.net.http.HttpRequest.Builder#GET", verb: GET}
    - {match: "java.net.http.HttpRequest.Builder#method", verb-from: 0, body: 1}
    - {match: "java.net.http.HttpRequest.Builder#{header,setHeader,headers}", name: 0, header: 1}
  http-response:
    - {match: "java.net.http.HttpResponse#statusCode", part: status}
    - {match: "java.net.http.HttpResponse#body", part: body}
    - {match: "java.net.http.HttpResponse#headers", part: headers}
    - {match: "java.net.http.HttpHeaders#{firstValue,firstValueAsLong,allValues}", part: header}

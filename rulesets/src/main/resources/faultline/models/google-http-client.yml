# Google's HTTP client. It retries only under a handler, which a request or its factory's initializer sets.
types:
  com.google.api.client.http.HttpTransport:
    returns: {createRequestFactory: com.google.api.client.http.HttpRequestFactory}
    lambdas: {createRequestFactory: [com.google.api.client.http.HttpRequest]}
  com.google.api.client.http.HttpRequestInitializer: {lambdas: {this: [com.google.api.client.http.HttpRequest]}}
  com.google.api.client.http.HttpBackOff{UnsuccessfulResponse,IOException}Handler: {returns: {"*": this}}
  com.google.api.client.http.{javanet.NetHttpTransport,apache.v2.ApacheHttpTransport}: {extends: [com.google.api.client.http.HttpTransport]}
  com.google.api.client.http.HttpRequestFactory:
    returns: {"build{,Get,Head,Post,Put,Patch,Delete}Request": com.google.api.client.http.HttpRequest}
  com.google.api.client.http.HttpRequest:
    returns: {execute: com.google.api.client.http.HttpResponse, getHeaders: com.google.api.client.http.HttpHeaders, "*": this}
  com.google.api.client.http.HttpResponse:
    returns: {parseAs: $class, parseAsString: java.lang.String, getContent: java.io.InputStream, getStatusCode: int}
  com.google.api.client.http.HttpResponseException: {extends: [java.io.IOException]}

models:
  derives:
    - "com.google.api.client.http.{GenericUrl,UrlEncodedContent}#new"
    - {match: "com.google.api.client.http.{ByteArrayContent#new,ByteArrayContent#fromString,json.JsonHttpContent#new}", from: 1}
  stores:
    - {match: "com.google.api.client.http.HttpHeaders#{set,put}", key: 0, value: 1}
  http-client: [Google HTTP Client]
  http-request:
    - match: "com.google.api.client.http.HttpRequest#execute"
      library: Google HTTP Client
      request: receiver
      status-error: com.google.api.client.http.HttpResponseException
  http-request-type: [com.google.api.client.http.HttpRequest]
  http-part:
    - {match: "com.google.api.client.http.HttpRequestFactory#buildGetRequest", verb: GET, url: 0, body: 1, client: receiver}
    - {match: "com.google.api.client.http.HttpRequestFactory#buildHeadRequest", verb: HEAD, url: 0, body: 1, client: receiver}
    - {match: "com.google.api.client.http.HttpRequestFactory#buildPostRequest", verb: POST, url: 0, body: 1, client: receiver}
    - {match: "com.google.api.client.http.HttpRequestFactory#buildPutRequest", verb: PUT, url: 0, body: 1, client: receiver}
    - {match: "com.google.api.client.http.HttpRequestFactory#buildPatchRequest", verb: PATCH, url: 0, body: 1, client: receiver}
    - {match: "com.google.api.client.http.HttpRequestFactory#buildDeleteRequest", verb: DELETE, url: 0, body: 1, client: receiver}
    - {match: "com.google.api.client.http.HttpRequestFactory#buildRequest", verb-from: 0, url: 1, body: 2, client: receiver}
    - {match: "com.google.api.client.http.HttpRequest#getHeaders", headers: result}
    - {match: "com.google.api.client.http.HttpRequest#setHeaders", headers: 0}
  http-response-type: [com.google.api.client.http.HttpResponse]
  http-response:
    - {match: "com.google.api.client.http.HttpResponse{,Exception}#getStatusCode", part: status}
    - {match: "com.google.api.client.http.HttpResponse#isSuccessStatusCode", part: successful}
    - {match: "com.google.api.client.http.HttpResponse{,Exception}#getHeaders", part: headers}
    - {match: "com.google.api.client.http.HttpResponse#{getContentType,getMediaType}", part: content-type}
    - {match: "com.google.api.client.http.HttpResponse#{getContent,parseAs,parseAsString}", part: body}
  http-verb: ["com.google.api.client.http.HttpRequest#getRequestMethod"]
  client-factory:
    - {match: "com.google.api.client.http.HttpTransport#createRequestFactory", library: Google HTTP Client}
  client-setting:
    - {match: "com.google.api.client.http.HttpTransport#createRequestFactory", via: 0, method: initialize}
    - {match: "com.google.api.client.http.HttpRequest#setUnsuccessfulResponseHandler", retry: 0, on-status: handleResponse}
    - {match: "com.google.api.client.http.HttpRequest#setIOExceptionHandler", retry: 0, on-failure: handleIOException}
    - {match: "com.google.api.client.http.HttpRequest#setNumberOfRetries", retries: 0}
  client-retry:
    - {match: "com.google.api.client.http.HttpBackOffUnsuccessfulResponseHandler#new", default-calls: 11, after: 5xx, waits: true}
    - {match: "com.google.api.client.http.HttpBackOffIOExceptionHandler#new", default-calls: 11, after: io, waits: true}

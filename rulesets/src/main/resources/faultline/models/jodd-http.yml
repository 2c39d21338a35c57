types:
  jodd.http.HttpRequest:
    returns: {"{get,head,post,put,patch,delete,create}": jodd.http.HttpRequest, send: jodd.http.HttpResponse, "*": this}
  jodd.http.HttpResponse:
    returns: {"{bodyText,bodyRaw,body,header,contentType,mediaType}": java.lang.String, bodyBytes: "byte[]", statusCode: int, "{charset,unzip}": this}
  jodd.http.HttpException: {extends: [java.lang.RuntimeException]}

models:
  http-request:
    - {match: "jodd.http.HttpRequest#send", library: Jodd, default-verb: GET, request: receiver, io-error: jodd.http.HttpException}
  http-request-type: [jodd.http.HttpRequest]
  http-part:
    - {match: "jodd.http.HttpRequest#get", verb: GET, url: 0}
    - {match: "jodd.http.HttpRequest#head", verb: HEAD, url: 0}
    - {match: "jodd.http.HttpRequest#post", verb: POST, url: 0}
    - {match: "jodd.http.HttpRequest#put", verb: PUT, url: 0}
    - {match: "jodd.http.HttpRequest#patch", verb: PATCH, url: 0}
    - {match: "jodd.http.HttpRequest#delete", verb: DELETE, url: 0}
    - {match: "jodd.http.HttpRequest#create", verb-from: 0, url: 1}
    - {match: "jodd.http.HttpRequest#method(*)", verb-from: 0}
    - {match: "jodd.http.HttpRequest#{header,query,form}(*, *, ..)", name: 0, header: 1}
    - {match: "jodd.http.HttpRequest#accept(*)", name: Accept, header: 0}
    - {match: ["jodd.http.HttpRequest#{body,bodyText}(*, ..)", "jodd.http.HttpRequest#form(*)"], body: 0}
  http-response-type: [jodd.http.HttpResponse]
  http-response:
    - {match: "jodd.http.HttpResponse#statusCode", part: status}
    - {match: "jodd.http.HttpResponse#{header,headers}", part: header}
    - {match: "jodd.http.HttpResponse#{contentType,mediaType}", part: content-type}
    - {match: "jodd.http.HttpResponse#contentLength", part: length}
    - {match: "jodd.http.HttpResponse#{body,bodyRaw,bodyText,bodyBytes}", part: body}

# Unirest 1 to 4.
types:
  kong.unirest.{Unirest,UnirestInstance}: {returns: {"{get,head,post,put,patch,delete,request}": kong.unirest.HttpRequest}}
  kong.unirest.{GetRequest,HttpRequestWithBody,RequestBodyEntity,MultipartBody}: {extends: [kong.unirest.HttpRequest]}
  kong.unirest.HttpRequest:
    returns:
      asString: kong.unirest.HttpResponse<java.lang.String>
      asBytes: "kong.unirest.HttpResponse<byte[]>"
      "{asObject,asJson,asEmpty,asFile}": kong.unirest.HttpResponse<$class>
      "*": this
  kong.unirest.core.{Unirest,UnirestInstance}: {returns: {"{get,head,post,put,patch,delete,request}": kong.unirest.core.HttpRequest}}
  kong.unirest.core.{GetRequest,HttpRequestWithBody,RequestBodyEntity,MultipartBody}: {extends: [kong.unirest.core.HttpRequest]}
  kong.unirest.core.HttpRequest:
    returns:
      asString: kong.unirest.core.HttpResponse<java.lang.String>
      asBytes: "kong.unirest.core.HttpResponse<byte[]>"
      "{asObject,asJson,asEmpty,asFile}": kong.unirest.core.HttpResponse<$class>
      "*": this
  com.mashape.unirest.http.Unirest: {returns: {"{get,head,post,put,patch,delete}": com.mashape.unirest.request.BaseRequest}}
  com.mashape.unirest.request.{HttpRequest,GetRequest,HttpRequestWithBody}: {extends: [com.mashape.unirest.request.BaseRequest]}
  com.mashape.unirest.request.BaseRequest:
    returns:
      asString: com.mashape.unirest.http.HttpResponse<java.lang.String>
      "{asObject,asJson,asBinary}": com.mashape.unirest.http.HttpResponse<$class>
      "*": this
  "{kong.unirest,kong.unirest.core,com.mashape.unirest.http}.HttpResponse": {returns: {getBody: $0, getStatus: int}}
  kong.unirest{,.core}.UnirestException: {extends: [java.lang.RuntimeException]}
  com.mashape.unirest.http.exceptions.UnirestException: {extends: [java.lang.Exception]}

models:
  http-request:
    - match: "{kong.unirest.HttpRequest,kong.unirest.core.HttpRequest,com.mashape.unirest.request.BaseRequest}#as{String,Bytes,Binary,Json,Object,Empty,File}"
      library: Unirest
      request: receiver
      io-error: [kong.unirest.core.UnirestException, kong.unirest.UnirestException, com.mashape.unirest.http.exceptions.UnirestException]
  http-request-type: [kong.unirest.HttpRequest, kong.unirest.core.HttpRequest, com.mashape.unirest.request.BaseRequest]
  http-part:
    - {match: "{kong.unirest{,.core}.Unirest{,Instance},com.mashape.unirest.http.Unirest}#get", verb: GET, url: 0}
    - {match: "{kong.unirest{,.core}.Unirest{,Instance},com.mashape.unirest.http.Unirest}#head", verb: HEAD, url: 0}
    - {match: "{kong.unirest{,.core}.Unirest{,Instance},com.mashape.unirest.http.Unirest}#post", verb: POST, url: 0}
    - {match: "{kong.unirest{,.core}.Unirest{,Instance},com.mashape.unirest.http.Unirest}#put", verb: PUT, url: 0}
    - {match: "{kong.unirest{,.core}.Unirest{,Instance},com.mashape.unirest.http.Unirest}#patch", verb: PATCH, url: 0}
    - {match: "{kong.unirest{,.core}.Unirest{,Instance},com.mashape.unirest.http.Unirest}#delete", verb: DELETE, url: 0}
    - {match: "kong.unirest{,.core}.Unirest{,Instance}#request", verb-from: 0, url: 1}
    - {match: "{kong.unirest{,.core}.HttpRequest,com.mashape.unirest.request.BaseRequest}#{header,queryString,field}(*, *, ..)", name: 0, header: 1}
    - {match: "{kong.unirest{,.core}.HttpRequest,com.mashape.unirest.request.BaseRequest}#{headers,queryString,fields}(*)", headers: 0}
    - {match: "{kong.unirest{,.core}.HttpRequest,com.mashape.unirest.request.BaseRequest}#body", body: 0}
    - {match: "kong.unirest{,.core}.HttpRequest#accept", name: Accept, header: 0}
  http-response-type: ["{kong.unirest,kong.unirest.core,com.mashape.unirest.http}.HttpResponse"]
  http-response:
    - {match: "{kong.unirest,kong.unirest.core,com.mashape.unirest.http}.HttpResponse#getStatus", part: status}
    - {match: "kong.unirest{,.core}.HttpResponse#isSuccess", part: successful}
    - {match: "{kong.unirest,kong.unirest.core,com.mashape.unirest.http}.HttpResponse#getHeaders", part: headers}
    - {match: "{kong.unirest,kong.unirest.core,com.mashape.unirest.http}.HttpResponse#{getBody,getRawBody}", part: body}

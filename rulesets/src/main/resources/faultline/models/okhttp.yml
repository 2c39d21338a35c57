types:
  okhttp3.OkHttpClient: {extends: [okhttp3.Call.Factory], returns: {newBuilder: okhttp3.OkHttpClient.Builder}}
  okhttp3.OkHttpClient.Builder: {returns: {build: okhttp3.OkHttpClient, "*": this}}
  okhttp3.Call.Factory: {returns: {newCall: okhttp3.Call}}
  okhttp3.Call: {returns: {execute: okhttp3.Response, request: okhttp3.Request}}
  okhttp3.Request: {returns: {newBuilder: okhttp3.Request.Builder, url: okhttp3.HttpUrl, headers: okhttp3.Headers, body: okhttp3.RequestBody, method: java.lang.String}}
  okhttp3.Request.Builder: {returns: {build: okhttp3.Request, "*": this}}
  okhttp3.FormBody.Builder: {returns: {build: okhttp3.RequestBody, "*": this}}
  okhttp3.MultipartBody.Builder: {returns: {build: okhttp3.RequestBody, "*": this}}
  okhttp3.HttpUrl: {returns: {"{parse,get}": okhttp3.HttpUrl, newBuilder: okhttp3.HttpUrl.Builder}}
  okhttp3.HttpUrl.Builder: {returns: {build: okhttp3.HttpUrl, toString: java.lang.String, "*": this}}
  okhttp3.Response: {returns: {"{body,peekBody}": okhttp3.ResponseBody, headers: okhttp3.Headers, request: okhttp3.Request, code: int, isSuccessful: boolean, header: java.lang.String}}
  okhttp3.ResponseBody: {returns: {string: java.lang.String, bytes: "byte[]", byteStream: java.io.InputStream, charStream: java.io.Reader, contentType: okhttp3.MediaType}}
  okhttp3.MediaType: {returns: {"{type,subtype}": java.lang.String}}
  okhttp3.Interceptor: {lambdas: {this: [okhttp3.Interceptor.Chain]}}
  okhttp3.Interceptor.Chain: {returns: {request: okhttp3.Request, proceed: okhttp3.Response}}

models:
  same: ["okhttp3.{Request,OkHttpClient,FormBody,MultipartBody,HttpUrl}.Builder#build", "okhttp3.{Request,OkHttpClient,HttpUrl}#newBuilder"]
  derives: ["okhttp3.RequestBody#create", "okhttp3.HttpUrl#{parse,get}"]
  stores:
    - {match: "okhttp3.{FormBody,MultipartBody}.Builder#{add,addEncoded,addFormDataPart}", key: 0, value: 1}
    - {match: "okhttp3.HttpUrl.Builder#{add,set}{,Encoded}QueryParameter", key: 0, value: 1, separator: "&"}
    - {match: "okhttp3.HttpUrl.Builder#add{,Encoded}PathSegment{,s}", separator: /}
  http-request:
    - {match: "okhttp3.Call#{execute,enqueue}", library: OkHttp, default-verb: GET, request: receiver}
  http-part:
    - {match: "okhttp3.Call.Factory#newCall", request: 0, client: receiver}
    - {match: "okhttp3.Request.Builder#url", url: 0}
    - {match: "okhttp3.Request.Builder#get", verb: GET}
    - {match: "okhttp3.Request.Builder#post", verb: POST, body: 0}
    - {match: "okhttp3.Request.Builder#put", verb: PUT, body: 0}
    - {match: "okhttp3.Request.Builder#patch", verb: PATCH, body: 0}
    - {match: "okhttp3.Request.Builder#delete", verb: DELETE, body: 0}
    - {match: "okhttp3.Request.Builder#method", verb-from: 0, body: 1}
    - {match: "okhttp3.Request.Builder#{header,addHeader}", name: 0, header: 1}
    - {match: "okhttp3.Request.Builder#headers", headers: 0}
  http-response:
    - {match: "okhttp3.Response#code", part: status}
    - {match: "okhttp3.Response#isSuccessful", part: successful}
    - {match: "okhttp3.Response#headers()", part: headers}
    - {match: ["okhttp3.Response#{header,headers}(*, ..)", "okhttp3.Headers#get"], part: header}
    - {match: "okhttp3.Response#{body,peekBody}", part: entity}
    - {match: "okhttp3.ResponseBody#{string,bytes,byteStream,charStream,source}", part: body}
    - {match: "okhttp3.ResponseBody#contentType", part: content-type}
    - {match: "okhttp3.ResponseBody#contentLength", part: length}

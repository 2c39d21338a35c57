# OkHttp 3 to 5.
types:
  okhttp3.OkHttpClient: {extends: [okhttp3.Call.Factory], returns: {newBuilder: okhttp3.OkHttpClient.Builder}}
  okhttp3.OkHttpClient.Builder:
    returns: {build: okhttp3.OkHttpClient, "{interceptors,networkInterceptors}": java.util.List<okhttp3.Interceptor>, "*": this}
    lambdas: {"{addInterceptor,addNetworkInterceptor}": [okhttp3.Interceptor.Chain], authenticator: [okhttp3.Route, okhttp3.Response]}
  okhttp3.Call.Factory: {returns: {newCall: okhttp3.Call}}
  okhttp3.Call: {returns: {execute: okhttp3.Response, request: okhttp3.Request, clone: okhttp3.Call}}
  okhttp3.Request:
    returns:
      newBuilder: okhttp3.Request.Builder
      url: okhttp3.HttpUrl
      headers: okhttp3.Headers
      body: okhttp3.RequestBody
      "{method,header}": java.lang.String
  okhttp3.Request.Builder: {returns: {build: okhttp3.Request, "*": this}}
  okhttp3.{FormBody,MultipartBody}: {extends: [okhttp3.RequestBody]}
  okhttp3.{FormBody,MultipartBody}.Builder: {returns: {build: okhttp3.RequestBody, "*": this}}
  okhttp3.Headers: {returns: {of: okhttp3.Headers, newBuilder: okhttp3.Headers.Builder, get: java.lang.String}}
  okhttp3.Headers.Builder: {returns: {build: okhttp3.Headers, "*": this}}
  okhttp3.HttpUrl: {returns: {"{parse,get}": okhttp3.HttpUrl, newBuilder: okhttp3.HttpUrl.Builder}}
  okhttp3.HttpUrl.Builder: {returns: {build: okhttp3.HttpUrl, toString: java.lang.String, "*": this}}
  okhttp3.Response:
    returns:
      "{body,peekBody}": okhttp3.ResponseBody
      headers: okhttp3.Headers
      request: okhttp3.Request
      code: int
      isSuccessful: boolean
      "{header,message}": java.lang.String
  okhttp3.ResponseBody:
    returns: {string: java.lang.String, bytes: "byte[]", byteStream: java.io.InputStream, charStream: java.io.Reader, contentType: okhttp3.MediaType}
  okhttp3.MediaType: {returns: {"{type,subtype}": java.lang.String}}
  okhttp3.Interceptor: {lambdas: {this: [okhttp3.Interceptor.Chain]}}
  okhttp3.Interceptor.Chain: {returns: {request: okhttp3.Request, proceed: okhttp3.Response, call: okhttp3.Call}}

models:
  same:
    - "okhttp3.{Request,OkHttpClient,FormBody,MultipartBody,HttpUrl,Headers}.Builder#build"
    - "okhttp3.{Request,Headers}#newBuilder"
    - "okhttp3.Call#clone"
    - {match: "okhttp3.Headers#of(*)", from: 0}
  derives:
    - "okhttp3.RequestBody#create"
    - "okhttp3.{HttpUrl,MediaType}#{parse,get}"
    - "okhttp3.HttpUrl#newBuilder"
    - "okhttp3.Credentials#basic"
  pairs: ["okhttp3.Headers#of(*, *, ..)"]
  stores:
    - {match: "okhttp3.{FormBody,MultipartBody}.Builder#{add,addEncoded,addFormDataPart}", key: 0, value: 1}
    - {match: "okhttp3.Headers.Builder#{add,set}(*, *)", key: 0, value: 1}
    - {match: "okhttp3.HttpUrl.Builder#{add,set}{,Encoded}QueryParameter", key: 0, value: 1, separator: "&"}
    - {match: "okhttp3.HttpUrl.Builder#add{,Encoded}PathSegment{,s}", separator: /}
  function-type: [okhttp3.Callback, okhttp3.Interceptor]
  function: ["okhttp3.Callback#{onResponse,onFailure}", "okhttp3.Interceptor#intercept"]
  async: ["okhttp3.Call#enqueue"]
  http-client:
    - {match: OkHttp, resends: when a reused connection drops or a 408 comes back}
  http-request:
    - {match: "okhttp3.Call#{execute,enqueue}", library: OkHttp, default-verb: GET, request: receiver}
  http-forward:
    - {match: "okhttp3.Interceptor.Chain#proceed", library: OkHttp, request: 0}
  http-request-type: [okhttp3.Call, okhttp3.Request, okhttp3.Request.Builder]
  http-part:
    - {match: "okhttp3.Call.Factory#newCall", request: 0, client: receiver}
    - {match: "okhttp3.Request.Builder#url", url: 0}
    - {match: "okhttp3.Request.Builder#get", verb: GET, body: 0}
    - {match: "okhttp3.Request.Builder#head", verb: HEAD, body: 0}
    - {match: "okhttp3.Request.Builder#post", verb: POST, body: 0}
    - {match: "okhttp3.Request.Builder#put", verb: PUT, body: 0}
    - {match: "okhttp3.Request.Builder#patch", verb: PATCH, body: 0}
    - {match: "okhttp3.Request.Builder#delete", verb: DELETE, body: 0}
    - {match: "okhttp3.Request.Builder#method", verb-from: 0, body: 1}
    - {match: "okhttp3.Request.Builder#{header,addHeader}", name: 0, header: 1}
    - {match: "okhttp3.Request.Builder#headers", headers: 0}
  http-verb: ["okhttp3.Request#method"]
  http-response-type: [okhttp3.Response]
  http-response:
    - {match: "okhttp3.Response#code", part: status}
    - {match: "okhttp3.Response#isSuccessful", part: successful}
    - {match: "okhttp3.Response#headers()", part: headers}
    - {match: ["okhttp3.Response#{header,headers}(*, ..)", "okhttp3.Headers#{get,values}"], part: header}
    - {match: "okhttp3.Response#{body,peekBody}", part: entity}
    - {match: "okhttp3.ResponseBody#{string,bytes,byteString,byteStream,charStream,source}", part: body}
    - {match: "okhttp3.ResponseBody#contentType", part: content-type}
    - {match: "okhttp3.ResponseBody#contentLength", part: length}
  client-factory:
    - {match: ["okhttp3.OkHttpClient#new", "okhttp3.OkHttpClient.Builder#new"], library: OkHttp, from: 0}
    - {match: "okhttp3.OkHttpClient#newBuilder", library: OkHttp, from: receiver}
  client-setting:
    - {match: "okhttp3.OkHttpClient.Builder#retryOnConnectionFailure", sets: resend, value: 0}
    - {match: "okhttp3.OkHttpClient.Builder#addInterceptor", interceptors: 0, method: intercept, reruns-later: true}
    - {match: "okhttp3.OkHttpClient.Builder#interceptors", interceptors: result, method: intercept, reruns-later: true}
    - {match: "okhttp3.OkHttpClient.Builder#addNetworkInterceptor", interceptors: 0, method: intercept, innermost: true}
    - {match: "okhttp3.OkHttpClient.Builder#networkInterceptors", interceptors: result, method: intercept, innermost: true}
  single-use-body: ["okhttp3.RequestBody#isOneShot"]

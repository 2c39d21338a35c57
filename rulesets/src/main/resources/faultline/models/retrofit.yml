types:
  retrofit2.Call: {returns: {execute: retrofit2.Response<$0>, clone: retrofit2.Call<$0>}}
  retrofit2.Response:
    returns: {body: $0, errorBody: okhttp3.ResponseBody, headers: okhttp3.Headers, raw: okhttp3.Response, code: int, isSuccessful: boolean}
  retrofit2.Retrofit: {returns: {create: $class, newBuilder: retrofit2.Retrofit.Builder}}
  retrofit2.Retrofit.Builder: {returns: {build: retrofit2.Retrofit, "*": this}}
  retrofit2.HttpException: {extends: [java.lang.RuntimeException], returns: {response: retrofit2.Response}}

models:
  same: ["retrofit2.Call#{execute,clone}", "retrofit2.Retrofit.Builder#build"]
  function-type: [retrofit2.Callback]
  function: ["retrofit2.Callback#{onResponse,onFailure}"]
  async: ["retrofit2.Call#enqueue"]
  http-client:
    - {match: Retrofit, transports: [OkHttp]}
  http-interface:
    - match: "@retrofit2.http.{GET,POST,PUT,PATCH,DELETE,HEAD,HTTP}"
      library: Retrofit
      status-error: retrofit2.HttpException
      returns-errors-in: [retrofit2.Call, retrofit2.Response, okhttp3.Response]
  http-copy: ["retrofit2.Call#clone"]
  http-mapping:
    - {match: "@retrofit2.http.GET", verb: GET}
    - {match: "@retrofit2.http.HEAD", verb: HEAD}
    - {match: "@retrofit2.http.POST", verb: POST}
    - {match: "@retrofit2.http.PUT", verb: PUT}
    - {match: "@retrofit2.http.PATCH", verb: PATCH}
    - {match: "@retrofit2.http.DELETE", verb: DELETE}
    - "@retrofit2.http.HTTP"
  http-headers: ["@retrofit2.http.Headers"]
  http-parameter:
    - {match: "@retrofit2.http.Header", part: header}
    - {match: "@retrofit2.http.{HeaderMap,QueryMap,FieldMap,PartMap}", part: headers}
    - {match: "@retrofit2.http.{Query,Field,Part}", part: query}
    - {match: "@retrofit2.http.{Path,Tag}", part: path}
    - {match: "@retrofit2.http.Url", part: url}
  http-response-type: [retrofit2.Call, retrofit2.Response]
  http-response:
    - {match: "retrofit2.{Response,HttpException}#code", part: status}
    - {match: "retrofit2.Response#isSuccessful", part: successful}
    - {match: "retrofit2.Response#headers", part: headers}
    - {match: "retrofit2.Response#body", part: body}
    - {match: "retrofit2.Response#errorBody", part: entity}
    - {match: ["retrofit2.Response#raw", "retrofit2.HttpException#response", "retrofit2.Call#enqueue"], part: response}
  client-factory:
    - {match: "retrofit2.Retrofit.Builder#new", library: Retrofit}
    - {match: "retrofit2.Retrofit#{create,newBuilder}", library: Retrofit, from: receiver}
  client-setting:
    - {match: "retrofit2.Retrofit.Builder#{client,callFactory}", transport: 0}

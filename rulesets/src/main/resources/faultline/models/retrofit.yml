types:
  retrofit2.Call: {returns: {execute: retrofit2.Response<$0>}}
  retrofit2.Response: {returns: {body: $0, errorBody: okhttp3.ResponseBody, headers: okhttp3.Headers, code: int, isSuccessful: boolean}}
  retrofit2.Retrofit: {returns: {create: $class}}
  retrofit2.Retrofit.Builder: {returns: {build: retrofit2.Retrofit, "*": this}}

models:
  same: ["retrofit2.Call#{execute,clone}", "retrofit2.Retrofit.Builder#build"]
  http-interface:
    - {match: "@retrofit2.http.{GET,POST,PUT,PATCH,DELETE,HEAD,HTTP}", library: Retrofit}
  http-mapping:
    - {match: "@retrofit2.http.GET", verb: GET}
    - {match: "@retrofit2.http.HEAD", verb: HEAD}
    - {match: "@retrofit2.http.POST", verb: POST}
    - {match: "@retrofit2.http.PUT", verb: PUT}
    - {match: "@retrofit2.http.PATCH", verb: PATCH}
    - {match: "@retrofit2.http.DELETE", verb: DELETE}
    - "@retrofit2.http.HTTP"
  http-parameter:
    - {match: "@retrofit2.http.Header", part: header}
    - {match: "@retrofit2.http.{HeaderMap,QueryMap}", part: headers}
    - {match: "@retrofit2.http.{Query,Field,Part}", part: query}
    - {match: "@retrofit2.http.Path", part: path}
    - {match: "@retrofit2.http.Url", part: url}
  http-response:
    - {match: "retrofit2.Response#code", part: status}
    - {match: "retrofit2.Response#isSuccessful", part: successful}
    - {match: "retrofit2.Response#headers", part: headers}
    - {match: "retrofit2.Response#body", part: body}
    - {match: "retrofit2.Response#errorBody", part: entity}

types:
  cn.hutool.http.HttpUtil:
    returns:
      "{createGet,createPost,createRequest}": cn.hutool.http.HttpRequest
      "{get,post,downloadString}": java.lang.String
      downloadBytes: "byte[]"
  cn.hutool.http.HttpRequest:
    returns:
      "{get,post,put,patch,delete,head,of}": cn.hutool.http.HttpRequest
      "{execute,executeAsync}": cn.hutool.http.HttpResponse
      "{getUrl,toString}": java.lang.String
      thenFunction: java.lang.Object
      "*": this
    lambdas: {"{then,thenFunction}": [cn.hutool.http.HttpResponse]}
  cn.hutool.http.HttpResponse:
    returns:
      "{body,header}": java.lang.String
      bodyBytes: "byte[]"
      bodyStream: java.io.InputStream
      getStatus: int
      isOk: boolean
      "{sync,charset}": this
  cn.hutool.http.HttpConfig: {returns: {create: cn.hutool.http.HttpConfig, "*": this}}
  cn.hutool.{http.HttpException,core.io.IORuntimeException}: {extends: [java.lang.RuntimeException]}
  cn.hutool.http.HttpStatus:
    constants:
      {HTTP_OK: 200, HTTP_CREATED: 201, HTTP_ACCEPTED: 202, HTTP_NO_CONTENT: 204, HTTP_MULT_CHOICE: 300, HTTP_MOVED_PERM: 301,
       HTTP_MOVED_TEMP: 302, HTTP_BAD_REQUEST: 400, HTTP_UNAUTHORIZED: 401, HTTP_FORBIDDEN: 403, HTTP_NOT_FOUND: 404,
       HTTP_CLIENT_TIMEOUT: 408, HTTP_CONFLICT: 409, HTTP_ENTITY_TOO_LARGE: 413, HTTP_TOO_MANY_REQUESTS: 429, HTTP_INTERNAL_ERROR: 500,
       HTTP_BAD_GATEWAY: 502, HTTP_UNAVAILABLE: 503, HTTP_GATEWAY_TIMEOUT: 504}
  cn.hutool.http.Header:
    constants:
      {ACCEPT: Accept, AUTHORIZATION: Authorization, CONTENT_DISPOSITION: Content-Disposition, CONTENT_LENGTH: Content-Length,
       CONTENT_TYPE: Content-Type, COOKIE: Cookie, LOCATION: Location, PROXY_AUTHORIZATION: Proxy-Authorization,
       SET_COOKIE: Set-Cookie}

models:
  same:
    - "cn.hutool.http.Header#getValue"
    - {match: "cn.hutool.http.HttpRequest#thenFunction", from: lambda}
  derives: ["cn.hutool.http.HttpUtil#{toParams,urlWithForm}"]
  runs: ["cn.hutool.http.HttpRequest#{then,thenFunction}"]
  http-client:
    - match: Hutool
      io-error: cn.hutool.core.io.IORuntimeException
      waits-forever: true
      resends: when the connection drops before the answer
      resends-on-request: true
      resend-property: sun.net.http.retryPost
  http-request:
    - {match: "cn.hutool.http.HttpUtil#get", library: Hutool, verb: GET, url: 0, client: result, result: body}
    - {match: "cn.hutool.http.HttpUtil#get(*, Map, ..)", library: Hutool, verb: GET, url: 0, headers: 1, client: result, result: body}
    - {match: "cn.hutool.http.HttpUtil#post", library: Hutool, verb: POST, url: 0, body: 1, client: result, result: body}
    - match: "cn.hutool.http.HttpUtil#{downloadBytes,downloadString}"
      library: Hutool
      verb: GET
      url: 0
      client: result
      result: body
      status-error: cn.hutool.http.HttpException
    - match: "cn.hutool.http.HttpUtil#{download,downloadFile,downloadFileFromUrl}"
      library: Hutool
      verb: GET
      url: 0
      client: result
      result: other
      status-error: cn.hutool.http.HttpException
    - {match: "cn.hutool.http.HttpRequest#{execute,executeAsync}", library: Hutool, default-verb: GET, request: receiver, client: receiver}
    - {match: "cn.hutool.http.HttpRequest#{then,thenFunction}", library: Hutool, default-verb: GET, request: receiver, client: receiver, handled: true}
  http-request-type: [cn.hutool.http.HttpRequest]
  http-part:
    - {match: "cn.hutool.http.HttpRequest#get", verb: GET, url: 0}
    - {match: "cn.hutool.http.HttpRequest#head", verb: HEAD, url: 0}
    - {match: "cn.hutool.http.HttpRequest#post", verb: POST, url: 0}
    - {match: "cn.hutool.http.HttpRequest#put", verb: PUT, url: 0}
    - {match: "cn.hutool.http.HttpRequest#patch", verb: PATCH, url: 0}
    - {match: "cn.hutool.http.HttpRequest#delete", verb: DELETE, url: 0}
    - {match: "cn.hutool.http.HttpUtil#createGet", verb: GET, url: 0}
    - {match: "cn.hutool.http.HttpUtil#createPost", verb: POST, url: 0}
    - {match: "cn.hutool.http.HttpRequest#{of,new,setUrl}", url: 0}
    - {match: "cn.hutool.http.HttpUtil#createRequest", verb-from: 0, url: 1}
    - {match: "cn.hutool.http.HttpRequest#{method,setMethod}", verb-from: 0}
    - {match: "cn.hutool.http.HttpRequest#{header,form}(*, *, ..)", name: 0, header: 1}
    - {match: ["cn.hutool.http.HttpRequest#{header(*),addHeaders,headerMap}", "cn.hutool.http.HttpRequest#header(Map, *)"], headers: 0}
    - {match: "cn.hutool.http.HttpRequest#{body,form(*),formStr}", body: 0}
    - {match: "cn.hutool.http.HttpRequest#{auth,bearerAuth,basicAuth}", name: Authorization, header: arguments}
  http-response-type: [cn.hutool.http.HttpResponse]
  http-response:
    - {match: "cn.hutool.http.HttpResponse#getStatus", part: status}
    - {match: "cn.hutool.http.HttpResponse#isOk", part: successful}
    - {match: "cn.hutool.http.HttpResponse#{header,headerList}", part: header}
    - {match: "cn.hutool.http.HttpResponse#headers", part: headers}
    - {match: "cn.hutool.http.HttpResponse#contentLength", part: length}
    - {match: "cn.hutool.http.HttpResponse#{body,bodyBytes,bodyStream}", part: body}
  client-factory:
    - match:
        - "cn.hutool.http.HttpRequest#{get,head,post,put,patch,delete,of,new}"
        - "cn.hutool.http.HttpUtil#{createGet,createPost,createRequest,get,post}"
        - "cn.hutool.http.HttpUtil#{download,downloadBytes,downloadString,downloadFile,downloadFileFromUrl}"
      library: Hutool
  client-setting:
    - {match: "cn.hutool.http.{HttpRequest,HttpConfig}#{timeout,setReadTimeout}", sets: timeout, value: 0}
    - {match: "cn.hutool.http.HttpUtil#get(*, int)", sets: timeout, value: 1}
    - {match: "cn.hutool.http.HttpUtil#{get,post}(*, *, *)", sets: timeout, value: 2}
    - {match: "cn.hutool.http.HttpUtil#{downloadFile,downloadFileFromUrl}(*, *, int, ..)", sets: timeout, value: 2}
    - {match: "cn.hutool.http.HttpRequest#setConfig", via: 0}
    - {match: "cn.hutool.http.HttpRequest#setChunkedStreamingMode", sets: resend}
  global-timeout:
    - {match: "cn.hutool.http.{HttpGlobalConfig#setTimeout,HttpRequest#setGlobalTimeout}", library: Hutool}

types:
  cn.hutool.http.HttpUtil:
    returns: {"{createGet,createPost,createRequest}": cn.hutool.http.HttpRequest, "{get,post}": java.lang.String, downloadBytes: "byte[]"}
  cn.hutool.http.HttpRequest:
    returns:
      "{get,post,put,patch,delete,head,of}": cn.hutool.http.HttpRequest
      "{execute,executeAsync}": cn.hutool.http.HttpResponse
      "*": this
  cn.hutool.http.HttpResponse: {returns: {body: java.lang.String, bodyBytes: "byte[]", bodyStream: java.io.InputStream, getStatus: int, isOk: boolean}}
  cn.hutool.{http.HttpException,core.io.IORuntimeException}: {extends: [java.lang.RuntimeException]}

models:
  http-client:
    - {match: Hutool, io-error: cn.hutool.core.io.IORuntimeException}
  http-request:
    - {match: "cn.hutool.http.HttpUtil#get", library: Hutool, verb: GET, url: 0, result: body}
    - {match: "cn.hutool.http.HttpUtil#post", library: Hutool, verb: POST, url: 0, body: 1, result: body}
    - {match: "cn.hutool.http.HttpRequest#{execute,executeAsync}", library: Hutool, default-verb: GET, request: receiver}
  http-part:
    - {match: "cn.hutool.http.{HttpRequest#get,HttpUtil#createGet}", verb: GET, url: 0}
    - {match: "cn.hutool.http.{HttpRequest#post,HttpUtil#createPost}", verb: POST, url: 0}
    - {match: "cn.hutool.http.HttpRequest#put", verb: PUT, url: 0}
    - {match: "cn.hutool.http.HttpRequest#patch", verb: PATCH, url: 0}
    - {match: "cn.hutool.http.HttpRequest#delete", verb: DELETE, url: 0}
    - {match: "cn.hutool.http.HttpRequest#{of,new,setUrl}", url: 0}
    - {match: "cn.hutool.http.HttpUtil#createRequest", verb-from: 0, url: 1}
    - {match: "cn.hutool.http.HttpRequest#{method,setMethod}", verb-from: 0}
    - {match: "cn.hutool.http.HttpRequest#{header,form}(*, *, ..)", name: 0, header: 1}
    - {match: "cn.hutool.http.HttpRequest#{header(*),addHeaders,headerMap}", headers: 0}
    - {match: "cn.hutool.http.HttpRequest#{body,form(*),formStr}", body: 0}
    - {match: "cn.hutool.http.HttpRequest#{auth,bearerAuth,basicAuth}", name: Authorization, header: arguments}
  http-response:
    - {match: "cn.hutool.http.HttpResponse#getStatus", part: status}
    - {match: "cn.hutool.http.HttpResponse#isOk", part: successful}
    - {match: "cn.hutool.http.HttpResponse#{header,headerList}", part: header}
    - {match: "cn.hutool.http.HttpResponse#headers", part: headers}
    - {match: "cn.hutool.http.HttpResponse#contentLength", part: length}
    - {match: "cn.hutool.http.HttpResponse#{body,bodyBytes,bodyStream}", part: body}

# Apache HttpClient 4.
types:
  org.apache.http.client.HttpClient: {returns: {execute: org.apache.http.HttpResponse}, lambdas: {execute: [org.apache.http.HttpResponse]}}
  org.apache.http.impl.client.{CloseableHttpClient,DefaultHttpClient}: {extends: [org.apache.http.client.HttpClient]}
  org.apache.http.impl.client.HttpClients:
    returns: {custom: org.apache.http.impl.client.HttpClientBuilder, "*": org.apache.http.impl.client.CloseableHttpClient}
  org.apache.http.impl.client.HttpClientBuilder:
    returns: {create: org.apache.http.impl.client.HttpClientBuilder, build: org.apache.http.impl.client.CloseableHttpClient, "*": this}
  org.apache.http.client.methods.{HttpGet,HttpHead,HttpDelete,HttpUriRequest,HttpRequestBase}: {extends: [org.apache.http.HttpRequest]}
  org.apache.http.client.methods.{HttpPost,HttpPut,HttpPatch,HttpEntityEnclosingRequestBase}: {extends: [org.apache.http.HttpEntityEnclosingRequest]}
  org.apache.http.HttpEntityEnclosingRequest: {extends: [org.apache.http.HttpRequest]}
  org.apache.http.client.methods.CloseableHttpResponse: {extends: [org.apache.http.HttpResponse]}
  org.apache.http.HttpResponse:
    returns: {getStatusLine: org.apache.http.StatusLine, getEntity: org.apache.http.HttpEntity, "{getFirstHeader,getLastHeader}": org.apache.http.Header}
  org.apache.http.HttpEntity: {returns: {getContent: java.io.InputStream, getContentType: org.apache.http.Header}}
  org.apache.http.util.EntityUtils: {returns: {toString: java.lang.String, toByteArray: "byte[]"}}

models:
  same: ["org.apache.http.impl.client.HttpClientBuilder#build", "org.apache.http.Header#getValue"]
  derives:
    - {match: "org.apache.http.{entity.StringEntity,entity.ByteArrayEntity,client.entity.UrlEncodedFormEntity}#new", from: 0}
  pairs: ["org.apache.http.message.{BasicNameValuePair,BasicHeader}#new"]
  http-request:
    - {match: "org.apache.http.client.HttpClient#execute", library: Apache HttpClient 4, request: arguments, client: receiver}
  http-part:
    - {match: "org.apache.http.client.methods.HttpGet#new", verb: GET, url: 0}
    - {match: "org.apache.http.client.methods.HttpHead#new", verb: HEAD, url: 0}
    - {match: "org.apache.http.client.methods.HttpPost#new", verb: POST, url: 0}
    - {match: "org.apache.http.client.methods.HttpPut#new", verb: PUT, url: 0}
    - {match: "org.apache.http.client.methods.HttpPatch#new", verb: PATCH, url: 0}
    - {match: "org.apache.http.client.methods.HttpDelete#new", verb: DELETE, url: 0}
    - {match: "org.apache.http.HttpRequest#setURI", url: 0}
    - {match: "org.apache.http.HttpRequest#{addHeader,setHeader}(*, *)", name: 0, header: 1}
    - {match: "org.apache.http.HttpRequest#{addHeader,setHeader,setHeaders}(*)", headers: 0}
    - {match: "org.apache.http.HttpRequest#setEntity", body: 0}
  http-response:
    - {match: "org.apache.http.HttpResponse#getStatusLine", part: response}
    - {match: "org.apache.http.StatusLine#getStatusCode", part: status}
    - {match: "org.apache.http.HttpResponse#{getFirstHeader,getLastHeader,getHeaders,containsHeader}", part: header}
    - {match: "org.apache.http.HttpResponse#getAllHeaders", part: headers}
    - {match: "org.apache.http.HttpResponse#getEntity", part: entity}
    - {match: "org.apache.http.HttpEntity#getContent", part: body}
    - {match: "org.apache.http.HttpEntity#getContentType", part: content-type}
    - {match: "org.apache.http.entity.ContentType#{get,getOrDefault,getLenient}", part: content-type, from: 0}
    - {match: "org.apache.http.HttpEntity#getContentLength", part: length}
    - {match: "org.apache.http.util.EntityUtils#{toString,toByteArray}", part: body, from: 0}

# AsyncHttpClient. It sends any request again, five times, when a connection closes without an answer.
types:
  org.asynchttpclient.Dsl:
    returns:
      asyncHttpClient: org.asynchttpclient.AsyncHttpClient
      config: org.asynchttpclient.DefaultAsyncHttpClientConfig.Builder
      "{get,head,post,put,patch,delete}": org.asynchttpclient.RequestBuilder
  org.asynchttpclient.DefaultAsyncHttpClientConfig.Builder: {returns: {build: org.asynchttpclient.DefaultAsyncHttpClientConfig, "*": this}}
  org.asynchttpclient.DefaultAsyncHttpClient: {extends: [org.asynchttpclient.AsyncHttpClient]}
  org.asynchttpclient.AsyncHttpClient:
    returns:
      "prepare{,Get,Head,Post,Put,Patch,Delete}": org.asynchttpclient.BoundRequestBuilder
      executeRequest: org.asynchttpclient.ListenableFuture<org.asynchttpclient.Response>
  org.asynchttpclient.{RequestBuilder,BoundRequestBuilder}: {extends: [org.asynchttpclient.RequestBuilderBase]}
  org.asynchttpclient.RequestBuilderBase:
    returns: {build: org.asynchttpclient.Request, execute: org.asynchttpclient.ListenableFuture<org.asynchttpclient.Response>, "*": this}
  org.asynchttpclient.ListenableFuture:
    extends: [java.util.concurrent.Future<$0>]
    returns: {toCompletableFuture: java.util.concurrent.CompletableFuture<$0>}
  org.asynchttpclient.Response: {returns: {getResponseBody: java.lang.String, getResponseBodyAsBytes: "byte[]", getStatusCode: int}}

models:
  same: ["org.asynchttpclient.{RequestBuilderBase#build,ListenableFuture#toCompletableFuture,DefaultAsyncHttpClientConfig.Builder#build}"]
  http-client:
    - {match: AsyncHttpClient, resends: when the connection closes without an answer}
  http-request:
    - {match: "org.asynchttpclient.BoundRequestBuilder#execute", library: AsyncHttpClient, default-verb: GET, request: receiver}
    - {match: "org.asynchttpclient.AsyncHttpClient#executeRequest", library: AsyncHttpClient, default-verb: GET, request: 0, client: receiver}
  http-request-type: ["org.asynchttpclient.{Request,RequestBuilderBase}"]
  http-part:
    - {match: "org.asynchttpclient.{AsyncHttpClient#prepareGet,Dsl#get}", verb: GET, url: 0, client: receiver}
    - {match: "org.asynchttpclient.{AsyncHttpClient#prepareHead,Dsl#head}", verb: HEAD, url: 0, client: receiver}
    - {match: "org.asynchttpclient.{AsyncHttpClient#preparePost,Dsl#post}", verb: POST, url: 0, client: receiver}
    - {match: "org.asynchttpclient.{AsyncHttpClient#preparePut,Dsl#put}", verb: PUT, url: 0, client: receiver}
    - {match: "org.asynchttpclient.{AsyncHttpClient#preparePatch,Dsl#patch}", verb: PATCH, url: 0, client: receiver}
    - {match: "org.asynchttpclient.{AsyncHttpClient#prepareDelete,Dsl#delete}", verb: DELETE, url: 0, client: receiver}
    - {match: "org.asynchttpclient.AsyncHttpClient#prepare", verb-from: 0, url: 1, client: receiver}
    - {match: "org.asynchttpclient.RequestBuilderBase#{new(String),setMethod}", verb-from: 0}
    - {match: "org.asynchttpclient.RequestBuilderBase#setUrl", url: 0}
    - {match: "org.asynchttpclient.RequestBuilderBase#{addHeader,setHeader,addQueryParam,addFormParam}", name: 0, header: 1}
    - {match: "org.asynchttpclient.RequestBuilderBase#{setHeaders,setSingleHeaders}", headers: 0}
    - {match: "org.asynchttpclient.RequestBuilderBase#setBody", body: 0}
  http-response-type: [org.asynchttpclient.Response]
  http-response:
    - {match: "org.asynchttpclient.Response#getStatusCode", part: status}
    - {match: "org.asynchttpclient.Response#getHeader", part: header}
    - {match: "org.asynchttpclient.Response#getContentType", part: content-type}
    - {match: "org.asynchttpclient.Response#getResponseBody{,AsBytes,AsStream}", part: body}
  client-factory:
    - {match: "org.asynchttpclient.{Dsl#asyncHttpClient,DefaultAsyncHttpClient#new}", library: AsyncHttpClient}
  client-setting:
    - {match: "org.asynchttpclient.{Dsl#asyncHttpClient,DefaultAsyncHttpClient#new}", via: 0}
    - "org.asynchttpclient.Dsl#config"
    - {match: "org.asynchttpclient.DefaultAsyncHttpClientConfig.Builder#setMaxRequestRetry", retry: result}
  client-retry:
    - {match: "org.asynchttpclient.DefaultAsyncHttpClientConfig.Builder#setMaxRequestRetry", retries: 0, after: [connection-lost, no-response]}

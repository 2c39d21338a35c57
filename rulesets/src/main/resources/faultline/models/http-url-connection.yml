types:
  java.net.URI: {returns: {toURL: java.net.URL}}
  java.net.URL: {returns: {openConnection: java.net.URLConnection}}
  javax.net.ssl.HttpsURLConnection: {extends: [java.net.HttpURLConnection]}
  java.net.HttpURLConnection: {extends: [java.net.URLConnection], returns: {"{getInputStream,getErrorStream}": java.io.InputStream}}

models:
  http-client:
    - match: HttpURLConnection
      default-verb: GET
      any-scheme: true
      waits-forever: true
      timeout-property: sun.net.client.defaultReadTimeout
      resends: when the connection drops before the answer
      resends-on-request: true
      resend-property: sun.net.http.retryPost
  http-address: ["java.net.{URL,URI}#new", "java.net.URI#create", java.net.HttpURLConnection]
  http-request:
    - match: "java.net.URLConnection#getInputStream"
      library: HttpURLConnection
      request: receiver
      client: receiver
      exchange: receiver
      result: body
      status-error: java.io.IOException
    - {match: "java.net.HttpURLConnection#getResponseCode", library: HttpURLConnection, request: receiver, client: receiver, exchange: receiver}
    - {match: "java.net.URL#openStream", library: HttpURLConnection, url: receiver, client: result, result: body, status-error: java.io.IOException}
  http-request-type: [java.net.URLConnection]
  http-part:
    - {match: "java.net.URL#openConnection", url: receiver}
    - {match: "java.net.HttpURLConnection#setRequestMethod", verb-from: 0}
    - {match: "java.net.URLConnection#getOutputStream", default-verb: POST, body-stream: result}
    - {match: "java.net.URLConnection#{setRequestProperty,addRequestProperty}", name: 0, header: 1}
  http-body-write:
    - "java.io.OutputStream#write"
    - "java.io.DataOutputStream#{writeBytes,writeChars,writeUTF}"
    - "java.io.Writer#{write,append}"
    - "java.io.{PrintWriter,PrintStream}#{print,println}"
  http-response:
    - {match: "java.net.HttpURLConnection#getResponseCode", part: status}
    - {match: "java.net.URLConnection#{getInputStream,getErrorStream}", part: body}
    - {match: "java.net.URLConnection#getContentType", part: content-type}
    - {match: "java.net.URLConnection#{getContentLength,getContentLengthLong}", part: length}
    - {match: "java.net.URLConnection#{getHeaderField,getHeaderFieldInt,getHeaderFieldLong}", part: header}
    - {match: "java.net.URLConnection#getHeaderFields", part: headers}
  client-factory:
    - {match: "java.net.URL#{openConnection,openStream}", library: HttpURLConnection}
  client-setting:
    - {match: "java.net.URLConnection#setReadTimeout", sets: timeout, value: 0}
    - {match: "java.net.HttpURLConnection#{setFixedLengthStreamingMode,setChunkedStreamingMode}", sets: resend}

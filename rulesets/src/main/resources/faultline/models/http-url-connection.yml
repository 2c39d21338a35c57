types:
  java.net.URL: {returns: {openConnection: java.net.HttpURLConnection}}
  javax.net.ssl.HttpsURLConnection: {extends: [java.net.HttpURLConnection]}
  java.net.HttpURLConnection: {extends: [java.net.URLConnection]}

models:
  http-request:
    - match: "java.net.URLConnection#getInputStream"
      library: HttpURLConnection
      default-verb: GET
      request: receiver
      client: receiver
      result: body
      status-error: java.io.IOException
    - {match: "java.net.HttpURLConnection#getResponseCode", library: HttpURLConnection, default-verb: GET, request: receiver, client: receiver}
  http-part:
    - {match: "java.net.URL#openConnection", url: receiver}
    - {match: "java.net.HttpURLConnection#setRequestMethod", verb-from: 0}
    - {match: "java.net.URLConnection#getOutputStream", default-verb: POST}
    - {match: "java.net.URLConnection#{setRequestProperty,addRequestProperty}", name: 0, header: 1}
  http-response:
    - {match: "java.net.HttpURLConnection#getResponseCode", part: status}
    - {match: "java.net.URLConnection#{getInputStream,getErrorStream}", part: body}
    - {match: "java.net.URLConnection#getContentType", part: content-type}
    - {match: "java.net.URLConnection#{getContentLength,getContentLengthLong}", part: length}
    - {match: "java.net.URLConnection#{getHeaderField,getHeaderFieldInt,getHeaderFieldLong}", part: header}
    - {match: "java.net.URLConnection#getHeaderFields", part: headers}

# Jetty 12 has these types in org.eclipse.jetty.client, and earlier versions in its subpackage api.
types:
  org.eclipse.jetty.client.HttpClient:
    returns: {"{newRequest,POST}": org.eclipse.jetty.client.Request, "{GET,FORM}": org.eclipse.jetty.client.ContentResponse}
  org.eclipse.jetty.client.api.Request: {extends: [org.eclipse.jetty.client.Request]}
  org.eclipse.jetty.client.api.ContentResponse: {extends: [org.eclipse.jetty.client.ContentResponse]}
  org.eclipse.jetty.client.Request: {returns: {send: org.eclipse.jetty.client.ContentResponse, "*": this}}
  org.eclipse.jetty.client.ContentResponse: {returns: {getContentAsString: java.lang.String, getContent: "byte[]", getStatus: int}}
  org.eclipse.jetty.http.HttpStatus:
    constants:
      {OK_200: 200, CREATED_201: 201, NO_CONTENT_204: 204, BAD_REQUEST_400: 400, UNAUTHORIZED_401: 401, FORBIDDEN_403: 403,
       NOT_FOUND_404: 404, CONFLICT_409: 409, TOO_MANY_REQUESTS_429: 429, INTERNAL_SERVER_ERROR_500: 500, SERVICE_UNAVAILABLE_503: 503}

models:
  derives:
    - "org.eclipse.jetty.client.{StringRequestContent,util.StringRequestContent,util.StringContentProvider}#new"
  http-client:
    - {match: Jetty HttpClient, marker: org.eclipse.jetty.client.HttpClient}
  http-request:
    - {match: "org.eclipse.jetty.client.Request#send", library: Jetty HttpClient, default-verb: GET, request: receiver}
    - {match: "org.eclipse.jetty.client.HttpClient#GET", library: Jetty HttpClient, verb: GET, url: 0}
    - {match: "org.eclipse.jetty.client.HttpClient#FORM", library: Jetty HttpClient, verb: POST, url: 0, body: 1}
  http-request-type: [org.eclipse.jetty.client.Request]
  http-part:
    - {match: "org.eclipse.jetty.client.HttpClient#newRequest(*)", url: 0}
    - {match: "org.eclipse.jetty.client.HttpClient#POST", verb: POST, url: 0}
    - {match: "org.eclipse.jetty.client.Request#method", verb-from: 0}
    - {match: "org.eclipse.jetty.client.Request#path", path: 0}
    - {match: "org.eclipse.jetty.client.Request#{header,param}", name: 0, header: 1}
    - {match: "org.eclipse.jetty.client.Request#headers", headers: 0}
    - {match: "org.eclipse.jetty.client.Request#{body,content}", body: 0}
  http-response-type: [org.eclipse.jetty.client.ContentResponse]
  http-response:
    - {match: "org.eclipse.jetty.client.ContentResponse#getStatus", part: status}
    - {match: "org.eclipse.jetty.client.ContentResponse#getHeaders", part: headers}
    - {match: "org.eclipse.jetty.client.ContentResponse#getMediaType", part: content-type}
    - {match: "org.eclipse.jetty.client.ContentResponse#getContent{,AsString}", part: body}

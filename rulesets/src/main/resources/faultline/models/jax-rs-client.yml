# The JAX-RS client, and the declarative clients of MicroProfile, Jersey, RESTEasy and CXF.
types:
  javax.ws.rs.client.ClientBuilder: {returns: {"{newClient,build}": javax.ws.rs.client.Client, newBuilder: javax.ws.rs.client.ClientBuilder, "*": this}}
  javax.ws.rs.client.Client: {returns: {target: javax.ws.rs.client.WebTarget, "{register,property}": this}}
  javax.ws.rs.client.WebTarget:
    returns:
      request: javax.ws.rs.client.Invocation.Builder
      "{path,queryParam,matrixParam,resolveTemplate,resolveTemplates}": javax.ws.rs.client.WebTarget
      "{register,property}": this
  javax.ws.rs.client.Invocation.Builder:
    extends: [javax.ws.rs.client.SyncInvoker]
    returns:
      "{accept,acceptEncoding,acceptLanguage,cacheControl,cookie,header,headers,property}": this
      "{async,rx}": javax.ws.rs.client.AsyncInvoker
      "{build,buildGet,buildPost,buildPut,buildDelete}": javax.ws.rs.client.Invocation
  javax.ws.rs.client.SyncInvoker: {returns: {"{get,head,post,put,delete,method}": javax.ws.rs.core.Response}}
  javax.ws.rs.client.AsyncInvoker: {returns: {"{get,head,post,put,delete,method}": java.util.concurrent.Future<javax.ws.rs.core.Response>}}
  javax.ws.rs.client.Invocation: {returns: {invoke: javax.ws.rs.core.Response}}
  javax.ws.rs.core.Response:
    returns: {readEntity: $class, getStatus: int, getStatusInfo: javax.ws.rs.core.Response.StatusType, getHeaderString: java.lang.String}
  javax.ws.rs.core.Response.Status: {extends: [javax.ws.rs.core.Response.StatusType]}
  javax.ws.rs.WebApplicationException: {extends: [java.lang.RuntimeException], returns: {getResponse: javax.ws.rs.core.Response}}
  javax.ws.rs.{ClientError,ServerError,Redirection}Exception: {extends: [javax.ws.rs.WebApplicationException]}
  javax.ws.rs.{BadRequest,NotAuthorized,Forbidden,NotFound,NotAllowed,NotAcceptable,NotSupported}Exception:
    extends: [javax.ws.rs.ClientErrorException]
  javax.ws.rs.{InternalServerError,ServiceUnavailable}Exception: {extends: [javax.ws.rs.ServerErrorException]}
  javax.ws.rs.ProcessingException: {extends: [java.lang.RuntimeException]}
  jakarta.ws.rs.client.ClientBuilder: {returns: {"{newClient,build}": jakarta.ws.rs.client.Client, newBuilder: jakarta.ws.rs.client.ClientBuilder, "*": this}}
  jakarta.ws.rs.client.Client: {returns: {target: jakarta.ws.rs.client.WebTarget, "{register,property}": this}}
  jakarta.ws.rs.client.WebTarget:
    returns:
      request: jakarta.ws.rs.client.Invocation.Builder
      "{path,queryParam,matrixParam,resolveTemplate,resolveTemplates}": jakarta.ws.rs.client.WebTarget
      "{register,property}": this
  jakarta.ws.rs.client.Invocation.Builder:
    extends: [jakarta.ws.rs.client.SyncInvoker]
    returns:
      "{accept,acceptEncoding,acceptLanguage,cacheControl,cookie,header,headers,property}": this
      "{async,rx}": jakarta.ws.rs.client.AsyncInvoker
      "{build,buildGet,buildPost,buildPut,buildDelete}": jakarta.ws.rs.client.Invocation
  jakarta.ws.rs.client.SyncInvoker: {returns: {"{get,head,post,put,delete,method}": jakarta.ws.rs.core.Response}}
  jakarta.ws.rs.client.AsyncInvoker: {returns: {"{get,head,post,put,delete,method}": java.util.concurrent.Future<jakarta.ws.rs.core.Response>}}
  jakarta.ws.rs.client.Invocation: {returns: {invoke: jakarta.ws.rs.core.Response}}
  jakarta.ws.rs.core.Response:
    returns: {readEntity: $class, getStatus: int, getStatusInfo: jakarta.ws.rs.core.Response.StatusType, getHeaderString: java.lang.String}
  jakarta.ws.rs.core.Response.Status: {extends: [jakarta.ws.rs.core.Response.StatusType]}
  jakarta.ws.rs.WebApplicationException: {extends: [java.lang.RuntimeException], returns: {getResponse: jakarta.ws.rs.core.Response}}
  jakarta.ws.rs.{ClientError,ServerError,Redirection}Exception: {extends: [jakarta.ws.rs.WebApplicationException]}
  jakarta.ws.rs.{BadRequest,NotAuthorized,Forbidden,NotFound,NotAllowed,NotAcceptable,NotSupported}Exception:
    extends: [jakarta.ws.rs.ClientErrorException]
  jakarta.ws.rs.{InternalServerError,ServiceUnavailable}Exception: {extends: [jakarta.ws.rs.ServerErrorException]}
  jakarta.ws.rs.ProcessingException: {extends: [java.lang.RuntimeException]}
  "{javax,jakarta}.ws.rs.core.Response.Status":
    constants:
      {OK: 200, CREATED: 201, ACCEPTED: 202, NO_CONTENT: 204, PARTIAL_CONTENT: 206, MULTIPLE_CHOICES: 300,
       MOVED_PERMANENTLY: 301, FOUND: 302, SEE_OTHER: 303, NOT_MODIFIED: 304, TEMPORARY_REDIRECT: 307,
       BAD_REQUEST: 400, UNAUTHORIZED: 401, PAYMENT_REQUIRED: 402, FORBIDDEN: 403, NOT_FOUND: 404,
       METHOD_NOT_ALLOWED: 405, REQUEST_TIMEOUT: 408, CONFLICT: 409, GONE: 410, PRECONDITION_FAILED: 412,
       REQUEST_ENTITY_TOO_LARGE: 413, TOO_MANY_REQUESTS: 429, INTERNAL_SERVER_ERROR: 500,
       NOT_IMPLEMENTED: 501, BAD_GATEWAY: 502, SERVICE_UNAVAILABLE: 503, GATEWAY_TIMEOUT: 504}
  "{javax,jakarta}.ws.rs.core.HttpHeaders":
    constants:
      {ACCEPT: Accept, AUTHORIZATION: Authorization, CONTENT_DISPOSITION: Content-Disposition, CONTENT_LENGTH: Content-Length,
       CONTENT_TYPE: Content-Type, COOKIE: Cookie, LOCATION: Location,
       RETRY_AFTER: Retry-After, SET_COOKIE: Set-Cookie}
  "{javax,jakarta}.ws.rs.HttpMethod": {constants: {GET: GET, HEAD: HEAD, POST: POST, PUT: PUT, PATCH: PATCH, DELETE: DELETE}}
  "{javax,jakarta}.ws.rs.core.MediaType":
    constants:
      "WILDCARD{,_TYPE}": "*/*"
      "APPLICATION_JSON{,_TYPE}": application/json
      "APPLICATION_OCTET_STREAM{,_TYPE}": application/octet-stream
      "APPLICATION_XML{,_TYPE}": application/xml
      "TEXT_HTML{,_TYPE}": text/html
      "TEXT_PLAIN{,_TYPE}": text/plain
  "{javax,jakarta}.ws.rs.core.Form": {returns: {param: this}}
  org.eclipse.microprofile.rest.client.RestClientBuilder:
    returns: {newBuilder: org.eclipse.microprofile.rest.client.RestClientBuilder, build: $class, "*": this}
  org.jboss.resteasy.reactive.ClientWebApplicationException: {extends: [jakarta.ws.rs.WebApplicationException]}
  org.glassfish.jersey.client.proxy.WebResourceFactory: {returns: {newResource: $class}}
  org.jboss.resteasy.client.jaxrs.ResteasyWebTarget: {returns: {proxy: $class}}
  org.apache.cxf.jaxrs.client.JAXRSClientFactory: {returns: {create: $class}}

models:
  same:
    - "{javax,jakarta}.ws.rs.core.Response.StatusType#getStatusCode"
    - "{javax,jakarta}.ws.rs.client.Invocation.Builder#{async,rx}"
    - {match: ["{javax,jakarta}.ws.rs.client.Entity#{entity,json,xml,text,form}", "{javax,jakarta}.ws.rs.core.Response.Status#fromStatusCode"], from: 0}
  pairs: ["{javax,jakarta}.ws.rs.core.Form#new(*, *)"]
  stores:
    - {match: "{javax,jakarta}.ws.rs.core.Form#param", key: 0, value: 1}
  type-token: ["{javax,jakarta}.ws.rs.core.GenericType"]
  function-type: ["{javax,jakarta}.ws.rs.client.InvocationCallback"]
  function: ["{javax,jakarta}.ws.rs.client.InvocationCallback#{completed,failed}"]
  http-client:
    - {match: JAX-RS, io-error: [jakarta.ws.rs.ProcessingException, javax.ws.rs.ProcessingException]}
    - match: a JAX-RS proxy
      io-error: [jakarta.ws.rs.ProcessingException, javax.ws.rs.ProcessingException]
      status-error: [jakarta.ws.rs.WebApplicationException, javax.ws.rs.WebApplicationException]
      returns-errors-in: [jakarta.ws.rs.core.Response, javax.ws.rs.core.Response]
    - match: MicroProfile Rest Client
      io-error: [jakarta.ws.rs.ProcessingException, javax.ws.rs.ProcessingException]
      status-error: [jakarta.ws.rs.WebApplicationException, javax.ws.rs.WebApplicationException]
  http-client-variant:
    - match: MicroProfile Rest Client
      # Before 3.9 the first three names were those of the classic client.
      artifact:
        - io.quarkus:quarkus-rest-client 3.9
        - io.quarkus:quarkus-rest-client-jackson 3.9
        - io.quarkus:quarkus-rest-client-jsonb 3.9
        - io.quarkus:quarkus-rest-client-reactive
        - io.quarkus:quarkus-rest-client-reactive-jackson
        - io.quarkus.resteasy.reactive:resteasy-reactive-client
      uses: [org.jboss.resteasy.reactive.ClientWebApplicationException, io.quarkus.rest.client.reactive.QuarkusRestClientBuilder]
      status-error: org.jboss.resteasy.reactive.ClientWebApplicationException
  http-request:
    - {match: "{javax,jakarta}.ws.rs.client.{Sync,Async}Invoker#get", library: JAX-RS, verb: GET, request: receiver}
    - {match: "{javax,jakarta}.ws.rs.client.{Sync,Async}Invoker#head", library: JAX-RS, verb: HEAD, request: receiver}
    - {match: "{javax,jakarta}.ws.rs.client.{Sync,Async}Invoker#delete", library: JAX-RS, verb: DELETE, request: receiver}
    - {match: "{javax,jakarta}.ws.rs.client.{Sync,Async}Invoker#post", library: JAX-RS, verb: POST, body: 0, request: receiver}
    - {match: "{javax,jakarta}.ws.rs.client.{Sync,Async}Invoker#put", library: JAX-RS, verb: PUT, body: 0, request: receiver}
    - {match: "{javax,jakarta}.ws.rs.client.{Sync,Async}Invoker#method", library: JAX-RS, verb-from: 0, body: 1, request: receiver}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation#{invoke,submit}", library: JAX-RS, request: receiver}
  # A call that is given a class decodes the body to it, and throws on an error status.
  http-decoding:
    - match: "{javax,jakarta}.ws.rs.client.{SyncInvoker,AsyncInvoker,Invocation}"
      status-error: [jakarta.ws.rs.WebApplicationException, javax.ws.rs.WebApplicationException]
  http-request-type: ["{javax,jakarta}.ws.rs.client.{SyncInvoker,AsyncInvoker,Invocation}"]
  http-part:
    - {match: "{javax,jakarta}.ws.rs.client.Client#target", url: 0, client: receiver}
    - {match: "{javax,jakarta}.ws.rs.client.WebTarget#path", extends: receiver, path: 0}
    - {match: "{javax,jakarta}.ws.rs.client.WebTarget#queryParam", extends: receiver, name: 0, header: 1..}
    - {match: "{javax,jakarta}.ws.rs.client.WebTarget#{matrixParam,resolveTemplate,resolveTemplates}", extends: receiver}
    - {match: "{javax,jakarta}.ws.rs.client.WebTarget#request", extends: receiver, name: Accept, header: arguments}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation.Builder#accept", name: Accept, header: arguments}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation.Builder#{header,cookie}(*, *)", name: 0, header: 1}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation.Builder#headers", headers: 0}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation.Builder#buildGet", request: receiver, verb: GET, body: 0}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation.Builder#buildPost", request: receiver, verb: POST, body: 0}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation.Builder#buildPut", request: receiver, verb: PUT, body: 0}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation.Builder#buildDelete", request: receiver, verb: DELETE, body: 0}
    - {match: "{javax,jakarta}.ws.rs.client.Invocation.Builder#build", request: receiver, verb-from: 0, body: 1}
  http-interface:
    - {match: "@org.eclipse.microprofile.rest.client.inject.RegisterRestClient", library: MicroProfile Rest Client}
  http-proxy:
    - {match: "org.eclipse.microprofile.rest.client.RestClientBuilder#build", library: MicroProfile Rest Client}
    - match:
        - "org.glassfish.jersey.client.proxy.WebResourceFactory#newResource"
        - "org.jboss.resteasy.client.jaxrs.ResteasyWebTarget#proxy"
        - "org.apache.cxf.jaxrs.client.JAXRSClientFactory#create"
      library: a JAX-RS proxy
  http-mapping:
    - {match: "@{javax,jakarta}.ws.rs.GET", verb: GET}
    - {match: "@{javax,jakarta}.ws.rs.HEAD", verb: HEAD}
    - {match: "@{javax,jakarta}.ws.rs.POST", verb: POST}
    - {match: "@{javax,jakarta}.ws.rs.PUT", verb: PUT}
    - {match: "@{javax,jakarta}.ws.rs.PATCH", verb: PATCH}
    - {match: "@{javax,jakarta}.ws.rs.DELETE", verb: DELETE}
  http-path: ["@{javax,jakarta}.ws.rs.Path"]
  http-headers:
    - {match: "@{javax,jakarta}.ws.rs.Produces", name: Accept}
    - "@org.eclipse.microprofile.rest.client.annotation.ClientHeaderParam"
  http-parameter:
    - {match: "@{javax,jakarta}.ws.rs.{HeaderParam,CookieParam}", part: header}
    - {match: "@{javax,jakarta}.ws.rs.{QueryParam,FormParam,MatrixParam}", part: query}
    - {match: "@{javax,jakarta}.ws.rs.PathParam", part: path}
  http-response-type: ["{javax,jakarta}.ws.rs.core.Response"]
  http-response:
    - {match: "{javax,jakarta}.ws.rs.core.Response#{getStatus,getStatusInfo}", part: status}
    - {match: "{javax,jakarta}.ws.rs.core.Response#{readEntity,getEntity}", part: body}
    - {match: "{javax,jakarta}.ws.rs.core.Response#getHeaderString", part: header}
    - {match: "{javax,jakarta}.ws.rs.core.Response#{getHeaders,getStringHeaders}", part: headers}
    - {match: "{javax,jakarta}.ws.rs.core.Response#getMediaType", part: content-type}
    - {match: "{javax,jakarta}.ws.rs.core.Response#getLength", part: length}
    - {match: "{javax,jakarta}.ws.rs.WebApplicationException#getResponse", part: response}
  http-status-error:
    - {match: "{javax,jakarta}.ws.rs.ClientErrorException", min: 400, max: 499}
    - {match: "{javax,jakarta}.ws.rs.ServerErrorException", min: 500, max: 599}
    - {match: "{javax,jakarta}.ws.rs.BadRequestException", min: 400, max: 400}
    - {match: "{javax,jakarta}.ws.rs.NotAuthorizedException", min: 401, max: 401}
    - {match: "{javax,jakarta}.ws.rs.ForbiddenException", min: 403, max: 403}
    - {match: "{javax,jakarta}.ws.rs.NotFoundException", min: 404, max: 404}
    - {match: "{javax,jakarta}.ws.rs.InternalServerErrorException", min: 500, max: 500}
    - {match: "{javax,jakarta}.ws.rs.ServiceUnavailableException", min: 503, max: 503}

# The routes of Vert.x Web and Quarkus, and the request and answer that their handlers see.
types:
  io.vertx.ext.web.Router: {returns: {router: io.vertx.ext.web.Router, "{route,get,post,put,patch,delete}": io.vertx.ext.web.Route}}
  io.vertx.ext.web.Route:
    returns: {"{method,path,consumes,produces,order,handler,blockingHandler,failureHandler}": this}
    lambdas: {"{handler,blockingHandler,failureHandler,respond}": [io.vertx.ext.web.RoutingContext]}
  io.vertx.ext.web.RoutingContext:
    returns: {request: io.vertx.core.http.HttpServerRequest, response: io.vertx.core.http.HttpServerResponse, body: io.vertx.ext.web.RequestBody}
  io.vertx.ext.web.RequestBody: {returns: {asString: java.lang.String, asPojo: $class}}
  io.vertx.core.http.HttpServerRequest: {returns: {"{getHeader,getParam,getFormAttribute,path}": java.lang.String, response: io.vertx.core.http.HttpServerResponse}}
  io.vertx.core.http.HttpServerResponse: {returns: {"{setStatusCode,putHeader}": this}}

models:
  endpoint: ["@io.quarkus.vertx.web.Route"]
  endpoint-path: ["@io.quarkus.vertx.web.{Route,RouteBase}"]
  endpoint-route: [{match: "io.vertx.ext.web.Route#{handler,blockingHandler,respond}", handler: 0}]
  route-matcher: ["io.vertx.ext.web.Router#{route,get,post,put,patch,delete}", "io.vertx.ext.web.Route#{method,path}"]
  incoming:
    - {match: "io.vertx.ext.web.RoutingContext#{getBodyAsString,getBodyAsJson,getBody}", part: body}
    - {match: "io.vertx.ext.web.RequestBody#{asString,asJsonObject,asJsonArray,asPojo,buffer}", part: body}
    - {match: ["io.vertx.ext.web.RoutingContext#{pathParam,queryParam}", "io.vertx.core.http.HttpServerRequest#{getParam,getFormAttribute}"], part: parameter}
    - {match: "io.vertx.core.http.HttpServerRequest#getHeader", part: header}
    - {match: "io.vertx.core.http.HttpServerRequest#headers", part: headers}
    - {match: "io.vertx.core.http.HttpServerRequest#path", part: path}
    - {match: "io.vertx.core.http.HttpServerRequest#remoteAddress", part: address}
  browser-page: ["io.vertx.ext.web.RoutingContext#redirect"]
  login-required: ["io.vertx.ext.web.RoutingContext#user"]
  filter-pass: ["io.vertx.ext.web.RoutingContext#next"]
  reply-status: ["io.vertx.core.http.HttpServerResponse#setStatusCode", "io.vertx.ext.web.RoutingContext#fail"]
  reply-write: ["io.vertx.core.http.HttpServerResponse#{end,write,send}", "io.vertx.ext.web.RoutingContext#{end,json}"]
  inert: ["io.vertx.core.{json,buffer}.*", "io.vertx.core.http.HttpServerResponse", io.vertx.ext.web.RoutingContext]

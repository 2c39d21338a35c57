# Micronaut's controllers, their answers and their filters.
types:
  io.micronaut.http.MutableHttpResponse: {extends: ["io.micronaut.http.HttpResponse<$0>"]}
  io.micronaut.http.HttpStatus:
    constants:
      {OK: 200, CREATED: 201, ACCEPTED: 202, NO_CONTENT: 204, BAD_REQUEST: 400, UNAUTHORIZED: 401, FORBIDDEN: 403, NOT_FOUND: 404, CONFLICT: 409,
       UNPROCESSABLE_ENTITY: 422, TOO_MANY_REQUESTS: 429, INTERNAL_SERVER_ERROR: 500, BAD_GATEWAY: 502, SERVICE_UNAVAILABLE: 503}
  io.micronaut.http.exceptions.HttpStatusException: {extends: [java.lang.RuntimeException]}
  io.micronaut.http.HttpRequest: {returns: {getHeaders: io.micronaut.http.HttpHeaders, getPath: java.lang.String}}
  io.micronaut.data.repository.CrudRepository:
    extends: ["io.micronaut.data.repository.GenericRepository<$0,$1>"]
    returns: {findById: java.util.Optional<$0>, existsById: boolean, "{save,update}": $0}

models:
  endpoint:
    - {match: "@io.micronaut.http.annotation.Get", verb: GET}
    - {match: "@io.micronaut.http.annotation.Post", verb: POST}
    - {match: "@io.micronaut.http.annotation.Put", verb: PUT}
    - {match: "@io.micronaut.http.annotation.Patch", verb: PATCH}
    - {match: "@io.micronaut.http.annotation.Delete", verb: DELETE}
  endpoint-path: ["@io.micronaut.http.annotation.{Controller,Get,Post,Put,Patch,Delete,Filter}"]
  endpoint-class: ["@io.micronaut.http.annotation.Controller"]
  answers-with-body: ["@io.micronaut.http.annotation.Controller"]
  browser-page: ["io.micronaut.http.HttpResponse#{redirect,seeOther,temporaryRedirect,permanentRedirect}"]
  login-required: ["@io.micronaut.security.annotation.Secured", "@io.quarkus.security.Authenticated"]
  incoming:
    - {match: "@io.micronaut.http.annotation.Body", part: body}
    - {match: "@io.micronaut.http.annotation.Header", part: header}
    - {match: "@io.micronaut.http.annotation.{QueryValue,PathVariable}", part: parameter}
    - {match: "io.micronaut.http.HttpRequest#getPath", part: path}
    - {match: "io.micronaut.http.HttpRequest#getRemoteAddress", part: address}
  reply:
    - {match: "io.micronaut.http.HttpResponse#{ok,accepted,created,noContent}", status: 200}
    - {match: "io.micronaut.http.HttpResponse#badRequest", status: 400}
    - {match: "io.micronaut.http.HttpResponse#unauthorized", status: 401}
    - {match: "io.micronaut.http.HttpResponse#notFound", status: 404}
    - {match: "io.micronaut.http.HttpResponse#unprocessableEntity", status: 422}
    - {match: "io.micronaut.http.HttpResponse#serverError", status: 500}
    - {match: "io.micronaut.http.HttpResponse#status(*, ..)", status-from: 0}
  reply-status: ["@io.micronaut.http.annotation.Status"]
  status-exception: [io.micronaut.http.exceptions.HttpStatusException]
  request-filter: ["io.micronaut.http.filter.HttpServerFilter#doFilter"]
  filter-pass: ["io.micronaut.http.filter.ServerFilterChain#proceed"]
  db-repository: [io.micronaut.data.repository.GenericRepository]
  db-query: [{match: "@io.micronaut.data.annotation.Query", does: read}]
  db-table: ["@io.micronaut.data.annotation.MappedEntity"]
  db-id: ["@io.micronaut.data.annotation.Id"]
  db-generated: ["@io.micronaut.data.annotation.GeneratedValue"]
  db-version: ["@io.micronaut.data.annotation.Version"]
  db-call: [{match: "io.micronaut.data.repository.CrudRepository#save", does: insert}]

# JAX-RS resources and their answers. The types are in jax-rs-client.yml.
models:
  endpoint:
    - {match: "@{javax,jakarta}.ws.rs.GET", verb: GET}
    - {match: "@{javax,jakarta}.ws.rs.POST", verb: POST}
    - {match: "@{javax,jakarta}.ws.rs.PUT", verb: PUT}
    - {match: "@{javax,jakarta}.ws.rs.PATCH", verb: PATCH}
    - {match: "@{javax,jakarta}.ws.rs.DELETE", verb: DELETE}
  endpoint-path: ["@{javax,jakarta}.ws.rs.Path"]
  browser-page: ["{javax,jakarta}.ws.rs.core.Response#{seeOther,temporaryRedirect}"]
  reply:
    - {match: "{javax,jakarta}.ws.rs.core.Response#status", status-from: 0}
    - {match: "{javax,jakarta}.ws.rs.core.Response#{ok,accepted,created,noContent}", status: 200}
    - {match: "{javax,jakarta}.ws.rs.core.Response#serverError", status: 500}
  status-exception:
    - "{javax,jakarta}.ws.rs.WebApplicationException"
    - {match: "{javax,jakarta}.ws.rs.BadRequestException", status: 400}
    - {match: "{javax,jakarta}.ws.rs.NotAuthorizedException", status: 401}
    - {match: "{javax,jakarta}.ws.rs.ForbiddenException", status: 403}
    - {match: "{javax,jakarta}.ws.rs.NotFoundException", status: 404}
    - {match: "{javax,jakarta}.ws.rs.InternalServerErrorException", status: 500}
    - {match: "{javax,jakarta}.ws.rs.ServiceUnavailableException", status: 503}
  exception-handler: ["{javax,jakarta}.ws.rs.ext.ExceptionMapper#toResponse"]
  request-filter: ["{javax,jakarta}.ws.rs.container.ContainerRequestFilter#filter"]
  filter-abort: ["{javax,jakarta}.ws.rs.container.ContainerRequestContext#abortWith"]
  filter-binding: ["@{javax,jakarta}.ws.rs.NameBinding"]
  path-prefix: ["@{javax,jakarta}.ws.rs.ApplicationPath"]

# The endpoints of Spring MVC and WebFlux, their answers, and what stands in front of them.
types:
  org.springframework.http.ResponseEntity:
    returns:
      "{status,ok(),accepted,badRequest,unprocessableEntity,internalServerError,created,noContent,notFound}": org.springframework.http.ResponseEntity.BodyBuilder
  org.springframework.http.ResponseEntity.BodyBuilder: {returns: {"{body,build}": org.springframework.http.ResponseEntity, "*": this}}
  org.springframework.web.reactive.function.server.ServerResponse:
    returns: {"{ok,status,accepted,badRequest,unprocessableEntity,created,noContent,notFound}": org.springframework.web.reactive.function.server.ServerResponse.BodyBuilder}
  org.springframework.web.reactive.function.server.RouterFunctions: {returns: {route: org.springframework.web.reactive.function.server.RouterFunctions.Builder}}
  org.springframework.web.servlet.function.RouterFunctions: {returns: {route: org.springframework.web.servlet.function.RouterFunctions.Builder}}
  org.springframework.web.reactive.function.server.RouterFunctions.Builder:
    returns: {"{GET,POST,PUT,andRoute}": this}
    lambdas: {"{GET,POST,PUT}": [org.springframework.web.reactive.function.server.ServerRequest]}
  org.springframework.web.servlet.function.RouterFunctions.Builder:
    returns: {"{GET,POST,PUT,andRoute}": this}
    lambdas: {"{GET,POST,PUT}": [org.springframework.web.servlet.function.ServerRequest]}
  org.springframework.web.server.ServerWebExchange: {returns: {getResponse: org.springframework.http.server.reactive.ServerHttpResponse}}
  org.springframework.web.server.ResponseStatusException: {extends: [java.lang.RuntimeException]}
  org.springframework.web.filter.{OncePerRequestFilter,GenericFilterBean}: {extends: [jakarta.servlet.Filter]}
  org.springframework.web.servlet.{AsyncHandlerInterceptor,handler.HandlerInterceptorAdapter}: {extends: [org.springframework.web.servlet.HandlerInterceptor]}
  org.springframework.security.core.Authentication: {extends: [java.security.Principal]}

models:
  endpoint:
    - {match: "@org.springframework.web.bind.annotation.GetMapping", verb: GET}
    - {match: "@org.springframework.web.bind.annotation.PostMapping", verb: POST}
    - {match: "@org.springframework.web.bind.annotation.PutMapping", verb: PUT}
    - {match: "@org.springframework.web.bind.annotation.PatchMapping", verb: PATCH}
    - {match: "@org.springframework.web.bind.annotation.DeleteMapping", verb: DELETE}
    - "@org.springframework.web.bind.annotation.RequestMapping"
  endpoint-path: ["@org.springframework.web.bind.annotation.{Request,Get,Post,Put,Patch,Delete}Mapping"]
  endpoint-class: ["@org.springframework.web.bind.annotation.RestController", "@org.springframework.stereotype.Controller"]
  endpoint-route:
    - "org.springframework.web.{reactive.function.server,servlet.function}.{RouterFunctions,RouterFunction,RouterFunctions.Builder}#{route,andRoute,GET,POST,PUT}"
  browser-page:
    - org.springframework.web.servlet.{ModelAndView,view.RedirectView,mvc.support.RedirectAttributes}
    - org.springframework.ui.{Model,ModelMap}
  login-required:
    - "@org.springframework.security.access.{prepost.PreAuthorize,annotation.Secured}"
    - "@org.springframework.security.core.annotation.AuthenticationPrincipal"
    - "org.springframework.security.core.context.SecurityContextHolder#getContext"
    - "@org.apache.shiro.authz.annotation.Requires{Permissions,Roles,Authentication,User}"
    - "@cn.dev33.satoken.annotation.SaCheck{Login,Permission,Role}"
    - "@io.dropwizard.auth.Auth"
    - "@org.springframework.web.bind.annotation.SessionAttribute"
    - java.security.Principal
  login-waived: ["@cn.dev33.satoken.annotation.SaIgnore"]
  reply:
    - {match: "org.springframework.{http.ResponseEntity,web.reactive.function.server.ServerResponse,web.servlet.function.ServerResponse}#status", status-from: 0}
    - {match: "org.springframework.{http.ResponseEntity,web.reactive.function.server.ServerResponse,web.servlet.function.ServerResponse}#{ok,accepted,created,noContent}", status: 200}
    - {match: "org.springframework.{http.ResponseEntity,web.reactive.function.server.ServerResponse,web.servlet.function.ServerResponse}#badRequest", status: 400}
    - {match: "org.springframework.{http.ResponseEntity,web.reactive.function.server.ServerResponse,web.servlet.function.ServerResponse}#notFound", status: 404}
    - {match: "org.springframework.{http.ResponseEntity,web.reactive.function.server.ServerResponse,web.servlet.function.ServerResponse}#unprocessableEntity", status: 422}
    - {match: "org.springframework.http.ResponseEntity#internalServerError", status: 500}
    - {match: "org.springframework.http.ResponseEntity#new", status-from: -1}
    - {match: "org.springframework.http.ProblemDetail#{forStatus,forStatusAndDetail}", status-from: 0}
  reply-status: ["@org.springframework.web.bind.annotation.ResponseStatus", "org.springframework.http.server.reactive.ServerHttpResponse#{setStatusCode,setRawStatusCode}"]
  status-exception: [org.springframework.web.server.ResponseStatusException]
  exception-handler: ["@org.springframework.web.bind.annotation.ExceptionHandler"]
  exception-advice: ["@org.springframework.web.bind.annotation.{ControllerAdvice,RestControllerAdvice}"]
  request-filter:
    - "org.springframework.web.filter.OncePerRequestFilter#doFilterInternal"
    - {match: "org.springframework.web.servlet.HandlerInterceptor#preHandle", needs-registration: true}
    - "org.springframework.web.server.WebFilter#filter"
  filter-skip: ["org.springframework.web.filter.OncePerRequestFilter#shouldNotFilter"]
  filter-paths: [addPathPatterns, addUrlPatterns, setUrlPatterns]
  filter-skipped-paths: [excludePathPatterns]
  access-matcher: [requestMatchers, antMatchers, mvcMatchers, pathMatchers, anyRequest, anyExchange]
  access-restriction: [authenticated, fullyAuthenticated, hasRole, hasAnyRole, hasAuthority, hasAnyAuthority, hasIpAddress, access, denyAll]
  on-failure:
    - "java.util.concurrent.CompletionStage#exceptionally*"
    - "reactor.core.publisher.{Mono,Flux}#{doOnError,onErrorResume}"
  replaces-failure: ["reactor.core.publisher.{Mono,Flux}#{onErrorResume,onErrorReturn,onErrorMap,onErrorComplete}"]
  on-empty: ["reactor.core.publisher.{Mono,Flux}#switchIfEmpty"]
  access-opening: [permitAll, anonymous]
  access-ignoring: [ignoring]
  access-scope: [securityMatcher, antMatcher, mvcMatcher, requestMatcher]
  access-scheme: [httpBasic, x509]
  filter-registration: [addInterceptor, setFilter]
  filter-mapping: ["org.springframework.web.servlet.handler.MappedInterceptor#new"]
  filter-pass: ["org.springframework.web.server.WebFilterChain#filter", "org.aspectj.lang.ProceedingJoinPoint#proceed"]
  advice: ["@org.aspectj.lang.annotation.{Before,Around}"]
  path-prefix-call: [addPathPrefix]
  path-prefix-setting: ["server.{servlet.context-path,context-path}", "spring.{mvc.servlet.path,webflux.base-path,jersey.application-path}"]
  settings-class: ["@org.springframework.boot.context.properties.ConfigurationProperties"]
  answer-body: [ok, body, bodyValue, entity, new]
  answers-with-body: ["@org.springframework.web.bind.annotation.{RestController,ResponseBody}"]
  setting-required: ["@{javax,jakarta}.validation.constraints.{NotBlank,NotEmpty}"]
  runs-at-startup: ["@{javax,jakarta}.annotation.PostConstruct"]

# Servlets, filters and the response that they write.
types:
  javax.servlet.http.HttpServletResponse: &response
    returns: {getWriter: java.io.PrintWriter, getOutputStream: java.io.OutputStream}
    constants:
      {SC_OK: 200, SC_CREATED: 201, SC_ACCEPTED: 202, SC_NO_CONTENT: 204, SC_BAD_REQUEST: 400, SC_UNAUTHORIZED: 401, SC_PAYMENT_REQUIRED: 402,
       SC_FORBIDDEN: 403, SC_NOT_FOUND: 404, SC_CONFLICT: 409, SC_INTERNAL_SERVER_ERROR: 500, SC_BAD_GATEWAY: 502, SC_SERVICE_UNAVAILABLE: 503}
  jakarta.servlet.http.HttpServletResponse: *response
  javax.servlet.http.HttpServletRequest: {returns: {getSession: javax.servlet.http.HttpSession}}
  jakarta.servlet.http.HttpServletRequest: {returns: {getSession: jakarta.servlet.http.HttpSession}}
  javax.servlet.http.HttpFilter: {extends: [javax.servlet.Filter]}
  jakarta.servlet.http.HttpFilter: {extends: [jakarta.servlet.Filter]}
  "{javax,jakarta}.servlet.ServletException": {extends: [java.lang.Exception]}

models:
  endpoint:
    - {match: "{javax,jakarta}.servlet.http.HttpServlet#doPost", verb: POST}
    - {match: "{javax,jakarta}.servlet.http.HttpServlet#doGet", verb: GET}
    - "{javax,jakarta}.servlet.http.HttpServlet#service"
  endpoint-path: ["@{javax,jakarta}.servlet.annotation.{WebServlet,WebFilter}"]
  browser-page: ["{javax,jakarta}.servlet.http.HttpServletResponse#sendRedirect"]
  login-required: ["@{javax,jakarta}.annotation.security.RolesAllowed", "@{javax,jakarta}.servlet.annotation.ServletSecurity"]
  login-waived: ["@{javax,jakarta}.annotation.security.PermitAll"]
  reply-status: ["{javax,jakarta}.servlet.http.HttpServletResponse#{setStatus,sendError}"]
  reply-stream: ["{javax,jakarta}.servlet.http.HttpServletResponse#{getWriter,getOutputStream}"]
  request-filter: ["{javax,jakarta}.servlet.Filter#doFilter"]
  filter-pass: ["{javax,jakarta}.servlet.FilterChain#doFilter"]
  session-read: ["{javax,jakarta}.servlet.http.HttpSession#getAttribute"]

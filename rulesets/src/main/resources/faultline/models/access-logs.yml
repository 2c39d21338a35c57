# The access logs of servers, and the words by which their patterns write headers, cookies and bodies.
models:
  access-log-pattern:
    - {match: server.tomcat.accesslog.pattern, library: Tomcat, enabled-by: server.tomcat.accesslog.enabled}
    - {match: server.jetty.accesslog.custom-format, library: Jetty, enabled-by: server.jetty.accesslog.enabled}
    - {match: server.undertow.accesslog.pattern, library: Undertow, enabled-by: server.undertow.accesslog.enabled}
    - {match: quarkus.http.access-log.pattern, library: Quarkus, enabled-by: quarkus.http.access-log.enabled}
  access-log-word:
    - {match: header, library: [Tomcat, Jetty], written: '%\{([\w-]+)}[io]'}
    - {match: cookie, library: [Tomcat, Jetty], written: '%\{([\w.-]+)}[cC]', cookie: true}
    - {match: cookies, library: Jetty, written: '%C', cookie: true}
    - {match: header, library: [Undertow, Quarkus], written: '%\{[io],([\w-]+)}'}
    - {match: cookie, library: [Undertow, Quarkus], written: '%\{(?:c|req-cookie|resp-cookie),([\w.-]+)}', cookie: true}
    - {match: headers, library: Quarkus, written: '^long$|%\{ALL_REQUEST_HEADERS}'}
    - {match: header, library: logback-access, written: '%(?:i|header|responseHeader|reqParameter|requestParameter)\{([\w-]+)}'}
    - {match: cookie, library: logback-access, written: '%(?:req|request)Cookie\{([\w.-]+)}', cookie: true}
    - {match: headers, library: logback-access, written: '%(?:i|header|fullRequest)(?![\w{])'}
    - {match: body, library: logback-access, written: '%(?:request|response)Content\b', prints: body}

rules:
  log-url-query:
    level: warning
    summary: A URL with its query values reaches a log.
    reports: A URL with values in its query, or a query string, that reaches a log. Also wire logging that prints URLs.
    why: Queries carry search terms, e-mail addresses, signatures and often tokens.
    fix: Log the path, or the URL's template before it is filled in.
    leaves-alone:
      - A path or host alone.
      - The results of getRequestURI() and getRequestURL().
      - A constant URL.
      - A URL template.
    cwe: 532
    examples:
      bad:
        - |
          import java.util.logging.Logger;

          class Directory {
            private static final Logger LOG = Logger.getLogger("directory");

            String lookupUrl(String email) {
              String url = "https://directory.example.com/people?email=" + email;
              LOG.fine("GET " + url);
              return url;
            }
          }
      good:
        - |
          import java.util.logging.Logger;

          class Directory {
            private static final Logger LOG = Logger.getLogger("directory");

            String lookupUrl(String email) {
              String address = "https://directory.example.com/people";
              LOG.fine("GET " + address);
              return address + "?email=" + email;
            }
          }

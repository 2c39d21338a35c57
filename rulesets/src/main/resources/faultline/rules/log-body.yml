rules:
  log-body:
    level: error
    summary: An HTTP request or response body reaches a log.
    reports: >-
      A body that reaches a log, truncated or not: text, bytes, a whole JSON document, a whole @RequestBody object, all
      request parameters, or the controller arguments that an aspect logs. Also wire logging of bodies, in code or in
      configuration that is not for a dev or test profile.
    why: >-
      The other side decides what a body holds. Names, addresses, card data and tokens end up in the log, and so does
      every field that is added later.
    fix: Log the status, the size and the few fields that you need, by name.
    leaves-alone:
      - A status, size or content type.
      - Single harmless fields.
      - A redacted copy.
      - A raw callback that is stored in a database table.
      - An exception that a client library throws.
    cwe: 532
    examples:
      bad:
        - |
          import java.net.http.HttpResponse;
          import org.slf4j.Logger;
          import org.slf4j.LoggerFactory;

          class Refunds {
            private static final Logger LOG = LoggerFactory.getLogger(Refunds.class);

            void failed(HttpResponse<String> response) {
              LOG.warn("Refund failed: {}", response.body());
            }
          }
      good:
        - |
          import java.net.http.HttpResponse;
          import org.slf4j.Logger;
          import org.slf4j.LoggerFactory;

          class Refunds {
            private static final Logger LOG = LoggerFactory.getLogger(Refunds.class);

            void failed(HttpResponse<String> response) {
              LOG.warn("Refund failed: status {}, {} characters", response.statusCode(), response.body().length());
            }
          }

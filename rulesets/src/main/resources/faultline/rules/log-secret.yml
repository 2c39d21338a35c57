rules:
  log-secret:
    level: error
    summary: A token, password, key or code reaches a log.
    reports: >-
      A token, password, API, HMAC, signing or private key, card number or CVC, access, verification, reset or activation
      code, login QR payload, cookie or Authorization value that reaches a log at any level: directly, through variables,
      helpers or an exception's message, in a map or header set, or in an object whose toString or JSON form prints it. Also
      wire or access logging of headers with no redaction. A log is any logging API, the console, the MDC, a span, an error
      tracker, or a wrapper around one.
    why: >-
      Logs are copied, indexed and kept, and more people can read them than can read the secret store. Whoever reads
      the line can act as the user or the service until the secret is changed.
    fix: >-
      Log an id, a hash or at most 10 characters of a token or card number, and nothing of a password or code. Keep such fields out of
      toString and JSON.
    leaves-alone:
      - The word in a message's text.
      - A masked or hashed value, its length, or a null check.
      - A field that toString or JSON leaves out.
      - A secret's name, type, path, id, date or policy.
      - Token counts and public keys.
      - Constants that name a header.
      - Lexer, paging, idempotency and cancellation tokens.
      - A value that the sources show to be an account's name, an address or a message's key.
    cwe: 532
    examples:
      bad:
        - |
          import org.slf4j.Logger;
          import org.slf4j.LoggerFactory;

          class Sessions {
            private static final Logger LOG = LoggerFactory.getLogger(Sessions.class);

            void refuse(String accessToken) {
              LOG.warn("Refused {}", accessToken);
            }
          }
      good:
        - |
          import org.slf4j.Logger;
          import org.slf4j.LoggerFactory;

          class Sessions {
            private static final Logger LOG = LoggerFactory.getLogger(Sessions.class);

            void refuse(String accessToken) {
              LOG.warn("Refused ****{}", accessToken.substring(accessToken.length() - 4));
            }
          }

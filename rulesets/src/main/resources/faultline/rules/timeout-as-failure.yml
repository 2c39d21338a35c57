rules:
  timeout-as-failure:
    level: warning
    summary: A write whose outcome is unknown is treated as refused.
    reports: >-
      A catch clause or fallback that takes a write's read timeout or I/O error for a refusal: it stores a failed,
      declined or cancelled state, returns the same value as for a refusal, gives money or stock back, or sends the
      same business action to another provider.
    why: >-
      After a timeout the provider may well have acted. The customer is then charged for a cancelled order, is paid
      out and refunded, or pays at two providers.
    fix: >-
      Store the outcome as unknown, and settle it by reading the state back from the provider or by cancelling there
      first.
    leaves-alone:
      - Storing pending, unknown or timed out, or a state that a job in the sources later checks with the provider.
      - Creating an unconfirmed intent, a checkout session or a prepay order.
      - Reading the state back or cancelling at the provider first.
      - Rethrowing, only logging, or answering with 5xx.
      - A branch for proof that nothing ran, such as a refused connection.
      - A stored failure of a mere notification, be it mail, SMS, push or an outgoing webhook.
      - Reads.
    cwe: 755
    examples:
      bad:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.client.ResourceAccessException;
          import org.springframework.web.client.RestTemplate;

          class Payouts {
            RestTemplate http;
            JdbcTemplate jdbc;

            void pay(String id, long cents) {
              try {
                http.postForObject("https://bank.example.com/payouts", cents, String.class);
              } catch (ResourceAccessException timeout) {
                jdbc.update("update payout set status = 'FAILED' where id = ?", id);
              }
            }
          }
      good:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.client.ResourceAccessException;
          import org.springframework.web.client.RestTemplate;

          class Payouts {
            RestTemplate http;
            JdbcTemplate jdbc;

            void pay(String id, long cents) {
              try {
                http.postForObject("https://bank.example.com/payouts", cents, String.class);
              } catch (ResourceAccessException timeout) {
                jdbc.update("update payout set status = 'UNKNOWN' where id = ?", id);
              }
            }
          }

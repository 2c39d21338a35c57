rules:
  callback-not-idempotent:
    level: error
    summary: A callback repeats its work when it is delivered again.
    reports: >-
      A callback that changes state or causes an effect with no durable guard before it. Writing a constant status is
      such a change. A guard counts per effect: its outcome decides whether the effect runs, and it tests stored state
      that the handler itself writes, under a key from the event. The status in the payload, a mere existence check, a
      lock alone, a local collection and an ignored row count are no guards.
    why: >-
      Senders deliver a callback twice, and again after a timeout or a restart. Each repeat credits the account, sends
      the mail or takes the order back to an earlier status.
    fix: >-
      In the same transaction as the work, store the event's id under a unique key or update the row only from its old
      status, and do the rest only if that changed a row.
    leaves-alone:
      - An effect behind a unique insert, Redis set-if-absent, a lookup by event or transaction id, a test of the stored status, a conditional update or an idempotency annotation.
      - A handler that only logs, evicts a cache, stores the raw event, or hands it to a broker or an inbox table.
      - A delete, upsert or overwrite by key with values from the event.
      - A login redirect, a browser return URL, a URL-verification handshake, and an endpoint that manages webhooks or sends notifications.
      - An endpoint that needs a logged-in user and neither checks a signature nor decrypts the payload.
    cwe: 837
    options: {listeners: false}
    option-help:
      listeners: Whether Kafka, RabbitMQ, JMS and other message listeners count as callbacks, for all nine callback rules.
    examples:
      bad:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;

            @PostMapping("/payments/webhook")
            void paid(@RequestParam String order, @RequestParam long cents) {
              jdbc.update("update wallet set cents = cents + ? where order_no = ?", cents, order);
            }
          }
      good:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.transaction.annotation.Transactional;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;

            @Transactional
            @PostMapping("/payments/webhook")
            void paid(@RequestParam String order, @RequestParam long cents) {
              int rows = jdbc.update("update orders set status = 'PAID' where no = ? and status = 'OPEN'", order);
              if (rows == 1) {
                jdbc.update("update wallet set cents = cents + ? where order_no = ?", cents, order);
              }
            }
          }

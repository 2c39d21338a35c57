rules:
  callback-outcome-ignored:
    level: error
    summary: A payment is booked as successful whatever its notice says.
    reports: >-
      A callback that books a payment or a refund as successful although the notice has an outcome field (result_code,
      trade_status, refund_status, success, a Checkout Session's payment_status) and no test of it decides the
      booking. A transport flag such as return_code is no such field.
    why: >-
      Providers sign and send the notices of refused payments too. The order is shipped, and no money has come.
    fix: >-
      Test the outcome field, and book only when it says success.
    leaves-alone:
      - A test of the outcome that decides the booking.
      - An event type that itself means success, such as payment_intent.succeeded.
      - A Checkout Session that the sources create for cards only.
      - An SDK call that throws on a failed outcome.
      - Storing the notice's own status.
      - Asking the provider.
    cwe: 754
    examples:
      bad:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestBody;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;

            record Notice(String order, long amount, boolean success) {}

            @PostMapping("/payments/webhook")
            void receive(@RequestBody Notice notice) {
              jdbc.update("update orders set status = 'PAID' where no = ? and amount = ? and status = 'OPEN'",
                  notice.order(), notice.amount());
            }
          }
      good:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestBody;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;

            record Notice(String order, long amount, boolean success) {}

            @PostMapping("/payments/webhook")
            void receive(@RequestBody Notice notice) {
              if (notice.success()) {
                jdbc.update("update orders set status = 'PAID' where no = ? and amount = ? and status = 'OPEN'",
                    notice.order(), notice.amount());
              }
            }
          }

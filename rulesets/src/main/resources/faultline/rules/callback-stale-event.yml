rules:
  callback-stale-event:
    level: warning
    summary: A late event can undo a payment.
    reports: >-
      A callback that writes a failed, pending or expired status, or the notice's own, over a stored payment status
      that may already be paid, with no test of that status. De-duplication by event id is no such test.
    why: >-
      Events arrive in any order. The failure of a first attempt, delivered after the success of the second, turns a
      paid order into a failed one.
    fix: >-
      Put the statuses that may be replaced into the update's where clause, or test the stored status first.
    leaves-alone:
      - A conditional update.
      - A test of the stored status, or a state machine.
      - A comparison of event times or versions.
      - Asking the provider.
      - A refund or a dispute.
    cwe: 841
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
              if (notice.success()) {
                jdbc.update("update orders set status = 'PAID' where no = ? and amount = ? and status = 'OPEN'",
                    notice.order(), notice.amount());
              } else {
                jdbc.update("update orders set status = 'FAILED' where no = ?", notice.order());
              }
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
              } else {
                jdbc.update("update orders set status = 'FAILED' where no = ? and status = 'OPEN'", notice.order());
              }
            }
          }

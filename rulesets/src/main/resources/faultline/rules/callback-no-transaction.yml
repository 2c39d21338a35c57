rules:
  callback-no-transaction:
    level: warning
    summary: A callback makes several database writes with no transaction around them.
    reports: >-
      Two or more database writes on one path with no transaction around them. A call on this goes round the proxy: it
      starts no transaction, and keeps the caller's.
    why: >-
      A failure between the writes leaves the order paid and the wallet empty, and the guard then skips the next
      delivery.
    fix: >-
      Make the writes in one transactional method that is called through its bean, or in a TransactionTemplate.
    leaves-alone:
      - One write.
      - Raw-event and audit rows.
      - A transaction by annotation, template or JDBC.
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
              int rows = jdbc.update("update orders set status = 'PAID' where no = ? and status = 'OPEN'", order);
              if (rows == 1) {
                jdbc.update("update wallet set cents = cents + ? where order_no = ?", cents, order);
              }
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

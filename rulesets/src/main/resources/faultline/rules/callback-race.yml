rules:
  callback-race:
    level: warning
    summary: Two deliveries at the same time can both pass a callback's guard.
    reports: >-
      A callback whose only guard reads first and writes later, with nothing to keep two deliveries apart between the
      two. A synchronized block works in one process only, and does not count.
    why: >-
      Senders deliver again when the first answer is slow, which is just when the first delivery is still at work.
      Both read the old status, and both do the work.
    fix: >-
      Put the old status into the where clause and test the row count, or read the row with "for update" in the
      transaction.
    leaves-alone:
      - A row lock in a transaction.
      - A version column.
      - A conditional update whose row count is tested.
      - A unique insert.
      - A distributed lock that is taken before the read.
    cwe: 367
    examples:
      bad:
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
              String status = jdbc.queryForObject("select status from orders where no = ?", String.class, order);
              if ("OPEN".equals(status)) {
                jdbc.update("update orders set status = 'PAID' where no = ?", order);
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
              String status = jdbc.queryForObject("select status from orders where no = ? for update", String.class, order);
              if ("OPEN".equals(status)) {
                jdbc.update("update orders set status = 'PAID' where no = ?", order);
                jdbc.update("update wallet set cents = cents + ? where order_no = ?", cents, order);
              }
            }
          }

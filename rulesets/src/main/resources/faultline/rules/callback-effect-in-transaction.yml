rules:
  callback-effect-in-transaction:
    level: warning
    summary: A callback sends a message or a request inside its transaction.
    reports: >-
      An SMS, a mail, a push message or an outgoing HTTP write inside the callback's transaction. An @Async method
      that is called on this is not asynchronous.
    why: >-
      A rollback cannot take the message back, and a slow provider keeps the rows locked.
    fix: >-
      Write an outbox row in the transaction and send from there, or send after the commit.
    leaves-alone:
      - Sending after the commit.
      - Sending asynchronously.
      - An outbox row.
    examples:
      bad:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.mail.MailSender;
          import org.springframework.mail.SimpleMailMessage;
          import org.springframework.transaction.annotation.Transactional;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;
            MailSender mail;

            @Transactional
            @PostMapping("/payments/webhook")
            void paid(@RequestParam String order, @RequestParam long cents) {
              int rows = jdbc.update("update orders set status = 'PAID' where no = ? and status = 'OPEN'", order);
              if (rows == 1) {
                mail.send(new SimpleMailMessage());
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
                jdbc.update("insert into outbox (order_no, kind) values (?, 'RECEIPT')", order);
              }
            }
          }

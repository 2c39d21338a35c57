rules:
  callback-amount-unchecked:
    level: warning
    summary: An order is marked paid whatever amount was paid.
    reports: >-
      A callback that marks a stored order paid, where no comparison of the notice's amount with a stored one decides
      that. Copying the amount into the order is no comparison.
    why: >-
      A signature proves that the payment happened, not that it covers the order. A buyer who changes the amount on
      the way to the provider settles any order with one cent.
    fix: >-
      Compare the notice's amount with the order's, in code or in the update's where clause, and book only if they are
      equal.
    leaves-alone:
      - Such a comparison, in code or in the update's where clause.
      - Crediting the notice's own amount to a balance.
      - A Stripe session or intent, whose amount the server fixed.
      - A notice with no amount. It has one if its type or the code shows one, or if it is WeChat Pay's, Alipay's or VNPay's.
      - Asking the provider and comparing.
    cwe: 1284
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
                jdbc.update("update orders set status = 'PAID' where no = ? and status = 'OPEN'", notice.order());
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
              }
            }
          }

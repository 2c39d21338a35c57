# The platform team's rules, and on top of them this repository's own.
extends: [recommended, "classpath:acme/rules.yml"]
exclude: ["**/legacy/**"]
models:
  http-write: ["com.acme.Gateway#charge"]
  log: ["com.acme.Audit#record"]
  mask: ["com.acme.Masks#*"]
  secret-name: [iban]
  idempotency-guard: ["@com.acme.Once"]
rules:
  log-url-query: off
  retry-unbounded: {level: error, options: {maxAttempts: 3}}
  no-http-in-transaction:
    forbid: {is: http-request}
    within: {annotated: org.springframework.transaction.annotation.Transactional}
    message: A slow remote call keeps the transaction open.
    examples:
      bad:
        - |
          import com.acme.Gateway;
          import org.springframework.transaction.annotation.Transactional;

          class Checkout {
            Gateway gateway;

            @Transactional
            void pay(String order) {
              gateway.charge(order);
            }
          }
      good:
        - |
          import com.acme.Gateway;

          class Checkout {
            Gateway gateway;

            void pay(String order) {
              gateway.charge(order);
            }
          }
  audit-every-callback:
    each: {is: callback}
    require: {call: "com.acme.Audit#record"}
    before: {is: db-write}
    message: Record the callback before acting on it.
    examples:
      bad:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.*;

          @RestController
          class Payments {
            JdbcTemplate jdbc;

            @PostMapping("/webhooks/payment")
            void paid(@RequestBody String order) {
              jdbc.update("update orders set paid = true where id = ?", order);
            }
          }
      good:
        - |
          import com.acme.Audit;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.*;

          @RestController
          class Payments {
            Audit audit;
            JdbcTemplate jdbc;

            @PostMapping("/webhooks/payment")
            void paid(@RequestBody String order) {
              audit.record("payment");
              jdbc.update("update orders set paid = true where id = ?", order);
            }
          }
  card-in-log:
    flow: {from: {call: "com.acme.Card#number"}, to: {is: log}, stop: {is: mask}}
    message: Mask card numbers.
    examples:
      bad:
        - |
          import com.acme.Card;

          class Receipts {
            void print(Card card) {
              System.out.println("Paid with " + card.number());
            }
          }
      good:
        - |
          import com.acme.*;

          class Receipts {
            void print(Audit audit, Card card) {
              audit.record("Paid with " + Masks.lastFour(card.number()));
            }
          }

# A payments team's rules about results, arguments, catch clauses and declarations. A repository
# names this file as classpath:acme/payments.yml.
version: 1
extends: []

rules:
  amount-check-decides:
    each: {is: callback}
    require: {call: "com.acme.Amounts#matches"}
    decides: {is: db-write}
    message: Write only if the amount is that of the order.
    examples:
      bad:
        - |
          import com.acme.Amounts;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.*;

          @RestController
          class Notices {
            Amounts amounts;
            JdbcTemplate jdbc;

            @PostMapping("/payments/webhook")
            void paid(@RequestParam String order, @RequestParam long cents) {
              if (!amounts.matches(order, cents)) {
                System.err.println("wrong amount");
              }
              jdbc.update("update orders set status = 'PAID' where id = ?", order);
            }
          }
      good:
        - |
          import com.acme.Amounts;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.*;

          @RestController
          class Notices {
            Amounts amounts;
            JdbcTemplate jdbc;

            @PostMapping("/payments/webhook")
            void paid(@RequestParam String order, @RequestParam long cents) {
              requireAmount(order, cents);
              jdbc.update("update orders set status = 'PAID' where id = ?", order);
            }

            private void requireAmount(String order, long cents) {
              if (!amounts.matches(order, cents)) {
                throw new IllegalArgumentException("wrong amount");
              }
            }
          }

  refund-has-key:
    each: {call: "com.acme.Gateway#refund"}
    argument: 1
    require: {call: "com.acme.Options#key"}
    message: A refund without an idempotency key can be paid twice.
    examples:
      bad:
        - |
          import com.acme.Gateway;
          import com.acme.Options;

          class Refunds {
            void refund(Gateway gateway, String payment) {
              Options keyed = new Options().key("refund-" + payment);
              gateway.refund(payment, new Options());
            }
          }
      good:
        - |
          import com.acme.Gateway;
          import com.acme.Options;

          class Refunds {
            void refund(Gateway gateway, String payment) {
              gateway.refund(payment, optionsFor(payment));
            }

            private Options optionsFor(String payment) {
              Options options = new Options();
              options.key("refund-" + payment);
              return options;
            }
          }

  timeout-is-recorded:
    each: {catch: com.acme.GatewayTimeout}
    require: {call: "com.acme.Payments#markUnknown"}
    always: true
    message: After a timeout the charge may have gone through.
    fix: Mark the payment as unknown, or rethrow.
    examples:
      bad:
        - |
          import com.acme.Gateway;
          import com.acme.GatewayTimeout;

          class Checkout {
            boolean pay(Gateway gateway, String order) {
              try {
                gateway.charge(order);
                return true;
              } catch (GatewayTimeout timeout) {
                return false;
              }
            }
          }
      good:
        - |
          import com.acme.Gateway;
          import com.acme.GatewayTimeout;
          import com.acme.Payments;

          class Checkout {
            void pay(Gateway gateway, Payments payments, String order, boolean interactive) {
              try {
                gateway.charge(order);
              } catch (GatewayTimeout timeout) {
                if (interactive) {
                  throw timeout;
                }
                payments.markUnknown(order);
              }
            }
          }

  no-double-money:
    forbid: {declared: field, of-type: [double, float], word: [amount, price]}
    within: {annotated: "{jakarta,javax}.persistence.Entity"}
    message: Binary fractions cannot hold cents exactly.
    fix: Use BigDecimal, or a long of minor units.
    examples:
      bad:
        - |
          import jakarta.persistence.Entity;

          @Entity
          class Item {
            Double unitPrice;
          }
      good:
        - |
          import jakarta.persistence.Entity;

          @Entity
          class Item {
            java.math.BigDecimal unitPrice;
            double weight;
          }

  retryable-names-exceptions:
    forbid: {annotated: org.springframework.retry.annotation.Retryable, without: retryFor}
    message: Without retryFor, every exception is retried.
    examples:
      bad:
        - |
          import org.springframework.retry.annotation.Retryable;

          class Rates {
            @Retryable(maxAttempts = 3)
            public void refresh() {}
          }
      good:
        - |
          import org.springframework.retry.annotation.Retryable;

          class Rates {
            @Retryable(retryFor = java.io.IOException.class)
            public void refresh() {}
          }

  transactional-not-private:
    forbid:
      declared: private method
      annotated: "{org.springframework.transaction.annotation,jakarta.transaction,javax.transaction}.Transactional"
    message: No proxy sees the call of a private method, so it starts no transaction.
    examples:
      bad:
        - |
          import org.springframework.transaction.annotation.Transactional;

          class Ledger {
            @Transactional
            private void book() {}
          }
      good:
        - |
          import org.springframework.transaction.annotation.Transactional;

          @Transactional
          class Ledger {
            public void book() {
              check();
            }

            private void check() {}
          }

rules:
  callback-memory-dedupe:
    level: error
    summary: A callback remembers handled events only in this process's memory.
    reports: >-
      A callback whose only guard is a map, set or cache in this process's memory. It is reported instead of
      callback-not-idempotent.
    why: >-
      The memory is empty after a restart and on every other node, so a repeat that lands there does the work again.
    fix: >-
      Store the event's id under a unique key in the work's own transaction. A Redis set-if-absent must be removed when
      the work fails.
    leaves-alone:
      - Memory in front of a durable guard.
      - A map or set that Redisson or Hazelcast keeps for all nodes.
    cwe: 837
    examples:
      bad:
        - |
          import java.util.Set;
          import java.util.concurrent.ConcurrentHashMap;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;
            final Set<String> handled = ConcurrentHashMap.newKeySet();

            @PostMapping("/payments/webhook")
            void paid(@RequestParam String order, @RequestParam long cents) {
              if (handled.add(order)) {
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

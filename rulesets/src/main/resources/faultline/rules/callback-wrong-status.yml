rules:
  callback-wrong-status:
    level: warning
    summary: A callback's answer makes the sender do the wrong thing.
    reports: >-
      A duplicate that is answered with failure, a permanent fault (a bad signature, an unknown order, too low a
      balance) with 5xx, or a passing fault with 4xx. An uncaught exception counts only where the sources show its
      status.
    why: >-
      The status tells the sender whether to try again. A wrong one brings days of useless retries, or drops an event
      that a second try would have booked.
    fix: >-
      Answer a duplicate with success, a permanent fault with 4xx and a passing fault with 5xx.
    leaves-alone:
      - Success for duplicates, 4xx for permanent faults and 5xx for passing ones.
      - A provider's own failure text with 200 for a fault.
    cwe: 393
    examples:
      bad:
        - |
          import org.springframework.dao.DataAccessException;
          import org.springframework.http.ResponseEntity;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;

            @PostMapping("/payments/webhook")
            ResponseEntity<Void> paid(@RequestParam String order, @RequestParam long cents) {
              try {
                jdbc.update("update orders set status = 'PAID' where no = ? and status = 'OPEN'", order);
                return ResponseEntity.ok().build();
              } catch (DataAccessException e) {
                return ResponseEntity.badRequest().build();
              }
            }
          }
      good:
        - |
          import org.springframework.dao.DataAccessException;
          import org.springframework.http.ResponseEntity;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;

            @PostMapping("/payments/webhook")
            ResponseEntity<Void> paid(@RequestParam String order, @RequestParam long cents) {
              try {
                jdbc.update("update orders set status = 'PAID' where no = ? and status = 'OPEN'", order);
                return ResponseEntity.ok().build();
              } catch (DataAccessException e) {
                return ResponseEntity.status(503).build();
              }
            }
          }

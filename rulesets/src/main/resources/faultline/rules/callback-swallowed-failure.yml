rules:
  callback-swallowed-failure:
    level: warning
    summary: A callback reports success after its work has failed.
    reports: >-
      A failure of the core work that is caught, after which the sender is still told "success". The core work is the
      database writes, or in a callback without any, its one request or message.
    why: >-
      The sender stops delivering once it hears of success, so the event is lost for good.
    fix: >-
      Let the exception through, or answer with 5xx or the provider's failure text.
    leaves-alone:
      - A caught duplicate-key error.
      - A failed step that is not the core work, such as an SMS.
      - A failed step whose result a later write replaces with a fallback, such as the original URL for a copy.
      - A failure that is stored for a later retry.
    cwe: 390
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
                return ResponseEntity.ok().build();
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

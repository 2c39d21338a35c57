rules:
  callback-marked-early:
    level: error
    summary: A callback marks an event as done before its work is committed.
    reports: >-
      A "done" key that is set outside the work's transaction before the work commits, and that is not removed on
      failure: in Redis, with REQUIRES_NEW, or as a row that is committed on its own.
    why: >-
      If the work fails, the key stays. Every later delivery is skipped as a duplicate, and the payment is never
      booked.
    fix: >-
      Store the key in the same transaction as the work, or remove it when the work fails.
    leaves-alone:
      - Marking after the commit.
      - Marking in the same transaction.
      - A key that is removed on failure.
      - A lock that expires within 60 seconds or is released in finally.
    cwe: 696
    examples:
      bad:
        - |
          import java.time.Duration;
          import org.springframework.data.redis.core.StringRedisTemplate;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;
            StringRedisTemplate redis;

            @PostMapping("/payments/webhook")
            void paid(@RequestParam String order, @RequestParam long cents) {
              if (!redis.opsForValue().setIfAbsent("paid:" + order, "1", Duration.ofDays(7))) {
                return;
              }
              jdbc.update("update wallet set cents = cents + ? where order_no = ?", cents, order);
            }
          }
      good:
        - |
          import java.time.Duration;
          import org.springframework.data.redis.core.StringRedisTemplate;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestParam;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;
            StringRedisTemplate redis;

            @PostMapping("/payments/webhook")
            void paid(@RequestParam String order, @RequestParam long cents) {
              if (!redis.opsForValue().setIfAbsent("paid:" + order, "1", Duration.ofDays(7))) {
                return;
              }
              try {
                jdbc.update("update wallet set cents = cents + ? where order_no = ?", cents, order);
              } catch (RuntimeException e) {
                redis.delete("paid:" + order);
                throw e;
              }
            }
          }

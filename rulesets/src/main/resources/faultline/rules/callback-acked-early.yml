rules:
  callback-acked-early:
    level: warning
    summary: The sender is told "success" while the work exists only in memory.
    reports: >-
      A callback whose core work is handed to an executor, to @Async or to a future or subscription that nobody
      awaits, or follows the written answer, while neither the event nor its work was stored first. An id alone is not
      enough. Core work is any database or outgoing write but audit rows and notifications.
    why: >-
      The sender never delivers an event again once it is told success. A restart, a full queue or an exception then
      loses the payment for good.
    fix: >-
      Do the work before answering, or store the event in an inbox table or a broker first and work from there.
    leaves-alone:
      - An inbox row or a broker first.
      - Waiting for the work.
      - Leaving only steps such as SMS, mail or push for later.
    cwe: 221
    examples:
      bad:
        - |
          import java.util.concurrent.Executor;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.web.bind.annotation.PostMapping;
          import org.springframework.web.bind.annotation.RequestBody;
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Payments {
            JdbcTemplate jdbc;
            Executor workers;

            record Notice(String order, long amount, boolean success) {}

            @PostMapping("/payments/webhook")
            void receive(@RequestBody Notice notice) {
              if (notice.success()) {
                workers.execute(() ->
                    jdbc.update("update orders set status = 'PAID' where no = ? and amount = ? and status = 'OPEN'",
                        notice.order(), notice.amount()));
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

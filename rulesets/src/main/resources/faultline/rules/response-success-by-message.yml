rules:
  response-success-by-message:
    level: warning
    summary: Success is decided by a response's message text.
    reports: >-
      A remote msg, message or errmsg is compared with text to decide what happens, with no code or flag tested before
      or in the same condition.
    why: >-
      Messages are written for people. A provider rewords or translates them without notice, and every success then
      looks like a failure, or the reverse.
    fix: Compare the code or the success flag, and keep the message for display.
    leaves-alone:
      - Comparing a code or status field.
      - A message that is only shown or logged.
      - A message that is examined after the code, or on the non-2xx branch.
      - The message of an exception.
    examples:
      bad:
        - |
          import org.springframework.web.client.RestTemplate;

          class Texts {
            record Reply(int code, String msg) {}

            private RestTemplate http;

            boolean send(String text) {
              Reply reply = http.postForObject("https://sms.example.com/messages", text, Reply.class);
              return "ok".equals(reply.msg());
            }
          }
      good:
        - |
          import org.springframework.web.client.RestTemplate;

          class Texts {
            record Reply(int code, String msg) {}

            private RestTemplate http;

            boolean send(String text) {
              Reply reply = http.postForObject("https://sms.example.com/messages", text, Reply.class);
              return reply.code() == 0;
            }
          }

rules:
  retry-ignores-cancel:
    level: warning
    summary: A retry loop sends again after it has been interrupted.
    reports: >-
      A retry loop that catches the interruption of its wait and sends again. Restoring the interrupt flag is not enough unless something tests it.
    why: >-
      An interrupt means that the caller has given up or that the program is shutting down. The remaining attempts still go out, and once the flag is set they no longer wait.
    fix: Leave the loop or throw when the wait is interrupted.
    leaves-alone:
      - A loop that is left, by a jump or an exception, when its wait is interrupted.
      - A loop that tests the interrupt flag before it sends.
    cwe: 705
    examples:
      bad:
        - |
          import org.springframework.web.client.ResourceAccessException;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            RestTemplate http;

            String latest() {
              for (int attempt = 1; attempt <= 3; attempt++) {
                try {
                  return http.getForObject("https://feed.example.com/prices", String.class);
                } catch (ResourceAccessException failure) {
                  try {
                    Thread.sleep(500);
                  } catch (InterruptedException interrupted) {
                    Thread.currentThread().interrupt();
                  }
                }
              }
              throw new IllegalStateException("The feed does not answer.");
            }
          }
      good:
        - |
          import org.springframework.web.client.ResourceAccessException;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            RestTemplate http;

            String latest() {
              for (int attempt = 1; attempt <= 3; attempt++) {
                try {
                  return http.getForObject("https://feed.example.com/prices", String.class);
                } catch (ResourceAccessException failure) {
                  try {
                    Thread.sleep(500);
                  } catch (InterruptedException interrupted) {
                    Thread.currentThread().interrupt();
                    break;
                  }
                }
              }
              throw new IllegalStateException("The feed does not answer.");
            }
          }

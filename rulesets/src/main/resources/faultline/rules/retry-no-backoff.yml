rules:
  retry-no-backoff:
    level: warning
    summary: A request is retried with no wait between attempts.
    reports: >-
      A retry that sends again at once after some failure.
    why: >-
      Immediate attempts all meet the same fault, and they add load just when the server can least take it.
    fix: Wait between attempts, longer each time and with some jitter.
    leaves-alone:
      - A library whose default waits.
      - An immediate retry after renewing a token.
      - Failover to another host.
    cwe: 799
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
                  System.err.println("attempt " + attempt + " failed");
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

            String latest() throws InterruptedException {
              for (int attempt = 1; attempt <= 3; attempt++) {
                try {
                  return http.getForObject("https://feed.example.com/prices", String.class);
                } catch (ResourceAccessException failure) {
                  Thread.sleep(200L << attempt);
                }
              }
              throw new IllegalStateException("The feed does not answer.");
            }
          }

rules:
  retry-unbounded:
    level: warning
    summary: A retry has no limit, or too high a one.
    reports: >-
      A retried request with no limit on attempts or time, or with more calls in all than maxAttempts. Renewing a token bounds nothing.
    why: >-
      During an outage every caller holds its thread and multiplies the load on a server that is already failing.
    fix: Limit the attempts to a few, or give the whole operation a deadline.
    leaves-alone:
      - A deadline, however many calls fit in it.
      - A loop that also repeats after a success, as paging, streaming and polling do.
      - A limit that the sources do not fix, such as one that is injected.
    cwe: 770
    options: {maxAttempts: 5}
    option-help: {maxAttempts: "The most calls in all, the first included."}
    examples:
      bad:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            RestTemplate http;

            @Retryable(maxAttempts = 50)
            public String latest() {
              return http.getForObject("https://feed.example.com/prices", String.class);
            }
          }
      good:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            RestTemplate http;

            @Retryable(maxAttempts = 3)
            public String latest() {
              return http.getForObject("https://feed.example.com/prices", String.class);
            }
          }

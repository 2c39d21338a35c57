rules:
  retry-on-client-error:
    level: warning
    summary: A retry also fires on failures that cannot pass.
    reports: >-
      A retry that also fires on 400, 401, 403, 404, 409 or 413, or on a business failure such as "success: false".
    why: >-
      The same request gets the same answer, so the retry only delays the error. Repeated bad credentials can lock an account.
    fix: Retry only I/O errors, 408, 429 and 5xx.
    leaves-alone:
      - Retries limited to I/O errors, 408, 429 and 5xx.
      - 401 or 403 followed by a new token.
      - 409 followed by reading the state again.
    examples:
      bad:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            RestTemplate http;

            @Retryable
            public String latest() {
              return http.getForObject("https://feed.example.com/prices", String.class);
            }
          }
      good:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.ResourceAccessException;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            RestTemplate http;

            @Retryable(retryFor = ResourceAccessException.class)
            public String latest() {
              return http.getForObject("https://feed.example.com/prices", String.class);
            }
          }

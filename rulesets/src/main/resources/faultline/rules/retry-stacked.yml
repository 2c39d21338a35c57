rules:
  retry-stacked:
    level: warning
    summary: Two retries around one request multiply their attempts.
    reports: >-
      One request under two retries that both fire on the same failure, so that their counts multiply past the option
      maxAttempts of retry-unbounded. The finding stands at the outer retry. A configurable limit counts as its
      default, or else as 2.
    why: >-
      Each limit looks harmless where it is written. Together they send a failing server the product of the two, and
      hold the caller for as long.
    fix: >-
      Retry in one layer only, or let the outer retry stop on what the inner one throws.
    leaves-alone:
      - A transport's default resend as the inner retry. Feign's Retryer is not that.
      - A shared budget or deadline.
      - An inner poll.
      - An outer retry that stops on what the inner one throws.
      - One renewal of a token.
    cwe: 770
    examples:
      bad:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            Rates rates;

            @Retryable(maxAttempts = 3)
            public double inEuros(double dollars) {
              return dollars * rates.today();
            }
          }

          class Rates {
            RestTemplate http;

            @Retryable(maxAttempts = 3)
            public double today() {
              return http.getForObject("https://feed.example.com/rates/usd", Double.class);
            }
          }
      good:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            Rates rates;

            public double inEuros(double dollars) {
              return dollars * rates.today();
            }
          }

          class Rates {
            RestTemplate http;

            @Retryable(maxAttempts = 3)
            public double today() {
              return http.getForObject("https://feed.example.com/rates/usd", Double.class);
            }
          }

rules:
  retry-after-ignored:
    level: warning
    summary: A retry on 429 does not read Retry-After.
    reports: >-
      Code that singles out 429 and sends again without reading the Retry-After header.
    why: >-
      The server has said when it will take the request. Earlier attempts are refused too, and can lengthen the ban.
    fix: Wait as long as Retry-After says, and fall back on your own delay only when it is missing.
    leaves-alone:
      - A library that honours the header.
      - Giving up on 429.
      - 429 as one of a list of statuses.
    examples:
      bad:
        - |
          import org.springframework.web.client.HttpClientErrorException;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            RestTemplate http;

            String latest() throws InterruptedException {
              for (int attempt = 1; attempt <= 3; attempt++) {
                try {
                  return http.getForObject("https://feed.example.com/prices", String.class);
                } catch (HttpClientErrorException.TooManyRequests failure) {
                  Thread.sleep(1000);
                }
              }
              throw new IllegalStateException("The feed does not answer.");
            }
          }
      good:
        - |
          import org.springframework.web.client.HttpClientErrorException;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            RestTemplate http;

            String latest() throws InterruptedException {
              for (int attempt = 1; attempt <= 3; attempt++) {
                try {
                  return http.getForObject("https://feed.example.com/prices", String.class);
                } catch (HttpClientErrorException.TooManyRequests failure) {
                  String seconds = failure.getResponseHeaders().getFirst("Retry-After");
                  Thread.sleep(seconds == null ? 1000 : 1000 * Long.parseLong(seconds));
                }
              }
              throw new IllegalStateException("The feed does not answer.");
            }
          }

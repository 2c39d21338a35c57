rules:
  polling-after-auth-failure:
    level: warning
    summary: Polling goes on with a token that was refused.
    reports: >-
      A polling loop or scheduled task that tests for 401 or "valid: false" and carries on with the same token. Ending one scheduled run, or slowing down, is carrying on.
    why: >-
      A refused token does not recover. Each further poll fails, hides that the user must sign in again, and can get the account or the address blocked.
    fix: Stop the polling, or clear or renew the token.
    leaves-alone:
      - Polling that stops, cancels its task or throws out of its loop.
      - Polling that clears or renews the token.
    examples:
      bad:
        - |
          import org.springframework.scheduling.annotation.Scheduled;
          import org.springframework.web.client.HttpClientErrorException;
          import org.springframework.web.client.RestClient;

          class Alerts {
            RestClient http;
            String token;

            @Scheduled(fixedDelay = 10_000)
            void poll() {
              if (token == null) {
                return;
              }
              try {
                http.get().uri("/alerts").header("Authorization", "Bearer " + token).retrieve().toBodilessEntity();
              } catch (HttpClientErrorException.Unauthorized refused) {
                System.err.println("The token was refused.");
              }
            }
          }
      good:
        - |
          import org.springframework.scheduling.annotation.Scheduled;
          import org.springframework.web.client.HttpClientErrorException;
          import org.springframework.web.client.RestClient;

          class Alerts {
            RestClient http;
            String token;

            @Scheduled(fixedDelay = 10_000)
            void poll() {
              if (token == null) {
                return;
              }
              try {
                http.get().uri("/alerts").header("Authorization", "Bearer " + token).retrieve().toBodilessEntity();
              } catch (HttpClientErrorException.Unauthorized refused) {
                token = null;
              }
            }
          }

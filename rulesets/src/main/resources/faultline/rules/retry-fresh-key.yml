rules:
  retry-fresh-key:
    level: error
    summary: A retried write gets a new idempotency key on each attempt.
    reports: >-
      A retried write whose key is made anew inside the retried code, or holds the number of the attempt.
      It is reported instead of retry-on-write.
    why: The server recognises a repeat by its key. With a new key, each attempt is a new order.
    fix: Make the key once, outside the retried code, or derive it from the ids of the business operation.
    leaves-alone:
      - A key that is made once, before the first attempt.
      - A key that the first attempt makes and keeps for the others.
      - A key that is derived from business ids.
    cwe: 837
    examples:
      bad:
        - |
          import java.util.UUID;
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestClient;

          class Payouts {
            RestClient http;

            @Retryable
            public void pay(long payoutId) {
              http.post().uri("/payouts").header("Idempotency-Key", UUID.randomUUID().toString())
                  .body(payoutId).retrieve().toBodilessEntity();
            }
          }
      good:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestClient;

          class Payouts {
            RestClient http;

            @Retryable
            public void pay(long payoutId) {
              http.post().uri("/payouts").header("Idempotency-Key", "payout-" + payoutId)
                  .body(payoutId).retrieve().toBodilessEntity();
            }
          }

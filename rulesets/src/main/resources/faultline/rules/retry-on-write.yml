rules:
  retry-on-write:
    level: error
    summary: A write is retried automatically, with no idempotency key.
    reports: >-
      An outgoing POST, PUT, PATCH or DELETE that an annotation, a retry library, a loop, a recursion, a second call,
      an interceptor or a setting sends again after a failure that does not prove that nothing ran.
    why: >-
      A timeout or a 5xx does not mean that the server did nothing. If it did act, the second attempt books, charges or sends twice.
    fix: Create one idempotency key before the first attempt and send it with each, or retry only when the connection was refused.
    leaves-alone:
      - A write with an idempotency key that is fixed before the first attempt.
      - A retry limited to failures that prove that nothing ran, which are a refused connection, a connect timeout, DNS, 429, and a refused token that is then renewed.
      - A retry that reads the state back before it sends again.
      - A loop over different items or pages.
      - A policy of one attempt.
      - A POST or PUT whose last path segment says that it reads, such as a search or a token request.
    cwe: 837
    options:
      safeMethods: []
      idempotencyKeys: [idempotencyKey, clientRequestId, out_trade_no, out_refund_no]
    option-values: {safeMethods: [PUT, DELETE]}
    option-help:
      safeMethods: The HTTP methods that the servers you call treat as idempotent, and that may therefore be retried.
      idempotencyKeys: The names of the headers, query parameters and fields that are keys. Letter case and separators do not matter.
    examples:
      bad:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestTemplate;

          class Payouts {
            RestTemplate http;

            @Retryable
            public String pay(Transfer transfer) {
              return http.postForObject("https://bank.example.com/payouts", transfer, String.class);
            }

            record Transfer(String account, long cents) {}
          }
      good:
        - |
          import org.springframework.retry.annotation.Retryable;
          import org.springframework.web.client.RestTemplate;

          class Payouts {
            RestTemplate http;

            @Retryable
            public String pay(Transfer transfer) {
              return http.postForObject("https://bank.example.com/payouts", transfer, String.class);
            }

            record Transfer(String idempotencyKey, String account, long cents) {}
          }

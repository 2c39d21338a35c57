rules:
  response-success-ignored:
    level: warning
    summary: A remote envelope's success flag is never read.
    reports: >-
      The payload of an envelope that an HTTP call or a Feign or Retrofit interface returns is used, or a write's
      envelope is dropped, without reading its flag, such as success, valid, ok, code, errcode or status. An envelope
      may be a class, a map or a JSON tree. An SDK's result that carries a refusal is one, and so is the answer of an
      endpoint that is known to refuse with status 200.
    why: >-
      An envelope reports business failures with status 200. Its payload is then null or stale, and a refused write
      passes for a done one.
    fix: Read the flag first and take the failure path, best in one method that unwraps every envelope.
    leaves-alone:
      - A check in a helper, in the envelope's own accessor or in the client's decoder.
      - A null test of the payload in an if statement or an assertion.
      - An envelope that is passed on whole.
      - Envelopes that the project builds itself.
      - Ordinary objects that merely have a status or a code.
      - An untyped tree, unless its endpoint, its message or a flag that is read from the same API shows an envelope.
    cwe: 252
    examples:
      bad:
        - |
          import org.springframework.web.client.RestTemplate;

          class Stock {
            record Reply(boolean success, String message, Integer data) {}

            private RestTemplate http;

            int available(String sku) {
              Reply reply = http.getForObject("https://stock.example.com/items/" + sku, Reply.class);
              return reply.data();
            }
          }
      good:
        - |
          import org.springframework.web.client.RestTemplate;

          class Stock {
            record Reply(boolean success, String message, Integer data) {}

            private RestTemplate http;

            int available(String sku) {
              Reply reply = http.getForObject("https://stock.example.com/items/" + sku, Reply.class);
              if (!reply.success()) {
                throw new IllegalStateException("No stock figure for " + sku);
              }
              return reply.data();
            }
          }

rules:
  response-stored-unchecked:
    level: warning
    summary: A response overwrites a cache or file without being checked.
    reports: >-
      A response's data replaces a cached value, a backup or a file with no check for null, empty or failure. A test
      of the status, or a client that throws on 4xx and 5xx, is enough for a whole body, but not for an envelope's payload.
    why: >-
      One bad answer destroys the last good copy, at the very time when the other system cannot supply a new one.
    fix: >-
      Check the flag and that the data is complete, and keep the old value otherwise. For a file, write a temporary
      one, validate it and move it into place.
    leaves-alone:
      - A check of the response before the write.
      - A new or uniquely named file or key.
      - A temporary file that is validated and then moved.
    cwe: 252
    examples:
      bad:
        - |
          import com.fasterxml.jackson.databind.JsonNode;
          import java.util.Map;
          import java.util.concurrent.ConcurrentHashMap;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            private final Map<String, String> cache = new ConcurrentHashMap<>();
            private RestTemplate http;

            void refresh(String sku) {
              JsonNode answer = http.getForObject("https://shop.example.com/prices/" + sku, JsonNode.class);
              String price = answer.path("price").asText();
              cache.put(sku, price);
            }
          }
      good:
        - |
          import com.fasterxml.jackson.databind.JsonNode;
          import java.util.Map;
          import java.util.concurrent.ConcurrentHashMap;
          import org.springframework.web.client.RestTemplate;

          class Prices {
            private final Map<String, String> cache = new ConcurrentHashMap<>();
            private RestTemplate http;

            void refresh(String sku) {
              JsonNode answer = http.getForObject("https://shop.example.com/prices/" + sku, JsonNode.class);
              String price = answer.path("price").asText();
              if (!price.isEmpty()) {
                cache.put(sku, price);
              }
            }
          }

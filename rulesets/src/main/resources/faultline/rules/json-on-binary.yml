rules:
  json-on-binary:
    level: error
    summary: A response that can be a file is parsed as JSON.
    reports: >-
      A JSON parse, by a library or by the client, of a response that can be a file, with no guard before it. A
      response can be a file if the request accepts a non-JSON type, has a file extension or format parameter, or goes
      to a known file endpoint; if the same body is used as a file; or if its path or method speaks of a download and
      the result has no class of its own.
    why: >-
      Many endpoints answer with a file on success and with JSON on failure. Code that always parses fails on exactly
      the calls that worked.
    fix: Read the body as bytes, and parse it only if the response's Content-Type says that it is JSON.
    leaves-alone:
      - JSON that is unpacked from a GZIP or ZIP stream.
      - A parse that depends on the response's Content-Type, Content-Disposition, length or content, on a failed image decode, or on the kind of answer that the caller asked for.
      - A parse of the non-2xx branch only.
      - A trial parse whose catch goes on with the file.
      - "JSON about a file: bound to a class with fields, or read for a link, ticket, id or Base64 field."
      - The download of a .json file.
    cwe: 241
    examples:
      bad:
        - |
          import com.fasterxml.jackson.databind.*;
          import java.io.IOException;
          import org.springframework.http.*;
          import org.springframework.web.client.RestTemplate;

          class Receipts {
            private RestTemplate http;
            private ObjectMapper json;

            byte[] receipt(String id) throws IOException {
              ResponseEntity<byte[]> answer =
                  http.getForEntity("https://pay.example.com/receipts/" + id + ".pdf", byte[].class);
              JsonNode tree = json.readTree(answer.getBody());
              if (tree.has("error")) {
                throw new IOException(tree.path("error").asText());
              }
              return answer.getBody();
            }
          }
      good:
        - |
          import com.fasterxml.jackson.databind.*;
          import java.io.IOException;
          import org.springframework.http.*;
          import org.springframework.web.client.RestTemplate;

          class Receipts {
            private RestTemplate http;
            private ObjectMapper json;

            byte[] receipt(String id) throws IOException {
              ResponseEntity<byte[]> answer =
                  http.getForEntity("https://pay.example.com/receipts/" + id + ".pdf", byte[].class);
              if (MediaType.APPLICATION_JSON.isCompatibleWith(answer.getHeaders().getContentType())) {
                throw new IOException(json.readTree(answer.getBody()).path("error").asText());
              }
              return answer.getBody();
            }
          }

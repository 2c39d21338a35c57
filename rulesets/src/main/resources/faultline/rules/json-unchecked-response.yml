rules:
  json-unchecked-response:
    level: warning
    summary: A body is parsed as JSON before its status or Content-Type is checked.
    reports: >-
      A JSON parse of a body that also arrives for 4xx and 5xx answers, with neither status nor Content-Type tested
      first. Reading an error code after the parse is no check. Each parse is reported once.
    why: >-
      A gateway's 503 HTML page ends as a parse error. The status is lost, so the caller cannot tell an outage from a
      bug.
    fix: Test the status before parsing, and put it into the exception.
    leaves-alone:
      - Calls that throw on 4xx and 5xx.
      - A check in a helper or in the client's interceptor.
      - A caught parse error that keeps the status.
      - A response that code outside the sources has seen first. It is listed as undecided.
    cwe: 252
    examples:
      bad:
        - |
          import com.fasterxml.jackson.databind.*;
          import java.io.IOException;
          import okhttp3.*;

          class Rates {
            private OkHttpClient http;
            private ObjectMapper json;

            JsonNode today() throws IOException {
              Request request = new Request.Builder().url("https://bank.example.com/rates").build();
              try (Response response = http.newCall(request).execute()) {
                return json.readTree(response.body().string());
              }
            }
          }
      good:
        - |
          import com.fasterxml.jackson.databind.*;
          import java.io.IOException;
          import okhttp3.*;

          class Rates {
            private OkHttpClient http;
            private ObjectMapper json;

            JsonNode today() throws IOException {
              Request request = new Request.Builder().url("https://bank.example.com/rates").build();
              try (Response response = http.newCall(request).execute()) {
                if (!response.isSuccessful()) {
                  throw new IOException("The server answered " + response.code());
                }
                return json.readTree(response.body().string());
              }
            }
          }

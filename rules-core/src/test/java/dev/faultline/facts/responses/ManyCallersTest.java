package dev.faultline.facts.responses;

import static dev.faultline.facts.responses.Snippets.OKHTTP;

import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManyCallersTest {
  private static final String OPERATIONS =
      IntStream.range(0, 30)
          .mapToObj(
              "Object item%1$d() throws IOException { return call(\"/items/%1$d\"); }\n"::formatted)
          .collect(Collectors.joining());

  @TempDir Path folder;

  @Test
  void aTransportThatGuardsItsParseDoesNotSpeakForOneThatDoesNot() {
    new Snippets(folder, "json-on-binary")
        .verify(
            OKHTTP,
            """
            interface Transport { JsonNode send(String path) throws IOException; }
            class Careful implements Transport {
              public JsonNode send(String path) throws IOException {
                Response response = http.newCall(new Request.Builder().url(path).build()).execute();
                if (!response.isSuccessful() || !response.header("Content-Type").contains("json")) throw new IOException();
                return json.readTree(response.body().string());
              }
            }
            class Careless implements Transport {
              public JsonNode send(String path) throws IOException {
                Response response = http.newCall(new Request.Builder().url(path).build()).execute();
                if (!response.isSuccessful()) throw new IOException();
                return json.readTree(response.body().string());
              }
            }
            Transport transport;
            JsonNode call(String path) throws IOException { return transport.send(path); }
            Object terms() throws IOException {
              return call("/terms.pdf"); // finding: json-on-binary
            }
            """
                + OPERATIONS);
  }

  @Test
  void eachOfManyCallersIsJudgedWithItsHelpers() {
    new Snippets(folder, "response-success-ignored")
        .verify(
            OKHTTP,
            """
            record Reply(boolean success, String data) {}
            Reply call(String path) throws IOException {
              return json.readValue(get(path).body().string(), Reply.class);
            }
            """
                + OPERATIONS
                + """
            String last() throws IOException { return unwrap(call("/last")); }
            String unwrap(Reply reply) { return reply.data(); } // finding: response-success-ignored
            """);
  }

  @Test
  void aHelpersTestCountsOnlyForTheCallersThatGiveItASay() {
    new Snippets(folder, "json-unchecked-response")
        .verify(
            OKHTTP,
            """
            String text(String path, boolean strict, Runnable onError) throws IOException {
              Response answer = get(path);
              if (!answer.isSuccessful()) {
                onError.run();
                if (strict) throw new IOException("failed");
              }
              return answer.body().string();
            }
            void use() throws IOException {
              json.readTree(text("/a", false, () -> {})); // finding: json-unchecked-response
              json.readTree(text("/b", true, () -> {}));
            }
            """);
  }
}

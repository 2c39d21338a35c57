package dev.faultline.facts.retries;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SameRequestTest {
  @TempDir Path folder;

  @Test
  void readingAConnectionsStatusTwiceSendsOnce() {
    new Project(folder)
        .java(
            """
            import java.net.*;
            class Orders {
              void place() throws Exception {
                HttpURLConnection connection = (HttpURLConnection) new URL("https://shop.example/orders").openConnection();
                connection.setRequestMethod("POST");
                if (connection.getResponseCode() != 200) {
                  throw new IllegalStateException("status " + connection.getResponseCode());
                }
              }
            }
            """)
        .verify("retry-.*");
  }

  @Test
  void aParameterThatIsOnlyGivenADefaultIsStillTheSameRequest() {
    new Project(folder)
        .java(
            """
            import java.util.*;
            class Texts {
              org.springframework.web.client.RestTemplate rest;
              void send(Map<String, String> values, int left) {
                if (values == null) values = new HashMap<>();
                try {
                  rest.postForObject("https://sms.example/messages", values, String.class);
                } catch (RuntimeException e) {
                  if (left > 0) send(values, left - 1); // finding: retry-on-write
                }
              }
            }
            """)
        .verify("retry-on-write");
  }
}

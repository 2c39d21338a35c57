import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;

class Refunds {
  int refund(HttpClient client, String refundId) throws InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(URI.create("https://bank.example/refunds"))
            .timeout(Duration.ofSeconds(5))
            .header("Idempotency-Key", refundId)
            .POST(BodyPublishers.ofString("amount=5"))
            .build();
    for (int attempt = 0; attempt < 3; attempt++) {
      try {
        return client.send(request, BodyHandlers.discarding()).statusCode();
      } catch (IOException e) {
        Thread.sleep(200L << attempt);
      }
    }
    throw new IllegalStateException("The bank does not answer.");
  }
}

package com.acme.checkout;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.UUID;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** What the rest of the service needs from the payment provider. */
@Component
class Provider {
  private static final Logger LOG = LoggerFactory.getLogger(Provider.class);

  // finding: request-no-timeout
  private final HttpClient http = HttpClient.newHttpClient();
  private final Sleeper sleeper;

  @Value("${checkout.provider-url}")
  private String baseUrl;

  @Value("${checkout.provider-token}")
  private String token;

  @Value("${checkout.merchant}")
  private String merchant;

  @Value("${checkout.device-id}")
  private String deviceId;

  Provider(Sleeper sleeper) {
    this.sleeper = sleeper;
  }

  HttpResponse<String> paymentMethods() throws IOException, InterruptedException {
    String url = baseUrl + "/methods?merchant=" + merchant;
    // finding: log-url-query
    LOG.info("GET {}", url);
    // finding: log-device-id
    LOG.info("Asking as device {}", deviceId);
    HttpRequest request = request(url).build();
    // finding: retry-unbounded, retry-on-client-error, retry-after-ignored, retry-ignores-cancel
    for (int attempt = 1; attempt <= 10; attempt++) {
      HttpResponse<String> response = http.send(request, BodyHandlers.ofString());
      // finding: polling-after-auth-failure
      if (response.statusCode() == 200 || response.statusCode() == 401) {
        return response;
      }
      try {
        if (response.statusCode() == 429) {
          sleeper.sleep(Duration.ofSeconds(2));
        } else {
          sleeper.sleep(Duration.ofSeconds(1));
        }
      } catch (InterruptedException e) {
        LOG.warn("The wait was cut short");
      }
    }
    throw new IOException("The provider does not list its payment methods.");
  }

  byte[] receipt(long orderId) throws IOException, InterruptedException {
    HttpRequest request = request(baseUrl + "/receipts/" + orderId + ".png").build();
    return http.send(request, BodyHandlers.ofByteArray()).body();
  }

  void tell(String phone, String text) throws IOException, InterruptedException {
    // finding: retry-stacked, retry-fresh-key
    for (int round = 1; ; round++) {
      try {
        sendSms(phone, text);
        return;
      } catch (IOException e) {
        if (round == 3) {
          throw e;
        }
        sleeper.sleep(Duration.ofSeconds(10));
      }
    }
  }

  private void sendSms(String phone, String text) throws IOException, InterruptedException {
    // finding: retry-fresh-key
    for (int attempt = 1; attempt <= 3; attempt++) {
      HttpRequest request =
          request(baseUrl + "/sms")
              .header("Idempotency-Key", UUID.randomUUID().toString())
              .POST(BodyPublishers.ofString(phone + ": " + text))
              .build();
      if (http.send(request, BodyHandlers.discarding()).statusCode() < 500) {
        return;
      }
      sleeper.sleep(Duration.ofSeconds(attempt));
    }
    throw new IOException("The SMS did not go out.");
  }

  private HttpRequest.Builder request(String url) {
    return HttpRequest.newBuilder(URI.create(url))
        .header("Authorization", "Bearer " + token)
        .header("X-Device-Id", deviceId);
  }
}

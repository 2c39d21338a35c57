package com.acme.checkout;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Polls the ways to pay, and serves them from a cache. */
@RestController
class PaymentMethods {
  private static final Logger LOG = LoggerFactory.getLogger(PaymentMethods.class);

  private final Map<String, JsonNode> cache = new ConcurrentHashMap<>();
  private final Provider provider;
  private final ObjectMapper json;

  PaymentMethods(Provider provider, ObjectMapper json) {
    this.provider = provider;
    this.json = json;
  }

  @GetMapping("/payment-methods")
  JsonNode list() {
    return cache.get("methods");
  }

  @Scheduled(fixedDelay = 60_000)
  void poll() throws IOException, InterruptedException {
    HttpResponse<String> response = provider.paymentMethods();
    if (response.statusCode() == 401) {
      LOG.warn("The provider refused the token");
      return;
    }
    Envelope answer = json.readValue(response.body(), Envelope.class);
    // finding: response-success-ignored, response-stored-unchecked
    cache.put("methods", answer.data().path("items"));
  }

  record Envelope(boolean success, String message, JsonNode data) {}
}

package com.acme.checkout;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.time.Duration;
import okhttp3.FormBody;
import okhttp3.OkHttpClient;
import okhttp3.Request;
import okhttp3.Response;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/** Charges orders. */
@RestController
class Charges {
  private static final Logger LOG = LoggerFactory.getLogger(Charges.class);

  private final OkHttpClient http;
  private final ObjectMapper json;
  private final JdbcTemplate jdbc;
  private final String url;
  private final String token;

  Charges(
      ObjectMapper json,
      JdbcTemplate jdbc,
      @Value("${checkout.provider-url}") String url,
      @Value("${checkout.provider-token}") String token,
      @Value("${checkout.timeout}") Duration timeout) {
    // finding: retry-by-default
    this.http = new OkHttpClient.Builder().readTimeout(timeout).build();
    this.json = json;
    this.jdbc = jdbc;
    this.url = url;
    this.token = token;
  }

  @PostMapping("/orders/{id}/charge")
  ResponseEntity<Void> charge(@PathVariable long id) {
    Request request = chargeFor(id);
    // finding: retry-on-write, retry-no-backoff
    for (int attempt = 1; attempt <= 3; attempt++) {
      try (Response response = http.newCall(request).execute()) {
        String body = response.body().string();
        // finding: log-body
        LOG.info("The provider answered {}", body);
        // finding: json-unchecked-response
        JsonNode answer = json.readTree(body);
        // finding: response-success-by-message
        if ("Declined".equals(answer.path("message").asText())) {
          return ResponseEntity.status(HttpStatus.PAYMENT_REQUIRED).build();
        }
        jdbc.update("update orders set status = 'CHARGED' where id = ?", id);
        return ResponseEntity.ok().build();
      } catch (IOException e) {
        // finding: log-secret
        LOG.warn("Attempt {} with token {} failed", attempt, token);
      }
    }
    return ResponseEntity.internalServerError().build();
  }

  @PostMapping("/orders/{id}/one-click")
  ResponseEntity<Void> oneClick(@PathVariable long id) {
    try (Response response = http.newCall(chargeFor(id)).execute()) {
      return ResponseEntity.status(response.code()).build();
      // finding: timeout-as-failure
    } catch (IOException e) {
      jdbc.update("update orders set status = 'CANCELLED' where id = ?", id);
      jdbc.update(
          "insert into ledger (order_id, cents) select id, -cents from orders where id = ?", id);
      return ResponseEntity.status(HttpStatus.PAYMENT_REQUIRED).build();
    }
  }

  private Request chargeFor(long id) {
    String cents = jdbc.queryForObject("select cents from orders where id = ?", String.class, id);
    FormBody charge = new FormBody.Builder().add("orderId", "" + id).add("cents", cents).build();
    return new Request.Builder()
        .url(url + "/charges")
        .header("Authorization", "Bearer " + token)
        .post(charge)
        .build();
  }
}

package com.acme.checkout;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.core.ParameterizedTypeReference;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;

/** The payment provider's API. Each answer is checked for transport, business flag and data. */
@Component
class Provider {
  private static final ParameterizedTypeReference<Envelope<Object>> RESULT =
      new ParameterizedTypeReference<>() {};
  private static final ParameterizedTypeReference<Envelope<Page>> PAGE =
      new ParameterizedTypeReference<>() {};

  private final RestClient http;
  private final Calls calls;
  private final String merchant;

  Provider(
      RestClient.Builder builder,
      Calls calls,
      Token token,
      @Value("${checkout.provider-url}") String url,
      @Value("${checkout.merchant}") String merchant,
      @Value("${checkout.device-id}") String deviceId) {
    this.http =
        builder
            .baseUrl(url)
            .defaultHeader("X-Device-Id", deviceId)
            .requestInitializer(request -> token.addTo(request.getHeaders()))
            .build();
    this.calls = calls;
    this.merchant = merchant;
  }

  /** Returns whether the provider took the money. If it throws, that may still have happened. */
  boolean charge(long orderId, long cents) {
    Map<String, Long> charge = Map.of("orderId", orderId, "cents", cents);
    return succeeded(
        calls.write(
            "charge", () -> http.post().uri("/charges").body(charge).retrieve().toEntity(RESULT)));
  }

  boolean hasCharged(long orderId) {
    return !items(
            calls.read(
                "find-charge",
                () -> http.get().uri("/charges?order={id}", orderId).retrieve().toEntity(PAGE)))
        .isEmpty();
  }

  List<String> paymentMethods() {
    return items(
        calls.read(
            "list-methods",
            () -> http.get().uri("/methods?merchant={name}", merchant).retrieve().toEntity(PAGE)));
  }

  /** The provider answers 200 with a JSON error when it has no receipt. */
  byte[] receipt(long orderId) {
    ResponseEntity<byte[]> response =
        calls.read(
            "receipt",
            () -> http.get().uri("/receipts/{id}.png", orderId).retrieve().toEntity(byte[].class));
    byte[] image = response.getBody();
    if (!MediaType.IMAGE_PNG.isCompatibleWith(response.getHeaders().getContentType())
        || image == null
        || image.length == 0) {
      throw new RestClientException("The provider sent no image.");
    }
    return image;
  }

  /** Returns whether the provider took the SMS. Safe to repeat: it sends one for each key. */
  boolean sendSms(String key, String phone, String text) {
    Map<String, String> sms = Map.of("phone", phone, "text", text);
    return succeeded(
        calls.write(
            "sms",
            () ->
                http.post()
                    .uri("/sms")
                    .header("Idempotency-Key", key)
                    .body(sms)
                    .retrieve()
                    .toEntity(RESULT)));
  }

  private static boolean succeeded(ResponseEntity<Envelope<Object>> response) {
    Envelope<Object> answer = response.getBody();
    if (answer == null || answer.success() == null) {
      throw new RestClientException("The answer does not say whether the write was made.");
    }
    return answer.success();
  }

  private static List<String> items(ResponseEntity<Envelope<Page>> response) {
    Envelope<Page> answer = response.getBody();
    if (answer == null || !Boolean.TRUE.equals(answer.success())) {
      throw new RestClientException("The provider reported a failure.");
    }
    Page page = answer.data();
    if (page == null || page.items() == null || page.items().size() != page.total()) {
      throw new RestClientException("The provider's list is incomplete.");
    }
    return page.items();
  }

  record Envelope<T>(@Nullable Boolean success, @Nullable T data) {}

  record Page(int total, @Nullable List<String> items) {}
}

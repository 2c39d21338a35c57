package com.acme.checkout;

import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.client.RestClientException;

/** Polls the ways to pay, and serves the last complete list. */
@RestController
class PaymentMethods {
  private static final Logger LOG = LoggerFactory.getLogger(PaymentMethods.class);

  private final Provider provider;
  private final Token token;
  private volatile List<String> cached = List.of();

  PaymentMethods(Provider provider, Token token) {
    this.provider = provider;
    this.token = token;
  }

  @GetMapping("/payment-methods")
  List<String> list() {
    return cached;
  }

  @Scheduled(fixedDelay = 60_000)
  void poll() {
    if (!token.isPresent()) {
      return;
    }
    try {
      List<String> methods = provider.paymentMethods();
      if (!methods.isEmpty()) {
        cached = methods;
      }
    } catch (RestClientException e) {
      LOG.warn("operation=poll-methods success=false");
    }
  }
}

package com.acme.checkout;

import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Component;
import org.springframework.web.client.RestClientException;

/** The provider's access token, until the provider refuses it. */
@Component
class Token {
  private volatile @Nullable String value;

  Token(@Value("${checkout.provider-token}") String value) {
    this.value = value;
  }

  boolean isPresent() {
    return value != null;
  }

  void addTo(HttpHeaders headers) {
    String current = value;
    if (current == null) {
      throw new RestClientException("The provider has refused the token.");
    }
    headers.setBearerAuth(current);
  }

  void clear() {
    value = null;
  }
}

package com.acme.checkout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.HexFormat;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Checks the provider's HMAC of a callback's body. */
@Component
class Signatures {
  private final SecretKeySpec key;

  Signatures(@Value("${checkout.callback-secret}") String secret) {
    key = new SecretKeySpec(secret.getBytes(UTF_8), "HmacSHA256");
  }

  boolean matches(String body, String signature) {
    try {
      Mac mac = Mac.getInstance("HmacSHA256");
      mac.init(key);
      String expected = HexFormat.of().formatHex(mac.doFinal(body.getBytes(UTF_8)));
      return MessageDigest.isEqual(expected.getBytes(UTF_8), signature.getBytes(UTF_8));
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("Every JDK has HmacSHA256.", e);
    }
  }
}

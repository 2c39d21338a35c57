package com.acme.checkout;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;

/** The provider delivers a callback again until it hears 2xx or 4xx. */
@RestController
class PaymentCallback {
  private static final Logger LOG = LoggerFactory.getLogger(PaymentCallback.class);

  private final Signatures signatures;
  private final ObjectMapper json;
  private final Bookings bookings;

  PaymentCallback(Signatures signatures, ObjectMapper json, Bookings bookings) {
    this.signatures = signatures;
    this.json = json;
    this.bookings = bookings;
  }

  @PostMapping("/callbacks/{method}")
  ResponseEntity<Void> paid(
      @RequestBody String body, @RequestHeader("X-Signature") String signature) {
    if (!signatures.matches(body, signature)) {
      return answer(HttpStatus.UNAUTHORIZED);
    }
    try {
      Payment payment = json.readValue(body, Payment.class);
      if (!payment.success()) {
        // The order stays as it is: open for another try, or paid by a later one.
        return answer(HttpStatus.OK);
      }
      boolean booked = bookings.book(payment, body);
      return answer(booked ? HttpStatus.OK : HttpStatus.UNPROCESSABLE_ENTITY);
    } catch (DuplicateKeyException duplicate) {
      return answer(HttpStatus.OK);
    } catch (JsonProcessingException malformed) {
      return answer(HttpStatus.BAD_REQUEST);
    } catch (DataAccessException passing) {
      return answer(HttpStatus.SERVICE_UNAVAILABLE);
    }
  }

  private static ResponseEntity<Void> answer(HttpStatus status) {
    LOG.info("operation=payment-callback status={}", status.value());
    return ResponseEntity.status(status).build();
  }
}

package com.acme.checkout;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DataAccessException;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.server.ResponseStatusException;

/** One callback for each way to pay, each wrong in a way of its own. */
@RestController
@RequestMapping("/callbacks")
class PaymentCallbacks {
  private static final Logger LOG = LoggerFactory.getLogger(PaymentCallbacks.class);

  private final Set<String> seen = ConcurrentHashMap.newKeySet();
  private final Signatures signatures;
  private final ObjectMapper json;
  private final Bookings bookings;
  private final Provider provider;
  private final Executor background;

  PaymentCallbacks(
      Signatures signatures,
      ObjectMapper json,
      Bookings bookings,
      Provider provider,
      Executor applicationTaskExecutor) {
    this.signatures = signatures;
    this.json = json;
    this.bookings = bookings;
    this.provider = provider;
    this.background = applicationTaskExecutor;
  }

  @PostMapping("/card")
  @Transactional(rollbackFor = Exception.class)
  // finding: callback-race, callback-effect-in-transaction
  // finding: callback-outcome-ignored, callback-amount-unchecked
  ResponseEntity<Void> card(@RequestBody String body, @RequestHeader("X-Signature") String sig)
      throws IOException, InterruptedException {
    Payment payment = verified(body, sig);
    if (!"PAID".equals(bookings.status(payment.orderId()))) {
      bookings.book(payment);
      provider.tell(bookings.phone(payment.orderId()), "Your order is paid.");
    }
    return ResponseEntity.ok().build();
  }

  @PostMapping("/wallet")
  // finding: callback-memory-dedupe, callback-wrong-status
  // finding: callback-outcome-ignored, callback-amount-unchecked
  ResponseEntity<Void> wallet(@RequestBody String body, @RequestHeader("X-Signature") String sig)
      throws IOException {
    Payment payment = verified(body, sig);
    if (!seen.add(payment.transactionId())) {
      return ResponseEntity.internalServerError().build();
    }
    bookings.book(payment);
    return ResponseEntity.ok().build();
  }

  @PostMapping("/voucher")
  // finding: callback-marked-early, callback-no-transaction
  // finding: callback-outcome-ignored, callback-amount-unchecked
  ResponseEntity<Void> voucher(@RequestBody String body, @RequestHeader("X-Signature") String sig)
      throws IOException {
    Payment payment = verified(body, sig);
    try {
      bookings.markHandled(payment.transactionId());
    } catch (DuplicateKeyException duplicate) {
      return ResponseEntity.ok().build();
    }
    bookings.book(payment);
    return ResponseEntity.ok().build();
  }

  @PostMapping("/transfer")
  // finding: callback-unverified, callback-not-idempotent
  // finding: callback-no-transaction, callback-swallowed-failure
  // finding: callback-outcome-ignored, callback-amount-unchecked
  ResponseEntity<Void> transfer(@RequestBody Payment payment) {
    try {
      bookings.markPaid(payment.orderId());
      bookings.credit(payment);
    } catch (DataAccessException e) {
      LOG.warn("A transfer was not booked");
    }
    return ResponseEntity.ok().build();
  }

  @PostMapping("/debit")
  // finding: callback-stale-event, callback-not-idempotent
  ResponseEntity<Void> debit(@RequestBody String body, @RequestHeader("X-Signature") String sig)
      throws IOException {
    Payment payment = verified(body, sig);
    if (payment.success()) {
      bookings.settle(payment);
    } else {
      bookings.markFailed(payment.orderId());
    }
    return ResponseEntity.ok().build();
  }

  @PostMapping("/invoice")
  // finding: callback-acked-early
  ResponseEntity<Void> invoice(@RequestBody String body, @RequestHeader("X-Signature") String sig)
      throws IOException {
    Payment payment = verified(body, sig);
    if (payment.success()) {
      background.execute(() -> bookings.settle(payment));
    }
    return ResponseEntity.ok().build();
  }

  private Payment verified(String body, String signature) throws IOException {
    if (!signatures.matches(body, signature)) {
      throw new ResponseStatusException(HttpStatus.UNAUTHORIZED);
    }
    return json.readValue(body, Payment.class);
  }
}

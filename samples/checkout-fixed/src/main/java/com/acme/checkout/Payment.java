package com.acme.checkout;

import java.util.Objects;

/** What a callback reports. */
record Payment(long orderId, String transactionId, long cents) {
  Payment {
    Objects.requireNonNull(transactionId);
  }
}

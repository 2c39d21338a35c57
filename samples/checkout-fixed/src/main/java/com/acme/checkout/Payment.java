package com.acme.checkout;

import java.util.Objects;

/** What a callback reports. */
record Payment(long orderId, String transactionId, long cents, boolean success) {
  Payment {
    Objects.requireNonNull(transactionId);
  }
}

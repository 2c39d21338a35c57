package com.acme.checkout;

/** What a callback reports. */
record Payment(long orderId, String transactionId, long cents, boolean success) {}

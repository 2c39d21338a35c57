package com.acme.checkout;

import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;

/** Books a payment wholly or not at all. */
@Service
class Bookings {
  private final JdbcClient jdbc;

  Bookings(JdbcClient jdbc) {
    this.jdbc = jdbc;
  }

  /**
   * Returns false if no order has the payment's id and amount.
   *
   * @throws DuplicateKeyException if the payment is booked already
   */
  @Transactional
  boolean book(Payment payment, String rawEvent) {
    long id = payment.orderId();
    Optional<String> phone =
        jdbc.sql("select phone from orders where id = ? and cents = ? for update")
            .params(id, payment.cents())
            .query(String.class)
            .optional();
    if (phone.isEmpty()) {
      return false;
    }
    jdbc.sql("insert into payment_events (order_id, transaction_id, raw_event) values (?, ?, ?)")
        .params(id, payment.transactionId(), rawEvent)
        .update();
    jdbc.sql("update orders set status = 'PAID' where id = ?").param(id).update();
    jdbc.sql("insert into ledger (order_id, cents) values (?, ?)")
        .params(id, payment.cents())
        .update();
    jdbc.sql("insert into sms_outbox (phone, text) values (?, ?)")
        .params(phone.get(), "Order " + id + " is paid.")
        .update();
    return true;
  }
}

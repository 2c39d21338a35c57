package com.acme.checkout;

import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Propagation;
import org.springframework.transaction.annotation.Transactional;

/** The database's side of a payment. */
@Service
class Bookings {
  private final JdbcTemplate jdbc;

  Bookings(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  String status(long orderId) {
    return jdbc.queryForObject("select status from orders where id = ?", String.class, orderId);
  }

  String phone(long orderId) {
    return jdbc.queryForObject("select phone from orders where id = ?", String.class, orderId);
  }

  @Transactional(propagation = Propagation.REQUIRES_NEW)
  void markHandled(String transactionId) {
    jdbc.update("insert into handled_payments (transaction_id) values (?)", transactionId);
  }

  @Transactional
  void book(Payment payment) {
    markPaid(payment.orderId());
    credit(payment);
  }

  @Transactional
  void settle(Payment payment) {
    String settle =
        "update orders set status = 'PAID' where id = ? and cents = ? and status = 'OPEN'";
    if (jdbc.update(settle, payment.orderId(), payment.cents()) == 1) {
      credit(payment);
    }
  }

  void markFailed(long orderId) {
    jdbc.update("update orders set status = 'FAILED' where id = ?", orderId);
  }

  void markPaid(long orderId) {
    jdbc.update("update orders set status = 'PAID' where id = ?", orderId);
  }

  void credit(Payment payment) {
    jdbc.update(
        "insert into ledger (order_id, cents) values (?, ?)", payment.orderId(), payment.cents());
  }
}

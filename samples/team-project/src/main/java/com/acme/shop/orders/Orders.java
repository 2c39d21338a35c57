package com.acme.shop.orders;

import com.acme.Customer;
import com.acme.Masks;
import io.micrometer.core.instrument.MeterRegistry;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

public class Orders {
  private final OrderRepository repository;
  private final MeterRegistry meters;

  Orders(OrderRepository repository, MeterRegistry meters) {
    this.repository = repository;
    this.meters = meters;
  }

  public void move(String id, String status) {
    repository.save(new Order(id, status));
  }

  public void await(String id) throws InterruptedException {
    while (!repository.existsById(id)) {
      Thread.sleep(200);
    }
  }

  void count(Customer customer) {
    meters.counter("orders", "domain", Masks.domainOf(customer.email())).increment();
    meters.counter("buyers", "who", customer.email()).increment(); // Breaks no-email-in-metrics.
  }

  byte[] checksum(byte[] invoice) throws NoSuchAlgorithmException {
    return MessageDigest.getInstance("MD5").digest(invoice); // Breaks no-md5.
  }
}

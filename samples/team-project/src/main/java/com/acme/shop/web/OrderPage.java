package com.acme.shop.web;

import com.acme.shop.orders.OrderRepository;
import com.acme.shop.orders.Orders;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

@RestController
class OrderPage {
  @Autowired private Orders orders;
  @Autowired private OrderRepository repository; // Breaks no-repository-in-web.

  @GetMapping("/orders/{id}/ready")
  void ready(@PathVariable("id") String id) throws InterruptedException {
    orders.await(id); // Breaks no-sleep-in-request.
  }
}

package com.acme.shop.orders;

import com.acme.Deduplicator;
import org.springframework.kafka.annotation.KafkaListener;

class OrderEvents {
  private final Deduplicator deduplicator;
  private final Orders orders;

  OrderEvents(Deduplicator deduplicator, Orders orders) {
    this.deduplicator = deduplicator;
    this.orders = orders;
  }

  @KafkaListener(topics = "shipped")
  void onShipped(String id) {
    if (deduplicator.isFirst(id)) {
      orders.move(id, "shipped");
    }
  }

  @KafkaListener(topics = "returned")
  void onReturned(String id) { // Breaks deduplicate-messages.
    orders.move(id, "returned");
  }
}

# A platform team's rules for all its repositories. Each repository names this file as
# classpath:acme/rules.yml.
version: 1
extends: [recommended]

rules:
  no-sleep-in-request:
    forbid: {call: "java.lang.Thread#sleep"}
    within:
      annotated:
        - org.springframework.web.bind.annotation.RestController
        - org.springframework.stereotype.Controller
    message: Sleeping holds one of the server's request threads.
    fix: Answer 202 and finish the work in the background.
    examples:
      bad:
        - |
          import org.springframework.web.bind.annotation.RestController;

          @RestController
          class Exports {
            Renderer renderer;

            void export() throws InterruptedException {
              renderer.awaitIdle();
            }
          }

          class Renderer {
            void awaitIdle() throws InterruptedException {
              Thread.sleep(500);
            }
          }
      good:
        - |
          class NightlyExport {
            void run() throws InterruptedException {
              Thread.sleep(500);
            }
          }

  no-repository-in-web:
    forbid:
      - type: [org.springframework.data.repository.Repository, "*Repository"]
      - annotated: org.springframework.stereotype.Repository
    within: {package: "**.web.**"}
    message: The web layer reaches the database through a service.
    examples:
      bad:
        - |
          package com.acme.shop.web;

          import com.acme.shop.orders.OrderRepository;

          class OrderPage {
            OrderRepository orders;
          }
      good:
        - |
          package com.acme.shop.web;

          import com.acme.shop.orders.OrderService;

          class OrderPage {
            OrderService orders;
          }

  deduplicate-messages:
    each: {annotated: org.springframework.kafka.annotation.KafkaListener}
    require: {call: "com.acme.Deduplicator#isFirst"}
    before: {is: db-write}
    message: Kafka can deliver a message twice.
    fix: Return early unless Deduplicator.isFirst accepts the message's id.
    examples:
      bad:
        - |
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.kafka.annotation.KafkaListener;

          class Points {
            JdbcTemplate jdbc;

            @KafkaListener(topics = "orders")
            void onOrder(String id) {
              jdbc.update("update points set total = total + 1 where order_id = ?", id);
            }
          }
      good:
        - |
          import com.acme.Deduplicator;
          import org.springframework.jdbc.core.JdbcTemplate;
          import org.springframework.kafka.annotation.KafkaListener;

          class Points {
            Deduplicator deduplicator;
            JdbcTemplate jdbc;

            @KafkaListener(topics = "orders")
            void onOrder(String id) {
              if (deduplicator.isFirst(id)) {
                jdbc.update("update points set total = total + 1 where order_id = ?", id);
              }
            }
          }

  no-email-in-metrics:
    flow:
      from: {call: "com.acme.Customer#{email,getEmail}"}
      to:
        - call: "io.micrometer.core.instrument.{MeterRegistry,Metrics}#{counter,timer,summary,gauge}"
        - call: "io.micrometer.core.instrument.{Counter,Timer,Gauge,DistributionSummary}.Builder#{tag,tags}"
      stop: {call: "com.acme.Masks#domainOf"}
    message: Metric tags are kept for a year, and everyone can read them.
    fix: Tag with the address's domain, or with nothing about the customer.
    cwe: 359
    examples:
      bad:
        - |
          import com.acme.Customer;
          import io.micrometer.core.instrument.*;

          class Signups {
            void count(MeterRegistry meters, Customer customer) {
              var tags = Tags.of("who", customer.email().toLowerCase());
              meters.counter("signups", tags).increment();
            }
          }
        - |
          import com.acme.Customer;
          import io.micrometer.core.instrument.Counter;

          class Signups {
            void describe(Customer customer) {
              Counter.builder("signups").description("New customers").tag("who", customer.email());
            }
          }
      good:
        - |
          import com.acme.Customer;
          import com.acme.Masks;
          import io.micrometer.core.instrument.MeterRegistry;

          class Signups {
            void count(MeterRegistry meters, Customer customer) {
              meters.counter("signups", "domain", Masks.domainOf(customer.email())).increment();
            }
          }

  no-md5:
    forbid: {call: "java.security.MessageDigest#getInstance", args: MD5}
    message: MD5 collisions are easy to make.
    fix: Use SHA-256.
    cwe: 328
    examples:
      bad:
        - |
          import static java.security.MessageDigest.*;

          class Checksums {
            static final String ALGORITHM = "md5";

            byte[] of(byte[] data) throws Exception {
              return getInstance(ALGORITHM).digest(data);
            }
          }
      good:
        - |
          import java.security.MessageDigest;

          class Checksums {
            byte[] of(byte[] data) throws Exception {
              return MessageDigest.getInstance("SHA-256").digest(data);
            }
          }

# What a chain of builder calls returns, for a check that has no jars.
types:
  io.micrometer.core.instrument.Counter: {returns: {builder: io.micrometer.core.instrument.Counter.Builder}}
  io.micrometer.core.instrument.Timer: {returns: {builder: io.micrometer.core.instrument.Timer.Builder}}
  io.micrometer.core.instrument.Gauge: {returns: {builder: io.micrometer.core.instrument.Gauge.Builder}}
  io.micrometer.core.instrument.DistributionSummary: {returns: {builder: io.micrometer.core.instrument.DistributionSummary.Builder}}
  io.micrometer.core.instrument.{Counter,Timer,Gauge,DistributionSummary}.Builder: {returns: {"{description,baseUnit,tag,tags}": this}}

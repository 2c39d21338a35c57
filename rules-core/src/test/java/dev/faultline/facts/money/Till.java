package dev.faultline.facts.money;

import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small shop with orders and a payment notice, so that a test shows only its own methods. */
final class Till {
  private static final String IMPORTS =
      Stream.of(
              "com.adyen.model.notification.*",
              "com.alipay.api.internal.util.AlipaySignature",
              "com.fasterxml.jackson.databind.*",
              "com.github.binarywang.wxpay.bean.notify.WxPayOrderNotifyResult",
              "com.github.binarywang.wxpay.service.WxPayService",
              "com.stripe.exception.*",
              "com.stripe.model.Event",
              "com.stripe.model.PaymentIntent",
              "com.stripe.model.checkout.Session",
              "com.stripe.net.Webhook",
              "com.stripe.param.PaymentIntentCreateParams",
              "com.stripe.param.checkout.SessionCreateParams",
              "jakarta.persistence.*",
              "jakarta.servlet.http.*",
              "java.io.IOException",
              "java.math.BigDecimal",
              "java.net.*",
              "java.time.*",
              "java.util.*",
              "java.util.concurrent.*",
              "lombok.Data",
              "org.springframework.data.jpa.repository.JpaRepository",
              "org.springframework.http.*",
              "org.springframework.jdbc.core.JdbcTemplate",
              "org.springframework.retry.annotation.*",
              "org.springframework.scheduling.annotation.*",
              "org.springframework.transaction.annotation.Transactional",
              "org.springframework.web.bind.annotation.*",
              "org.springframework.web.client.*",
              "reactor.core.publisher.Mono")
          .map(name -> "import " + name + ";")
          .collect(Collectors.joining(" ", "", "\n"));

  private static final String MODEL =
      """
      @Entity @Data class Purchase { @Id String id; Status status; long cents; Instant paidAt; long eventTime; }
      enum Status { PENDING, PROCESSING, PAID, FAILED, UNKNOWN }
      interface Purchases extends JpaRepository<Purchase, String> {
        Optional<Purchase> findByIdAndCents(String id, long cents);
        Optional<Purchase> findByIdAndStatus(String id, Status status);
        List<Purchase> findByStatus(Status status);
      }
      record Notice(String id, String type, String status, long amount, long time) {}
      """;

  private static final String CONTROLLER =
      """
      @RestController
      class Counter {
        JdbcTemplate jdbc; Purchases purchases; RestTemplate http; ObjectMapper json; WxPayService wx;
        ExecutorService workers; String secret;
        void pay(String id) { jdbc.update("update orders set status = 'PAID' where id = ?", id); }
        void fail(String id) { jdbc.update("update orders set status = 'FAILED' where id = ?", id); }
      """;

  private final Project project;
  private final String rule;

  Till(Path folder, String rule) {
    this.project = new Project(folder).java(IMPORTS + MODEL);
    this.rule = rule;
  }

  Till java(String source) {
    project.java(IMPORTS + source);
    return this;
  }

  /** Adds a controller with these members, and compares the rule's verdicts with the marks. */
  Result verify(String members) {
    return with(members).verify(rule);
  }

  Project with(String members) {
    return project.java(IMPORTS + CONTROLLER + members + "}\n");
  }
}

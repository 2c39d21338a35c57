package dev.faultline.facts.callbacks;

import dev.faultline.Result;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A project around one controller, with the usual imports and beans, so that a test shows only its
 * handlers.
 */
final class Shop {
  static final String GUARD_RULES = "callback-(not-idempotent|memory-dedupe|race)";

  private static final String IMPORTS =
      Stream.of(
              "java.math.*",
              "java.security.*",
              "java.sql.*",
              "java.time.*",
              "java.util.*",
              "java.util.concurrent.*",
              "jakarta.persistence.*",
              "jakarta.servlet.*",
              "jakarta.servlet.http.*",
              "lombok.Data",
              "org.springframework.dao.*",
              "org.springframework.data.jpa.repository.JpaRepository",
              "org.springframework.data.redis.core.*",
              "org.springframework.http.*",
              "org.springframework.jdbc.core.*",
              "org.springframework.mail.*",
              "org.springframework.transaction.annotation.Propagation",
              "org.springframework.transaction.annotation.Transactional",
              "org.springframework.transaction.support.*",
              "org.springframework.web.bind.annotation.*",
              "org.springframework.web.client.RestTemplate")
          .map(name -> "import " + name + ";")
          .collect(Collectors.joining(" ", "", "\n"));

  private static final String CONTROLLER =
      """
      @RestController
      class Store {
        JdbcTemplate jdbc;
        StringRedisTemplate redis;
        TransactionTemplate tx;
        MailSender mail;
        RestTemplate http;

        void credit(String id) {
          jdbc.update("update wallet set cents = cents + 100 where owner = ?", id);
        }

        int pay(String id) {
          return jdbc.update("update orders set status = 'PAID' where id = ? and status = 'OPEN'", id);
        }
      """;

  private final Project project;
  private final String rules;

  /** Only the findings of the rules that match are compared. */
  Shop(Path folder, String rules) {
    this.project = new Project(folder);
    this.rules = rules;
  }

  Shop java(String source) {
    project.java(IMPORTS + source);
    return this;
  }

  /** Adds an entity with a status and an amount, and its repository. */
  Shop withPurchases() {
    return java(
        """
        @Entity @Data
        class Purchase {
          @Id String id;
          String status;
          long cents;

          void settle() {
            status = "PAID";
          }
        }

        interface Purchases extends JpaRepository<Purchase, String> {
          List<Purchase> findByIdAndStatus(String id, String status);

          @org.springframework.data.jpa.repository.Lock(LockModeType.PESSIMISTIC_WRITE)
          Purchase findLockedById(String id);

          @org.springframework.data.jpa.repository.Query("update Purchase p set p.status = :next where p.id = :id and p.status <> :next")
          int advance(String id, String next);
        }
        """);
  }

  /** Adds an entity whose event id is unique, and its repository. */
  Shop withReceipts() {
    return java(
        """
        @Entity
        class Receipt {
          @Id @GeneratedValue Long id;
          @Column(unique = true) String eventId;

          Receipt(String eventId) {
            this.eventId = eventId;
          }
        }

        interface Receipts extends JpaRepository<Receipt, Long> {
          boolean existsByEventId(String eventId);
        }
        """);
  }

  Shop file(String path, String text) {
    project.file(path, text);
    return this;
  }

  Shop ruleset(String yaml) {
    project.ruleset(yaml);
    return this;
  }

  /** Adds the controller with these members, which may start with imports of their own. */
  Project withController(String members) {
    Map<Boolean, String> parts =
        members
            .lines()
            .collect(
                Collectors.partitioningBy(
                    line -> line.startsWith("import "), Collectors.joining("\n", "", "\n")));
    return project.java(IMPORTS + parts.get(true) + CONTROLLER + parts.get(false) + "}\n");
  }

  Result verifyController(String members) {
    return withController(members).verify(rules);
  }
}

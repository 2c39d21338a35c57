package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which writes and messages share a transaction. */
class TransactionsTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-(no-transaction|effect-in-transaction)");
  }

  @Test
  void twoWritesOnOnePathNeedOne() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/two")
        public void two(String id) { // finding: callback-no-transaction update of orders and the update of wallet
          if (pay(id) == 1) credit(id);
        }

        @PostMapping("/webhook/one")
        public void one(String id) {
          if (id.isEmpty()) pay(id); else credit(id);
        }

        @PostMapping("/webhook/audited")
        public void audited(String id) {
          jdbc.update("insert into audit_log (id) values (?)", id);
          pay(id);
        }
        """);
  }

  @Test
  void anAnnotationATemplateAndJdbcGiveOne() {
    shop()
        .verifyController(
            """
        Connection connection;

        @jakarta.transaction.Transactional
        @PostMapping("/webhook/annotated")
        public void annotated(String id) {
          if (pay(id) == 1) credit(id);
        }

        @PostMapping("/webhook/template")
        public void template(String id) {
          tx.executeWithoutResult(status -> { if (pay(id) == 1) credit(id); });
        }

        @PostMapping("/webhook/byHand")
        public void byHand(String id) throws SQLException {
          connection.setAutoCommit(false);
          if (pay(id) == 1) credit(id);
          connection.commit();
        }
        """);
  }

  @Test
  void aCallOnThisStartsNone() {
    shop()
        .verifyController(
            """
        Store self;

        @PostMapping("/webhook/direct")
        public void direct(String id) { // finding: callback-no-transaction
          settle(id);
        }

        @PostMapping("/webhook/proxied")
        public void proxied(String id) {
          self.settle(id);
        }

        @Transactional
        public void settle(String id) { if (pay(id) == 1) credit(id); }
        """);
  }

  @Test
  void transactionsDeclaredByNamePatternsAreUndecided() {
    shop()
        .file(
            "src/main/resources/beans.xml",
            """
        <beans><tx:advice id="all"/></beans>
        """)
        .verifyController(
            """
        @PostMapping("/webhook/two")
        public void two(String id) { // undecided: callback-no-transaction name pattern
          if (pay(id) == 1) credit(id);
        }
        """);
  }

  @Test
  void messagesAndRequestsInsideOneAreReported() {
    shop()
        .verifyController(
            """
        @Transactional
        @PostMapping("/webhook/mailed")
        public void mailed(String id) { // finding: callback-effect-in-transaction the mail
          pay(id);
          mail.send(new SimpleMailMessage());
        }

        @PostMapping("/webhook/posted")
        public void posted(String id) { // finding: callback-effect-in-transaction POST /shipments
          tx.executeWithoutResult(status -> http.postForLocation("https://example.com/shipments", id));
        }

        @Transactional
        @PostMapping("/webhook/read")
        public void read(String id) {
          http.getForObject("https://example.com/rates", String.class);
        }
        """);
  }

  @Test
  void afterCommitAndOutboxRowsAreOutside() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/after")
        public void after(String id) {
          tx.executeWithoutResult(status -> pay(id));
          mail.send(new SimpleMailMessage());
        }

        @Transactional
        @PostMapping("/webhook/synchronised")
        public void synchronised(String id) {
          pay(id);
          TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
            public void afterCommit() { mail.send(new SimpleMailMessage()); }
          });
        }

        @Transactional
        @PostMapping("/webhook/outbox")
        public void outbox(String id) {
          pay(id);
          jdbc.update("insert into outbox (id) values (?)", id);
        }
        """);
  }

  @Test
  void anAsyncMethodCalledOnThisIsNotAsynchronous() {
    shop()
        .verifyController(
            """
        Store self;

        @Transactional
        @PostMapping("/webhook/direct")
        public void direct(String id) { // finding: callback-effect-in-transaction
          thank();
        }

        @Transactional
        @PostMapping("/webhook/proxied")
        public void proxied(String id) {
          self.thank();
        }

        @Transactional
        @PostMapping("/webhook/future")
        public void future(String id) {
          CompletableFuture.runAsync(this::thank);
        }

        @org.springframework.scheduling.annotation.Async
        public void thank() { mail.send(new SimpleMailMessage()); }
        """);
  }

  @Test
  void aTransactionOfAnotherThreadIsNotTheCallbacks() {
    shop()
        .verifyController(
"""
Store self;

@PostMapping("/webhook/later")
void later(String id) { CompletableFuture.runAsync(() -> self.thank()); }

@Transactional
public void thank() { mail.send(new SimpleMailMessage()); }
""");
  }

  @Test
  void aHelperThatCommitsLeavesNoTransactionOpen() {
    shop()
        .verifyController(
"""
Connection connection;

void read() throws SQLException {
  connection.setAutoCommit(false);
  connection.commit();
}

@PostMapping("/webhook/between")
void between(String id) throws SQLException {
  read();
  mail.send(new SimpleMailMessage());
  read();
}
""");
  }

  @Test
  void aFallbackForHavingNoTransactionIsNotTaken() {
    new Shop(folder, "callback-(no-transaction|effect-in-transaction|not-idempotent)")
        .verifyController(
            """
        void book(String id) {
          if (pay(id) == 1) credit(id);
        }

        void later(Runnable task) {
          if (TransactionSynchronizationManager.isActualTransactionActive()) {
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
              public void afterCommit() { task.run(); }
            });
          } else {
            task.run();
          }
        }

        @PostMapping("/webhook/template")
        public void template(String id) {
          if (tx == null) book(id);
          else tx.executeWithoutResult(status -> book(id));
        }

        @Transactional @PostMapping("/webhook/deferred")
        public void deferred(String id) {
          if (pay(id) == 1) later(() -> mail.send(new SimpleMailMessage()));
        }

        @Transactional @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent mail
          later(() -> mail.send(new SimpleMailMessage()));
        }

        @PostMapping("/webhook/bare")
        public void bare(String id) { // finding: callback-no-transaction
          if (!TransactionSynchronizationManager.isActualTransactionActive()) book(id);
        }
        """);
  }

  @Test
  void branchesForDifferentValuesAreDifferentPaths() {
    new Shop(folder, "callback-no-transaction")
        .verifyController(
            """
        @PostMapping("/webhook/either")
        public void either(String id, String kind) {
          if ("order".equals(kind)) pay(id);
          if ("wallet".equals(kind)) credit(id);
        }

        @PostMapping("/webhook/both")
        public void both(String id, String kind) { // finding: callback-no-transaction
          if ("order".equals(kind)) pay(id);
          if ("wallet".equals(id)) credit(id);
        }
        """);
  }
}

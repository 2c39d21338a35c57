package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a call without source or model leaves open, and what it does not. */
class UnknownCallsTest {

  @TempDir Path folder;

  @Test
  void aBeanFromAJarMayDoAnythingUnlessAGuardComesFirst() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        com.acme.Ledger ledger;

        @PostMapping("/webhook/bare")
        public void bare(String id) { // undecided: callback-not-idempotent Ledger#book
          ledger.book(id);
        }

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          if (pay(id) == 1) ledger.book(id);
        }

        @PostMapping("/webhook/beside")
        public void beside(String id) { // undecided: callback-not-idempotent Ledger#book
          pay(id);
          ledger.book(id);
        }

        @PostMapping("/webhook/reading")
        public void reading(String id) {
          System.out.println(ledger.getBalance(id));
        }
        """);
  }

  @Test
  void aStaticCallCountsByItsVerbOrByItsDroppedResult() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        @PostMapping("/webhook/saved")
        public void saved(String id) { // undecided: callback-not-idempotent
          long row = com.acme.Db.insert(id);
        }

        @PostMapping("/webhook/dropped")
        public void dropped(String id) { // undecided: callback-not-idempotent
          com.acme.Orders.settle(id);
        }

        @PostMapping("/webhook/computed")
        public void computed(String id) {
          System.out.println(com.acme.Texts.abbreviate(id));
        }
        """);
  }

  @Test
  void librariesThatOnlyComputeLeaveNoDoubt() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        io.micrometer.core.instrument.Counter deliveries;
        org.modelmapper.ModelMapper converter;

        @PostMapping("/webhook/counted")
        public void counted(String id) {
          deliveries.increment();
          converter.map(id, new StringBuilder());
        }
        """);
  }

  @Test
  void aFunctionIsFollowedIfItsCodeIsKnown() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        java.util.function.Consumer<String> plugIn;

        void apply(java.util.function.Consumer<String> step, String id) {
          step.accept(id);
        }

        @PostMapping("/webhook/unknown")
        public void unknown(String id) { // undecided: callback-not-idempotent not known
          apply(plugIn, id);
        }

        @PostMapping("/webhook/harmless")
        public void harmless(String id) {
          apply(System.out::println, id);
        }

        @PostMapping("/webhook/harmful")
        public void harmful(String id) { // finding: callback-not-idempotent
          apply(this::credit, id);
        }
        """);
  }

  @Test
  void reflectionMayRunAnything() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        java.lang.reflect.Method handler;

        @PostMapping("/webhook/dispatched")
        public void dispatched(String id) { // undecided: callback-not-idempotent
          handler.invoke(this, id);
        }
        """);
  }

  @Test
  void itMayBeTheSecondWriteOrTheMessageInsideTheTransaction() {
    new Shop(folder, "callback-(no|effect-in)-transaction")
        .verifyController(
            """
        com.acme.Ledger ledger;

        @PostMapping("/webhook/outside")
        public void outside(String id) { // undecided: callback-no-transaction
          if (pay(id) == 1) ledger.book(id);
        }

        @Transactional @PostMapping("/webhook/inside")
        public void inside(String id) { // undecided: callback-effect-in-transaction
          if (pay(id) == 1) ledger.book(id);
        }
        """);
  }

  @Test
  void itMayCheckTheSignatureThatItIsGiven() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        com.acme.Gateway gateway;

        @PostMapping("/webhook/given")
        public void given(String id, @RequestHeader("X-Signature") String proof) { // undecided: callback-unverified Gateway#read
          pay(gateway.read(id, proof));
        }

        @PostMapping("/webhook/notGiven")
        public void notGiven(String id, @RequestHeader("X-Signature") String proof) { // finding: callback-unverified
          pay(gateway.read(id, "JSON"));
        }

        @PostMapping("/webhook/unknownWork")
        public void unknownWork(String id) { // undecided: callback-unverified Gateway#settle
          gateway.settle(id);
        }
        """);
  }

  @Test
  void itMayKeepTheFailureForLater() {
    new Shop(folder, "callback-swallowed-failure")
        .verifyController(
            """
        com.acme.Retries retries;

        @PostMapping("/webhook/kept")
        public void kept(String id) { // undecided: callback-swallowed-failure Retries#schedule
          try {
            pay(id);
          } catch (RuntimeException e) {
            retries.schedule(id);
          }
        }
        """);
  }

  @Test
  void itMayBeTheLock() {
    new Shop(folder, "callback-race")
        .verifyController(
            """
        com.acme.Locks locks;

        @PostMapping("/webhook/locked")
        public void locked(String id) { // undecided: callback-race Locks#lock
          locks.lock(id);
          if ("OPEN".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) {
            jdbc.update("update orders set status = 'PAID' where id = ?", id);
          }
        }
        """);
  }

  @Test
  void itMayOpenATransactionAroundItsFunction() {
    new Shop(folder, "callback-no-transaction")
        .verifyController(
            """
        void book(String id) {
          if (pay(id) == 1) credit(id);
        }

        @PostMapping("/webhook/wrapped")
        public void wrapped(String id) { // undecided: callback-no-transaction Db#atomically
          com.acme.Db.atomically(() -> book(id));
        }

        @com.acme.Transactional @PostMapping("/webhook/annotated")
        public void annotated(String id) { // undecided: callback-no-transaction @Transactional
          book(id);
        }
        """);
  }
}

package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Stored states that are tested through an entity's or an enum's own methods. */
class EntityStatesTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, Shop.GUARD_RULES)
        .java(
            """
        enum Stage {
          OPEN { boolean accepts() { return true; } },
          CLOSED;

          boolean accepts() { return false; }
        }

        @Entity
        class Ticket {
          @Id String id;
          Stage state;

          boolean isClosed() { return state == Stage.CLOSED; }
          boolean accepts() { return state.accepts(); }
          void close() { state = Stage.CLOSED; }
        }
        """);
  }

  @Test
  void anEntityWithoutSettersHoldsWhatWasLoaded() {
    shop()
        .verifyController(
            """
        EntityManager entities;

        @Transactional @PostMapping("/webhook")
        public void closed(String id) { // finding: callback-race state
          Ticket ticket = entities.find(Ticket.class, id);
          if (ticket.isClosed()) return;
          ticket.close();
          credit(id);
        }
        """);
  }

  @Test
  void anEnumConstantWithItsOwnBodyDecides() {
    shop()
        .verifyController(
            """
        EntityManager entities;

        @Transactional @PostMapping("/webhook")
        public void closed(String id) {
          Ticket ticket = entities.find(Ticket.class, id, LockModeType.PESSIMISTIC_WRITE);
          if (!ticket.accepts()) return;
          ticket.close();
          credit(id);
        }
        """);
  }

  @Test
  void aNegatedPredicateTestsWhatItIsFed() {
    shop()
        .verifyController(
            """
        import java.util.function.Predicate;
        EntityManager entities;

        @Transactional @PostMapping("/webhook")
        public void closed(String id) {
          Optional.ofNullable(entities.find(Ticket.class, id, LockModeType.PESSIMISTIC_WRITE))
              .filter(Predicate.not(Ticket::isClosed))
              .ifPresent(ticket -> { ticket.close(); credit(id); });
        }
        """);
  }

  @Test
  void aLockAfterTheReadCountsOnlyIfTheEntityIsLoadedAgain() {
    shop()
        .verifyController(
            """
        EntityManager entities;

        @Transactional @PostMapping("/webhook/fresh")
        public void fresh(String id) {
          Ticket ticket = entities.find(Ticket.class, id);
          entities.refresh(ticket, LockModeType.PESSIMISTIC_WRITE);
          if (!ticket.isClosed()) ticket.close();
        }

        @Transactional @PostMapping("/webhook/stale")
        public void stale(String id) { // finding: callback-race state
          Ticket ticket = entities.find(Ticket.class, id);
          entities.lock(ticket, LockModeType.PESSIMISTIC_WRITE);
          if (!ticket.isClosed()) ticket.close();
        }
        """);
  }

  @Test
  void theRowsOfAListHoldWhatWasLoaded() {
    shop()
        .verifyController(
            """
        interface Tickets extends JpaRepository<Ticket, String> {
          List<Ticket> findByOwner(String owner);
        }
        Tickets tickets;

        @Transactional @PostMapping("/webhook")
        public void closed(String id) { // finding: callback-race state
          for (Ticket ticket : tickets.findByOwner(id)) {
            if (!ticket.isClosed()) ticket.close();
          }
        }
        """);
  }

  @Test
  void anEmbeddedStateLiesInItsEntitysRow() {
    shop()
        .verifyController(
            """
        @Embeddable static class Fare {
          String status;
          void settle() { status = "PAID"; }
        }
        @Entity static class Trip {
          @Id String id;
          @Version int version;
          Fare fare;
        }
        EntityManager entities;

        @Transactional @PostMapping("/webhook")
        public void paid(String id) {
          Trip trip = entities.find(Trip.class, id);
          if ("PAID".equals(trip.fare.status)) return;
          trip.fare.settle();
          credit(id);
        }
        """);
  }

  @Test
  void aTestedCollectionMayGuardOnlyIfTheHandlerAddsToIt() {
    shop()
        .verifyController(
            """
        @Entity @Data static class Member {
          @Id String id;
          @ElementCollection Set<String> receipts;
        }
        EntityManager entities;

        @Transactional @PostMapping("/webhook/noted")
        public void noted(String id, String receipt) { // undecided: callback-not-idempotent
          Member member = entities.find(Member.class, id);
          if (member.getReceipts().contains(receipt)) return;
          member.getReceipts().add(receipt);
          credit(id);
        }

        @Transactional @PostMapping("/webhook/forgotten")
        public void forgotten(String id, String receipt) { // finding: callback-not-idempotent wallet
          if (entities.find(Member.class, id).getReceipts().contains(receipt)) return;
          credit(id);
        }
        """);
  }
}

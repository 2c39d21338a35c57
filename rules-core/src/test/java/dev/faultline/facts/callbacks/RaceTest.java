package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What keeps two deliveries apart between the read and the write. */
class RaceTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-race");
  }

  @Test
  void neitherATransactionNorALocalLockIsEnough() {
    shop()
        .verifyController(
            """
        final java.util.concurrent.locks.Lock local = new java.util.concurrent.locks.ReentrantLock();

        @Transactional
        @PostMapping("/webhook/plain")
        public void plain(String id) { // finding: callback-race stored status in orders
          if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) return;
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }

        @PostMapping("/webhook/monitor")
        public void monitor(String id) { // finding: callback-race
          synchronized (this) {
            if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) return;
            jdbc.update("update orders set status = 'PAID' where id = ?", id);
          }
        }

        @PostMapping("/webhook/locked")
        public void locked(String id) { // finding: callback-race
          local.lock();
          if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) return;
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }
        """);
  }

  @Test
  void aRowLockNeedsATransaction() {
    shop()
        .withPurchases()
        .verifyController(
            """
        Purchases purchases;

        @Transactional
        @PostMapping("/webhook/held")
        public void held(String id) {
          if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ? for update", String.class, id))) return;
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }

        @Transactional
        @PostMapping("/webhook/annotated")
        public void annotated(String id) {
          Purchase purchase = purchases.findLockedById(id);
          if (purchase.getStatus().equals("PAID")) return;
          purchase.settle();
          purchases.save(purchase);
        }

        @PostMapping("/webhook/dropped")
        public void dropped(String id) { // finding: callback-race
          if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ? for update", String.class, id))) return;
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }
        """);
  }

  @Test
  void aDistributedLockMustComeBeforeTheRead() {
    shop()
        .verifyController(
            """
        org.redisson.api.RedissonClient redisson;

        @PostMapping("/webhook/before")
        public void before(String id) {
          redisson.getLock(id).lock();
          if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) return;
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }

        @PostMapping("/webhook/claimed")
        public void claimed(String id) {
          if (!redis.opsForValue().setIfAbsent("lock:" + id, "1", Duration.ofSeconds(5))) return;
          if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) return;
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }

        @PostMapping("/webhook/after")
        public void after(String id) { // finding: callback-race
          if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) return;
          redisson.getLock(id).lock();
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }
        """);
  }

  @Test
  void aVersionColumnIsEnough() {
    shop()
        .java(
            """
        @Entity @Data
        class Purchase {
          @Id String id;
          String status;
          @Version long revision;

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
        """)
        .verifyController(
            """
        Purchases purchases;

        @PostMapping("/webhook/versioned")
        public void versioned(String id) {
          Purchase purchase = purchases.findById(id).orElseThrow();
          if (purchase.getStatus().equals("PAID")) return;
          purchase.settle();
          purchases.save(purchase);
        }
        """);
  }

  @Test
  void aConditionalUpdateOrAUniqueInsertIsEnough() {
    shop()
        .withReceipts()
        .verifyController(
            """
        Receipts receipts;

        @PostMapping("/webhook/conditional")
        public void conditional(String id) {
          if (!"OPEN".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) return;
          if (pay(id) == 1) credit(id);
        }

        @PostMapping("/webhook/unique")
        public void unique(String id) {
          if (receipts.existsByEventId(id)) return;
          receipts.save(new Receipt(id));
          credit(id);
        }
        """);
  }
}

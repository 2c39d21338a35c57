package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When the "done" key is set, and what takes it back. */
class MarkedEarlyTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-marked-early");
  }

  @Test
  void aKeyOutsideTheTransactionOutlivesARollback() {
    shop()
        .java(
            """
        class Seen {
          JdbcTemplate jdbc;

          @Transactional(propagation = Propagation.REQUIRES_NEW)
          public boolean first(String id) {
            return jdbc.update("insert ignore into seen (id) values (?)", id) == 1;
          }
        }
        """)
        .verifyController(
            """
        Seen seen;

        @PostMapping("/webhook/before")
        public void before(String id) { // finding: callback-marked-early update of wallet
          if (!redis.opsForValue().setIfAbsent("paid:" + id, "1")) return;
          credit(id);
        }

        @Transactional
        @PostMapping("/webhook/inside")
        public void inside(String id) { // finding: callback-marked-early
          if (redis.hasKey("paid:" + id)) return;
          credit(id);
          redis.opsForValue().set("paid:" + id, "1");
        }

        @Transactional
        @PostMapping("/webhook/separate")
        public void separate(String id) { // finding: callback-marked-early insert into seen
          if (seen.first(id)) credit(id);
        }
        """);
  }

  @Test
  void markingAfterCommitOrInTheSameTransactionIsFine() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/after")
        public void after(String id) {
          if (redis.hasKey("paid:" + id)) return;
          tx.executeWithoutResult(status -> credit(id));
          redis.opsForValue().set("paid:" + id, "1");
        }

        @Transactional
        @PostMapping("/webhook/same")
        public void same(String id) {
          if (jdbc.update("insert ignore into seen (id) values (?)", id) == 1) credit(id);
        }
        """);
  }

  @Test
  void aKeyThatIsReleasedOnFailureIsFine() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/caught")
        public void caught(String id) {
          if (!redis.opsForValue().setIfAbsent("paid:" + id, "1")) return;
          try {
            credit(id);
          } catch (RuntimeException e) {
            redis.delete("paid:" + id);
            throw e;
          }
        }

        @PostMapping("/webhook/flagged")
        public void flagged(String id) {
          if (!redis.opsForValue().setIfAbsent("paid:" + id, "1")) return;
          boolean done = false;
          try {
            credit(id);
            done = true;
          } finally {
            if (!done) redis.delete("paid:" + id);
          }
        }
        """);
  }

  @Test
  void aLockIsNoMark() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/brief")
        public void brief(String id) {
          if (!redis.opsForValue().setIfAbsent("paid:" + id, "1", 60, TimeUnit.SECONDS)) return;
          if (pay(id) == 1) credit(id);
        }

        @PostMapping("/webhook/expired")
        public void expired(String id) {
          if (!redis.opsForValue().setIfAbsent("paid:" + id, "1")) return;
          redis.expire("paid:" + id, Duration.ofSeconds(20));
          credit(id);
        }

        @PostMapping("/webhook/released")
        public void released(String id) {
          if (!redis.opsForValue().setIfAbsent("paid:" + id, "1")) return;
          try {
            credit(id);
          } finally {
            redis.delete("paid:" + id);
          }
        }
        """);
  }

  @Test
  void aFutureMayTakeTheMarkBack() {
    new Shop(folder, Shop.GUARD_RULES + "|callback-marked-early")
        .verifyController(
            """
        @PostMapping("/webhook")
        public void receive(String id) {
          if (!redis.opsForValue().setIfAbsent("seen:" + id, "1")) return;
          CompletableFuture.runAsync(() -> credit(id)).exceptionally(failure -> {
            redis.delete("seen:" + id);
            return null;
          });
        }
        """);
  }

  @Test
  void aRowThatIsCommittedOnItsOwnIsSetEarly() {
    new Shop(folder, "callback-marked-early")
        .verifyController(
            """
        @PostMapping("/webhook/alone")
        public void alone(String id) { // finding: callback-marked-early
          if (jdbc.update("insert into handled (id) values (?) on conflict do nothing", id) == 1) credit(id);
        }

        @PostMapping("/webhook/beforeTheTransaction")
        public void beforeTheTransaction(String id) { // finding: callback-marked-early
          if (jdbc.update("insert into handled (id) values (?) on conflict do nothing", id) == 1) tx.executeWithoutResult(status -> credit(id));
        }

        @Transactional @PostMapping("/webhook/together")
        public void together(String id) {
          if (jdbc.update("insert into handled (id) values (?) on conflict do nothing", id) == 1) credit(id);
        }

        @PostMapping("/webhook/released")
        public void released(String id) {
          if (jdbc.update("insert into handled (id) values (?) on conflict do nothing", id) == 0) return;
          try {
            credit(id);
          } catch (RuntimeException e) {
            jdbc.update("delete from handled where id = ?", id);
            throw e;
          }
        }
        """);
  }

  @Test
  void soIsAKeyBeforeWorkOnAnotherThread() {
    new Shop(folder, "callback-marked-early")
        .verifyController(
            """
        Executor pool;

        @PostMapping("/webhook/handedOver")
        public void handedOver(String id) { // finding: callback-marked-early
          if (redis.opsForValue().setIfAbsent("seen:" + id, "1")) pool.execute(() -> credit(id));
        }
        """);
  }

  @Test
  void aRowThatIsFinishedLaterMayBeTakenUpByAJob() {
    new Shop(folder, "callback-marked-early")
        .verifyController(
            """
        @PostMapping("/webhook/inbox")
        public void inbox(String id) { // undecided: callback-marked-early unfinished
          if (jdbc.update("insert into inbox (id, status) values (?, 'NEW') on conflict do nothing", id) == 0) return;
          credit(id);
          jdbc.update("update inbox set status = 'DONE' where id = ?", id);
        }
        """);
  }
}

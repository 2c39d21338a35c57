package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Guards whose key may be missing, that count, or that a library enforces. */
class GuardKeysTest {
  @TempDir Path folder;

  @Test
  void aGuardMayBeSkippedForAnEventWithoutItsKey() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        record Notice(String id, String owner) {}

        @PostMapping("/webhook/claimed")
        public void claimed(@RequestBody Notice notice) {
          if (notice.id() != null && !notice.id().isBlank()) {
            if (jdbc.update("insert ignore into handled (id) values (?)", notice.id()) == 0) return;
          }
          credit(notice.owner());
        }

        @PostMapping("/webhook/other")
        public void byAnotherField(@RequestBody Notice notice) { // finding: callback-not-idempotent
          if (notice.owner() != null) {
            if (jdbc.update("insert ignore into handled (id) values (?)", notice.id()) == 0) return;
          }
          credit(notice.owner());
        }
        """);
  }

  @Test
  void soMayAUniqueInsert() {
    new Shop(folder, Shop.GUARD_RULES)
        .withReceipts()
        .verifyController(
            """
        Receipts receipts;

        @PostMapping("/webhook/kept")
        public void kept(String id, String owner) {
          if (id != null) receipts.save(new Receipt(id));
          credit(owner);
        }

        @PostMapping("/webhook/instead")
        public void instead(String id, String owner) { // finding: callback-not-idempotent
          if (id != null) receipts.save(new Receipt(id));
          else credit(owner);
        }
        """);
  }

  @Test
  void aRandomIdMayStandInForAMissingOne() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        @PostMapping("/webhook/fallback")
        public void fallback(String id) {
          String key = id == null ? UUID.randomUUID().toString() : id;
          if (redis.opsForValue().setIfAbsent("seen:" + key, "1")) credit(id);
        }

        @PostMapping("/webhook/random")
        public void random(String id) { // finding: callback-not-idempotent
          if (redis.opsForValue().setIfAbsent("seen:" + id + UUID.randomUUID(), "1")) credit(id);
        }
        """);
  }

  @Test
  void aCounterGuardsOnlyIfItStopsTheSecondDelivery() {
    new Shop(folder, Shop.GUARD_RULES + "|callback-marked-early")
        .verifyController(
            """
        @PostMapping("/webhook/first")
        public void first(String id) { // finding: callback-marked-early
          if (redis.opsForValue().increment("seen:" + id) == 1) credit(id);
        }

        @PostMapping("/webhook/quota")
        public void quota(String id) { // finding: callback-not-idempotent
          if (redis.opsForValue().increment("calls:" + id) <= 50) credit(id);
        }
        """);
  }

  @Test
  void aCallOutOfSightMayRefuseADuplicate() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        import software.amazon.awssdk.services.dynamodb.DynamoDbClient;
        import software.amazon.awssdk.services.dynamodb.model.ConditionalCheckFailedException;
        DynamoDbClient table;

        boolean isNew(String id) {
          try {
            table.putItem(put -> put.tableName("seen").conditionExpression("attribute_not_exists(id)"));
            return true;
          } catch (ConditionalCheckFailedException e) {
            return false;
          }
        }

        @PostMapping("/webhook/heeded")
        public void heeded(String id) { // undecided: callback-not-idempotent
          if (isNew(id)) credit(id);
        }

        @PostMapping("/webhook/ignored")
        public void ignored(String id) { // finding: callback-not-idempotent
          isNew(id);
          credit(id);
        }
        """);
  }

  @Test
  void aConflictOnARandomKeyNeverHappens() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        @PostMapping("/webhook/random")
        void random(String id) { // finding: callback-not-idempotent gifts
          jdbc.update("insert into gifts (id, owner) values (?, ?) on conflict (id) do nothing", UUID.randomUUID(), id);
        }

        @PostMapping("/webhook/keyed")
        void keyed(String id) {
          jdbc.update("insert into gifts (id, owner) values (?, ?) on conflict do nothing", UUID.randomUUID(), id);
        }
        """);
  }

  @Test
  void aCounterInAHashIsKeyedByItsField() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        @PostMapping("/webhook/stars")
        void stars(String id) { // finding: callback-not-idempotent increment
          redis.opsForHash().increment("stars", id, 5);
        }

        @PostMapping("/webhook/tally")
        void tally(String id) {
          redis.opsForHash().increment("traffic", "deliveries", 1);
        }
        """);
  }
}

package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What counts as a guard, and what only looks like one. */
class GuardsTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-(not-idempotent|memory-dedupe)");
  }

  @Test
  void harmlessWorkNeedsNoGuard() {
    shop()
        .verifyController(
            """
        org.springframework.kafka.core.KafkaTemplate<String, String> kafka;

        @PostMapping("/webhook/harmless")
        public void harmless(String id, @RequestBody String body) {
          System.out.println(id);
          redis.delete("product:" + id);
          kafka.send("events", id);
          jdbc.update("insert into webhook_inbox (id) values (?)", id);
          jdbc.update("insert into delivery (body) values (?)", body);
          jdbc.update("delete from carts where owner = ?", id);
          jdbc.update("update parcels set status = ?, seen_at = now() where id = ?", body, id);
          jdbc.update("insert into prices (id, cents) values (?, ?) on conflict (id) do update set cents = excluded.cents", id, body);
        }
        """);
  }

  @Test
  void aConstantStatusIsAChange() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/literal")
        public void literal(String id) { // finding: callback-not-idempotent update of orders
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }

        @PostMapping("/webhook/bound")
        public void bound(String id) { // finding: callback-not-idempotent
          jdbc.update("update orders set status = ? where id = ?", 2, id);
        }
        """);
  }

  @Test
  void eachEffectIsAFindingOfItsOwn() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/both")
        public void both(String id) { // finding: callback-not-idempotent wallet; callback-not-idempotent mail
          credit(id);
          mail.send(new SimpleMailMessage());
        }
        """);
  }

  @Test
  void aRowCountGuardsOnlyIfItIsTested() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/tested")
        public void tested(String id) {
          if (pay(id) == 0) return;
          credit(id);
        }

        @PostMapping("/webhook/ignored")
        public void ignored(String id) { // finding: callback-not-idempotent wallet
          pay(id);
          credit(id);
        }

        @PostMapping("/webhook/unconditional")
        public void unconditional(String id) { // finding: callback-not-idempotent
          if (jdbc.update("update orders set note = ? where id = ?", id, id) == 1) credit(id);
        }
        """);
  }

  @Test
  void aVersionConditionLetsARepeatThrough() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/versioned")
        public void versioned(String id) { // finding: callback-not-idempotent wallet
          int version = jdbc.queryForObject("select version from orders where id = ?", Integer.class, id);
          if (jdbc.update("update orders set version = version + 1 where id = ? and version = ?", id, version) == 1) credit(id);
        }
        """);
  }

  @Test
  void aStoredStatusGuardsIfTheWrittenOneFailsItsTest() {
    shop()
        .withPurchases()
        .verifyController(
            """
        Purchases purchases;

        @PostMapping("/webhook/paid")
        public void paid(String id) {
          Purchase purchase = purchases.findById(id).orElseThrow();
          if ("PAID".equals(purchase.getStatus())) return;
          purchase.settle();
          purchases.save(purchase);
          credit(id);
        }

        @PostMapping("/webhook/cancelled")
        public void cancelled(String id) { // finding: callback-not-idempotent update of Purchase
          Purchase purchase = purchases.findById(id).orElseThrow();
          if ("CANCELLED".equals(purchase.getStatus())) return;
          purchase.settle();
          purchases.save(purchase);
        }

        @PostMapping("/webhook/neverWritten")
        public void neverWritten(String id) { // finding: callback-not-idempotent
          if (!"PAID".equals(purchases.findById(id).orElseThrow().getStatus())) credit(id);
        }
        """);
  }

  @Test
  void aBalanceAndAnExistenceCheckAreNoGuards() {
    shop()
        .withPurchases()
        .verifyController(
            """
        Purchases purchases;

        @PostMapping("/webhook/balance")
        public void balance(String id) { // finding: callback-not-idempotent
          Purchase purchase = purchases.findById(id).orElse(null);
          if (purchase == null || purchase.getCents() < 100) return;
          purchase.setCents(purchase.getCents() - 100);
          purchases.save(purchase);
        }
        """);
  }

  @Test
  void aManagedEntityIsWrittenWithoutASave() {
    shop()
        .withPurchases()
        .verifyController(
            """
        Purchases purchases;

        @Transactional
        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent
          purchases.findById(id).orElseThrow().settle();
        }

        @Transactional
        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          Purchase purchase = purchases.findById(id).orElseThrow();
          if (purchase.getStatus().equals("OPEN")) {
            purchase.setStatus("PAID");
            credit(id);
          }
        }
        """);
  }

  @Test
  void aQueryForTheOldStatusGuards() {
    shop()
        .withPurchases()
        .verifyController(
            """
        Purchases purchases;

        @PostMapping("/webhook/loop")
        public void loop(String id) {
          for (Purchase purchase : purchases.findByIdAndStatus(id, "OPEN")) {
            purchase.settle();
            purchases.save(purchase);
            credit(id);
          }
        }

        @PostMapping("/webhook/filtered")
        public void filtered(String id) {
          purchases.findById(id).filter(each -> !each.getStatus().equals("PAID")).ifPresent(each -> {
            each.settle();
            purchases.save(each);
            credit(id);
          });
        }

        @PostMapping("/webhook/jpql")
        public void jpql(String id) {
          if (purchases.advance(id, "PAID") > 0) credit(id);
        }
        """);
  }

  @Test
  void aLookupGuardsIfTheHandlerStoresWhatItLooksFor() {
    shop()
        .withReceipts()
        .verifyController(
            """
        Receipts receipts;

        @PostMapping("/webhook/stored")
        public void stored(String id) {
          if (receipts.existsByEventId(id)) return;
          credit(id);
          receipts.save(new Receipt(id));
        }

        @PostMapping("/webhook/forgotten")
        public void forgotten(String id) { // finding: callback-not-idempotent
          if (receipts.existsByEventId(id)) return;
          credit(id);
        }
        """);
  }

  @Test
  void aUniqueInsertGuardsWhatFollowsAndWhatItRollsBack() {
    shop()
        .withReceipts()
        .verifyController(
            """
        Receipts receipts;

        @PostMapping("/webhook/first")
        public void first(String id) {
          receipts.save(new Receipt(id));
          credit(id);
        }

        @Transactional
        @PostMapping("/webhook/last")
        public void last(String id) {
          credit(id);
          receipts.save(new Receipt(id));
        }

        @PostMapping("/webhook/late")
        public void late(String id) { // finding: callback-not-idempotent wallet
          credit(id);
          receipts.save(new Receipt(id));
        }

        @PostMapping("/webhook/swallowed")
        public void swallowed(String id) { // finding: callback-not-idempotent wallet
          try {
            receipts.save(new Receipt(id));
          } catch (DuplicateKeyException e) {
            System.out.println("known");
          }
          credit(id);
        }

        @PostMapping("/webhook/random")
        public void random(String id) { // finding: callback-not-idempotent
          receipts.save(new Receipt(UUID.randomUUID().toString()));
        }
        """);
  }

  @Test
  void ddlAndChangelogsShowUniqueKeys() {
    shop()
        .file(
            "src/main/resources/db/V1__tables.sql",
            """
        -- A comment; with a semicolon.
        CREATE TABLE IF NOT EXISTS `tips` (id BIGINT PRIMARY KEY, charge_id VARCHAR(64) NOT NULL, UNIQUE KEY uk (charge_id));
        create table dues (id bigserial primary key, charge_id text);
        create unique index fees_charge on public.fees using btree (charge_id);
        """)
        .file(
            "src/main/resources/db/changelog.xml",
            """
        <databaseChangeLog>
          <changeSet id="1"><addUniqueConstraint tableName="gifts" columnNames="charge_id"/></changeSet>
        </databaseChangeLog>
        """)
        .verifyController(
            """
        @PostMapping("/webhook/inline")
        public void inline(String id) {
          jdbc.update("insert into tips (charge_id) values (?)", id);
        }

        @PostMapping("/webhook/index")
        public void index(String id) {
          jdbc.update("insert into fees (charge_id) values (?)", id);
        }

        @PostMapping("/webhook/changelog")
        public void changelog(String id) {
          jdbc.update("insert into gifts (charge_id) values (?)", id);
        }

        @PostMapping("/webhook/plain")
        public void plain(String id) { // finding: callback-not-idempotent
          jdbc.update("insert into dues (charge_id) values (?)", id);
        }
        """);
  }

  @Test
  void savingAnAssignedIdOverwritesAndGuardsNothing() {
    shop()
        .withPurchases()
        .verifyController(
            """
        Purchases purchases;

        @PostMapping("/webhook/merged")
        public void merged(String id) { // finding: callback-not-idempotent wallet
          Purchase purchase = new Purchase();
          purchase.setId(id);
          purchases.save(purchase);
          credit(id);
        }
        """);
  }

  @Test
  void redisGuardsUnlessItsKeyIsALock() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/claimed")
        public void claimed(String id) {
          if (redis.opsForValue().setIfAbsent("paid:" + id, "1", 1, TimeUnit.DAYS)) credit(id);
        }

        @PostMapping("/webhook/member")
        public void member(String id) {
          if (redis.opsForSet().add("paid", id) == 1) credit(id);
        }

        @PostMapping("/webhook/brief")
        public void brief(String id) { // finding: callback-not-idempotent
          if (redis.opsForValue().setIfAbsent("paid:" + id, "1", Duration.ofSeconds(30))) credit(id);
        }

        @PostMapping("/webhook/released")
        public void released(String id) { // finding: callback-not-idempotent
          if (!redis.opsForValue().setIfAbsent("paid:" + id, "1")) return;
          try {
            credit(id);
          } finally {
            redis.delete("paid:" + id);
          }
        }

        @PostMapping("/webhook/ignored")
        public void ignored(String id) { // finding: callback-not-idempotent
          redis.opsForValue().setIfAbsent("paid:" + id, "1");
          credit(id);
        }
        """);
  }

  @Test
  void aFailingLookupDoesNotUndoTheGuard() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/open")
        public void open(String id) {
          try {
            if (!redis.opsForValue().setIfAbsent("paid:" + id, "1")) return;
          } catch (RuntimeException e) {
            System.out.println("Redis is down");
          }
          credit(id);
        }
        """);
  }

  @Test
  void memoryAloneIsReportedAsSuch() {
    shop()
        .verifyController(
            """
        import com.google.common.cache.*;
        import org.redisson.api.RedissonClient;
        static final Map<String, Long> SEEN = new HashMap<>();
        final Cache<String, Boolean> recent = CacheBuilder.newBuilder().build();
        RedissonClient redisson;

        @PostMapping("/webhook/map")
        public void map(String id) { // finding: callback-memory-dedupe Store.SEEN
          if (SEEN.containsKey(id)) return;
          credit(id);
          SEEN.put(id, 1L);
        }

        @PostMapping("/webhook/cache")
        public void cache(String id) { // finding: callback-memory-dedupe
          if (recent.getIfPresent(id) != null) return;
          recent.put(id, true);
          credit(id);
        }

        @PostMapping("/webhook/inFront")
        public void inFront(String id) {
          if (SEEN.putIfAbsent(id, 1L) == null && pay(id) == 1) credit(id);
        }

        @PostMapping("/webhook/shared")
        public void shared(String id) {
          Map<String, Long> seen = redisson.getMap("seen");
          if (seen.putIfAbsent(id, 1L) == null) credit(id);
        }

        @PostMapping("/webhook/local")
        public void local(String id) { // finding: callback-not-idempotent
          if (new HashSet<String>().add(id)) credit(id);
        }
        """);
  }

  @Test
  void anIdempotencyAnnotationNeedsCodeBehindIt() {
    shop()
        .java(
            """
        @interface Deduplicated {}
        """)
        .java(
            """
        @interface Idempotent {}
        """)
        .java(
            """
        @org.aspectj.lang.annotation.Aspect
        class Once {
          StringRedisTemplate redis;

          void before(String id, Idempotent marker) {
            if (!redis.opsForValue().setIfAbsent("once:" + id, "1")) throw new IllegalStateException();
          }
        }
        """)
        .verifyController(
            """
        @Idempotent
        @PostMapping("/webhook/enforced")
        public void enforced(String id) {
          credit(id);
        }

        @Deduplicated
        @PostMapping("/webhook/decorative")
        public void decorative(String id) { // finding: callback-not-idempotent
          credit(id);
        }
        """);
  }

  @Test
  void aRequestWithAKeyFromTheEventIsGuardedByItsReceiver() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/keyed")
        public void keyed(String id) {
          HttpHeaders headers = new HttpHeaders();
          headers.set("Idempotency-Key", id);
          http.postForLocation("https://example.com/shipments", new HttpEntity<>(id, headers));
        }

        @PostMapping("/webhook/plain")
        public void plain(String id) { // finding: callback-not-idempotent POST /shipments
          http.postForLocation("https://example.com/shipments", id);
        }
        """);
  }

  @Test
  void executorsAndEventsAreFollowed() {
    shop()
        .verifyController(
            """
        Executor executor;
        org.springframework.context.ApplicationEventPublisher events;

        record Paid(String id) {}

        @PostMapping("/webhook/later")
        public void later(String id) { // finding: callback-not-idempotent
          executor.execute(() -> credit(id));
        }

        @PostMapping("/webhook/published")
        public void published(String id) { // finding: callback-not-idempotent
          events.publishEvent(new Paid(id));
        }

        @org.springframework.context.event.EventListener
        void on(Paid paid) { credit(paid.id()); }
        """);
  }

  @Test
  void aColumnThatIsOnlyCopiedIsNoGuardButATimeStampIs() {
    shop()
        .verifyController(
"""
@PostMapping("/webhook/copied")
void copied(String id, String kind) { // finding: callback-not-idempotent wallet
  Map<String, Object> row = jdbc.queryForMap("select * from orders where id = ?", id);
  if (!"TOP_UP".equals(row.get("kind"))) return;
  jdbc.update("update orders set kind = ? where id = ?", kind, id);
  credit(id);
}

@PostMapping("/webhook/stamped")
void stamped(String id) {
  Map<String, Object> row = jdbc.queryForMap("select * from orders where id = ?", id);
  if (row.get("pay_time") != null) return;
  jdbc.update("update orders set pay_time = now() where id = ?", id);
  credit(id);
}
""");
  }

  @Test
  void aLargeHandlerIsJudgedLikeASmallOne() {
    shop()
        .verifyController(
"""
boolean isNew(String id) {
  if (pay(id) == 0) return false;
  return true;
}

@PostMapping("/webhook/large")
void large(String id) { // finding: callback-not-idempotent mail
  if (isNew(id)) { %s }
  mail.send(new SimpleMailMessage());
}
"""
                .formatted("credit(id); ".repeat(40)));
  }

  @Test
  void aDerivedQuerysOrderAndLetterCaseAreNoPartOfItsColumns() {
    shop()
        .java(
            """
        @Entity @Data class Due { @Id Long id; String owner; String status; }

        interface Dues extends JpaRepository<Due, Long> {
          List<Due> findByOwnerAndStatusOrderByIdDesc(String owner, String status);
          List<Due> findOrderByOwnerAndStatusIgnoreCase(String owner, String status);
          List<Due> findByOwnerOrderByStatus(String owner);
        }
        """)
        .verifyController(
            """
        Dues dues;

        @PostMapping("/webhook/sorted")
        public void sorted(String id) {
          for (Due due : dues.findByOwnerAndStatusOrderByIdDesc(id, "OPEN")) { due.setStatus("PAID"); dues.save(due); }
        }

        @PostMapping("/webhook/anyCase")
        public void anyCase(String id) {
          for (Due due : dues.findOrderByOwnerAndStatusIgnoreCase(id, "open")) { due.setStatus("PAID"); dues.save(due); }
        }

        @PostMapping("/webhook/onlySorted")
        public void onlySorted(String id) { // finding: callback-not-idempotent
          for (Due due : dues.findByOwnerOrderByStatus(id)) { due.setStatus("PAID"); dues.save(due); }
        }
        """);
  }

  @Test
  void aKeysLifetimeMayBeInAnyUnit() {
    shop()
        .verifyController(
            """
        @PostMapping("/webhook/brief")
        public void brief(String id) { // finding: callback-not-idempotent
          if (redis.opsForValue().setIfAbsent("paid:" + id, "1", 5000000, TimeUnit.MICROSECONDS)) credit(id);
        }

        @PostMapping("/webhook/lasting")
        public void lasting(String id) {
          if (redis.opsForValue().setIfAbsent("paid:" + id, "1", 86400000000L, TimeUnit.MICROSECONDS)) credit(id);
        }
        """);
  }

  @Test
  void aTablesNameAloneMakesNoAuditRow() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        @PostMapping("/webhook/business")
        public void business(String id) { // finding: callback-not-idempotent refund_log
          jdbc.update("update refund_log set status = 'DONE' where id = ?", id);
        }

        @PostMapping("/webhook/audit")
        public void audit(String id) {
          jdbc.update("insert into notice_log (id, status) values (?, 'NEW')", id);
          jdbc.update("update notice_log set status = 'DONE' where id = ?", id);
        }
        """);
  }

  @Test
  void aStatusThatTheEventsTypePicksIsConstantButATranslatedOneIsNot() {
    new Shop(folder, "callback-not-idempotent")
        .java(
            """
        @Entity @Data
        class Bill {
          @Id String id;
          String status;
        }

        interface Bills extends JpaRepository<Bill, String> {}
        """)
        .verifyController(
            """
        Bills bills;

        String translate(String status) {
          return switch (status) {
            case "ok" -> "PAID";
            default -> "FAILED";
          };
        }

        @PostMapping("/webhook/branches")
        public void branches(String id, String type) { // finding: callback-not-idempotent
          Bill bill = bills.findById(id).orElseThrow();
          if (type.equals("captured")) bill.setStatus("PAID");
          else bill.setStatus("FAILED");
          bills.save(bill);
        }

        @PostMapping("/webhook/chosen")
        public void chosen(String id, String type) { // finding: callback-not-idempotent
          jdbc.update("update orders set status = ? where id = ?", type.equals("captured") ? "PAID" : "FAILED", id);
        }

        @PostMapping("/webhook/translated")
        public void translated(String id, String status) {
          jdbc.update("update orders set status = ? where id = ?", translate(status), id);
        }
        """);
  }

  @Test
  void anIdThatABuilderLeavesUnsetIsNoUniqueKey() {
    new Shop(folder, "callback-not-idempotent")
        .java(
            """
        @Data @lombok.Builder @lombok.AllArgsConstructor @lombok.NoArgsConstructor
        class Bill {
          @com.baomidou.mybatisplus.annotation.TableId private Long id;
          private String owner;
        }

        interface Bills extends com.baomidou.mybatisplus.core.mapper.BaseMapper<Bill> {}
        """)
        .verifyController(
            """
        Bills bills;

        @PostMapping("/webhook/billed")
        public void billed(String id) { // finding: callback-not-idempotent
          bills.insert(Bill.builder().owner(id).build());
        }
        """);
  }

  @Test
  void aBalanceMovesHoweverTheSumIsWrapped() {
    new Shop(folder, "callback-not-idempotent")
        .java(
            """
        @Entity @Data
        class Purse {
          @Id String id;
          BigDecimal balance;
        }

        interface Purses extends JpaRepository<Purse, String> {}
        """)
        .verifyController(
            """
        Purses purses;

        @PostMapping("/webhook/rounded")
        public void rounded(String id) { // finding: callback-not-idempotent
          Purse purse = purses.findById(id).orElseThrow();
          purse.setBalance(purse.getBalance().add(BigDecimal.TEN).setScale(2));
          purses.save(purse);
        }

        @PostMapping("/webhook/byLibrary")
        public void byLibrary(String id) { // finding: callback-not-idempotent
          Purse purse = purses.findById(id).orElseThrow();
          purse.setBalance(cn.hutool.core.util.NumberUtil.add(purse.getBalance(), 10));
          purses.save(purse);
        }

        @PostMapping("/webhook/given")
        public void given(String id) {
          Purse purse = purses.findById(id).orElseThrow();
          purse.setBalance(new BigDecimal(id).add(BigDecimal.TEN));
          purses.save(purse);
        }
        """);
  }

  @Test
  void aRaisedFlagIsAStatusButASoftDeleteIsNot() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        @PostMapping("/webhook/flagged")
        public void flagged(String id) { // finding: callback-not-idempotent
          jdbc.update("update refunds set is_refund = true where id = ?", id);
        }

        @PostMapping("/webhook/removed")
        public void removed(String id) {
          jdbc.update("update refunds set deleted = true where id = ?", id);
        }
        """);
  }

  @Test
  void aPickedStatusMayComeInAnOptionalResult() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        record Outcome(String state) {}

        Optional<Outcome> parse(String type) {
          return switch (type) {
            case "succeeded" -> Optional.of(new Outcome("PAID"));
            case "failed" -> Optional.of(new Outcome("FAILED"));
            default -> Optional.empty();
          };
        }

        @PostMapping("/webhook/paid")
        public void paid(String id, String type) { // finding: callback-not-idempotent
          parse(type).ifPresent(outcome -> jdbc.update("update orders set status = ? where id = ?", outcome.state(), id));
        }
        """);
  }
}

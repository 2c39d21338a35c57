package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Jdbi, R2DBC, Panache, jOOQ, Hazelcast and the lock libraries. */
class OtherStorageModelsTest {
  @TempDir Path folder;

  @Test
  void jdbiHandles() {
    new Shop(folder, "callback-(not-idempotent|memory-dedupe|race)|callback-no-transaction")
        .verifyController(
            """
        org.jdbi.v3.core.Jdbi jdbi;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          jdbi.useTransaction(handle -> {
            int rows = handle.createUpdate("update orders set status = 'PAID' where id = :id and status = 'OPEN'").bind("id", id).execute();
            if (rows == 1) handle.execute("update wallet set cents = cents + 1 where owner = ?", id);
          });
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent
          jdbi.useHandle(handle -> handle.createUpdate("update orders set status = :next where id = :id").bind("next", "PAID").bind("id", id).execute());
        }

        @PostMapping("/webhook/checked")
        public void checked(String id) { // finding: callback-race
          String status = jdbi.withHandle(handle -> handle.createQuery("select status from orders where id = :id").bind("id", id).mapTo(String.class).one());
          if (!status.equals("PAID")) jdbi.useHandle(handle -> handle.execute("update orders set status = 'PAID' where id = ?", id));
        }
        """);
  }

  @Test
  void jdbiSqlObjects() {
    new Shop(folder, Shop.GUARD_RULES)
        .java(
            """
        import org.jdbi.v3.sqlobject.statement.SqlUpdate;
        interface Tabs {
          @SqlUpdate("update tab set state = 'CLOSED' where id = :id and state = 'OPEN'")
          boolean close(String id);

          @SqlUpdate("update tab set cents = cents + 1 where id = :id")
          void raise(String id);
        }
        """)
        .verifyController(
            """
        Tabs tabs;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          if (tabs.close(id)) credit(id);
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent
          tabs.raise(id);
        }
        """);
  }

  @Test
  void r2dbc() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        org.springframework.r2dbc.core.DatabaseClient db;

        @PostMapping("/webhook/guarded")
        public Object guarded(String id) {
          return db.sql("update orders set status = 'PAID' where id = :id and status = 'OPEN'").bind("id", id).fetch().rowsUpdated()
              .filter(rows -> rows > 0)
              .flatMap(rows -> db.sql("update wallet set cents = cents + 1 where owner = :id").bind("id", id).then());
        }

        @PostMapping("/webhook/unguarded")
        public Object unguarded(String id) { // finding: callback-not-idempotent
          return db.sql("update wallet set cents = cents + 1 where owner = :id").bind("id", id).fetch().rowsUpdated();
        }
        """);
  }

  @Test
  void panacheRepositories() {
    new Shop(folder, Shop.GUARD_RULES)
        .java(
            """
        @Entity
        class Parcel {
          @Id @GeneratedValue public Long id;
          public String code;
          public String status;
        }

        class Parcels implements io.quarkus.hibernate.orm.panache.PanacheRepository<Parcel> {}
        """)
        .verifyController(
            """
        Parcels parcels;

        @Transactional @PostMapping("/webhook/guarded")
        public void guarded(String id) { // undecided: callback-not-idempotent
          if (parcels.update("status = 'SENT' where code = ?1 and status = 'NEW'", id) == 1) credit(id);
        }

        @Transactional @PostMapping("/webhook/locked")
        public void locked(Long id) {
          Parcel parcel = parcels.findById(id, LockModeType.PESSIMISTIC_WRITE);
          if (parcel.status.equals("NEW")) parcel.status = "SENT";
        }

        @Transactional @PostMapping("/webhook/lockedQuery")
        public void lockedQuery(String id) {
          Parcel parcel = parcels.find("code", id).withLock(LockModeType.PESSIMISTIC_WRITE).firstResult();
          if (parcel.status.equals("NEW")) parcel.status = "SENT";
        }

        @Transactional @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent
          Parcel parcel = parcels.find("code", id).firstResult();
          parcel.status = "SENT";
        }
        """);
  }

  @Test
  void jooqRowCountsMayGuard() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        org.jooq.DSLContext sql;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          if (sql.insertInto(SEEN).set(SEEN.ID, id).onConflictDoNothing().execute() == 1) credit(id);
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent wallet
          sql.insertInto(SEEN).set(SEEN.ID, id).onConflictDoNothing().execute();
          credit(id);
        }
        """);
  }

  @Test
  void hazelcastIsSharedByAllNodes() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        com.hazelcast.core.HazelcastInstance grid;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          if (grid.getMap("seen").putIfAbsent(id, true) == null) credit(id);
        }

        @PostMapping("/webhook/checked")
        public void checked(String id) { // finding: callback-race
          com.hazelcast.map.IMap<String, Boolean> seen = grid.getMap("seen");
          if (seen.containsKey(id)) return;
          credit(id);
          seen.set(id, true);
        }
        """);
  }

  @Test
  void locksThatAllNodesShare() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        org.apache.curator.framework.recipes.locks.InterProcessMutex mutex;
        org.springframework.integration.support.locks.LockRegistry registry;

        void settle(String id) {
          if ("PAID".equals(jdbc.queryForObject("select status from orders where id = ?", String.class, id))) return;
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
        }

        @PostMapping("/webhook/curator")
        public void curator(String id) throws Exception {
          mutex.acquire();
          try { settle(id); } finally { mutex.release(); }
        }

        @PostMapping("/webhook/registry")
        public void registry(String id) throws Exception {
          registry.executeLocked(id, () -> settle(id));
        }

        @PostMapping("/webhook/unlocked")
        public void unlocked(String id) { // finding: callback-race
          settle(id);
        }
        """);
  }

  @Test
  void panacheActiveRecords() {
    new Shop(folder, Shop.GUARD_RULES)
        .java(
            """
        @Entity
        class Crate extends io.quarkus.hibernate.orm.panache.PanacheEntity {
          public String code;
          public String place;
        }
        """)
        .verifyController(
            """
        @Transactional @PostMapping("/webhook/adds")
        public void adds(String code) { // finding: callback-not-idempotent
          Crate crate = new Crate();
          crate.code = code;
          crate.persist();
        }

        @Transactional @PostMapping("/webhook/overwrites")
        public void overwrites(String code, String place) {
          Crate crate = Crate.find("code", code).firstResult();
          crate.place = place;
          crate.persist();
        }

        @Transactional @PostMapping("/webhook/checks")
        public void checks(String code) { // finding: callback-race
          if (Crate.count("code", code) > 0) return;
          Crate crate = new Crate();
          crate.code = code;
          crate.persist();
        }
        """);
  }
}

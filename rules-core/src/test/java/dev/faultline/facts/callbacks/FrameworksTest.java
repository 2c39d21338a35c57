package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The endpoints, statements and transactions of frameworks other than Spring. */
class FrameworksTest {

  @TempDir Path folder;

  @Test
  void micronautControllers() {
    new Shop(folder, "callback-(not-idempotent|unverified|wrong-status)")
        .java(
            """
        import io.micronaut.http.HttpResponse;
        import io.micronaut.http.annotation.Controller;
        import io.micronaut.http.annotation.Header;
        import io.micronaut.http.annotation.Post;

        @Controller("/webhooks")
        class Hooks {
          Store store;
          String secret;

          @Post(uri = "/open")
          void open(String id) { // finding: callback-not-idempotent; callback-unverified
            store.credit(id);
          }

          @Post("/signed")
          HttpResponse<?> signed(String id, @Header("X-Proof") String proof) { // finding: callback-wrong-status 500
            if (!secret.equals(proof)) return HttpResponse.serverError();
            store.pay(id);
            return HttpResponse.ok();
          }
        }
        """)
        .verifyController(
            """

        """);
  }

  @Test
  void vertxRoutes() {
    new Shop(folder, "callback-(not-idempotent|unverified)")
        .java(
            """
        import io.vertx.ext.web.Router;
        import io.vertx.ext.web.RoutingContext;

        class Routes {
          Store store;
          String secret;

          void mount(Router router) {
            router.route("/partner/*").handler(this::check);
            router.post("/partner/webhook").handler(this::covered);
            router.post("/webhook/:shop").blockingHandler(this::open, false);
            router.post("/wallet").handler(context -> store.credit(context.body().asString()));
          }

          void check(RoutingContext context) {
            if (secret.equals(context.request().getHeader("X-Proof"))) context.next();
          }

          void covered(RoutingContext context) {
            store.pay(context.body().asString());
          }

          void open(RoutingContext context) { // finding: callback-not-idempotent; callback-unverified
            store.credit(context.body().asString());
          }
        }
        """)
        .verifyController(
            """

        """);
  }

  @Test
  void jooqStatementsAreReadAsSqlIs() {
    new Shop(folder, "callback-(not-idempotent|race)")
        .verifyController(
            """
        org.jooq.DSLContext sql;

        @PostMapping("/webhook/conditional")
        public void conditional(String id) {
          sql.update(ORDERS).set(ORDERS.STATUS, "PAID").where(ORDERS.ID.eq(id).and(ORDERS.STATUS.eq("OPEN"))).execute();
        }

        @PostMapping("/webhook/constant")
        public void constant(String id) { // finding: callback-not-idempotent orders
          sql.update(ORDERS).set(ORDERS.STATUS, "PAID").where(ORDERS.ID.eq(id)).execute();
        }

        @PostMapping("/webhook/raised")
        public void raised(String id) { // finding: callback-not-idempotent wallet
          sql.update(WALLET).set(WALLET.CENTS, WALLET.CENTS.plus(100)).where(WALLET.OWNER.eq(id)).execute();
        }

        @PostMapping("/webhook/lookedUp")
        public void lookedUp(String id) { // finding: callback-race
          if (sql.fetchExists(sql.selectFrom(RECEIPT).where(RECEIPT.ID.eq(id)))) return;
          sql.insertInto(RECEIPT, RECEIPT.ID).values(id).execute();
        }

        @PostMapping("/webhook/plain")
        public void plain(String id) { // finding: callback-not-idempotent wallet
          sql.transaction(inner -> inner.dsl().execute("update wallet set cents = cents + 1 where owner = ?", id));
        }
        """);
  }

  @Test
  void quarkusTransactions() {
    new Shop(folder, "callback-no-transaction")
        .verifyController(
            """
        import io.quarkus.narayana.jta.QuarkusTransaction;

        void book(String id) {
          if (pay(id) == 1) credit(id);
        }

        @PostMapping("/webhook/own")
        public void own(String id) {
          QuarkusTransaction.requiringNew().timeout(5).run(() -> book(id));
        }

        @PostMapping("/webhook/byHand")
        public void byHand(String id) {
          QuarkusTransaction.begin();
          book(id);
          QuarkusTransaction.commit();
        }

        @PostMapping("/webhook/suspended")
        public void suspended(String id) { // finding: callback-no-transaction
          QuarkusTransaction.suspendingExisting().run(() -> book(id));
        }
        """);
  }

  @Test
  void jedisClaimsAKeyOnlyWithNx() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        import redis.clients.jedis.params.SetParams;
        redis.clients.jedis.JedisPooled jedis;

        @PostMapping("/webhook/claimed")
        public void claimed(String id) {
          if ("OK".equals(jedis.set("seen:" + id, "1", SetParams.setParams().nx().ex(86400)))) credit(id);
        }

        @PostMapping("/webhook/expiring")
        public void expiring(String id) { // finding: callback-not-idempotent
          if ("OK".equals(jedis.set("seen:" + id, "1", SetParams.setParams().ex(86400)))) credit(id);
        }

        @PostMapping("/webhook/plain")
        public void plain(String id) { // finding: callback-not-idempotent
          if ("OK".equals(jedis.set("seen:" + id, "1"))) credit(id);
        }
        """);
  }

  @Test
  void springDatasSaveMergesAndThrowsNothing() {
    new Shop(folder, "callback-not-idempotent")
        .java(
            """
        @Entity
        class Seen {
          @Id String id;

          Seen(String id) { this.id = id; }
        }

        interface Seens extends JpaRepository<Seen, String> {}
        """)
        .verifyController(
            """
        Seens seens;

        @Transactional @PostMapping("/webhook/merged")
        public void merged(String id) { // finding: callback-not-idempotent
          try {
            seens.saveAndFlush(new Seen(id));
          } catch (DataIntegrityViolationException duplicate) {
            return;
          }
          credit(id);
        }
        """);
  }

  @Test
  void lettuceDoesToo() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        io.lettuce.core.api.sync.RedisCommands<String, String> commands;

        @PostMapping("/webhook/claimed")
        public void claimed(String id) {
          if (commands.set("seen:" + id, "1", io.lettuce.core.SetArgs.Builder.nx().ex(86400)) != null) credit(id);
        }

        @PostMapping("/webhook/plain")
        public void plain(String id) { // finding: callback-not-idempotent
          if (commands.set("seen:" + id, "1") != null) credit(id);
        }
        """);
  }
}

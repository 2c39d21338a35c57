package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Guards in helpers, and endpoints of other frameworks. */
class IdiomsTest {
  private static final String GUARD_AND_ANSWER_RULES =
      Shop.GUARD_RULES + "|callback-(marked-early|swallowed-failure|wrong-status)";

  @TempDir Path folder;

  @Test
  void aServletWhoseDaoCatchesTheDuplicate() {
    new Shop(folder, GUARD_AND_ANSWER_RULES)
        .java(
            """
        class Inbox {
          javax.sql.DataSource source;

          boolean isNew(String id) throws SQLException {
            try (Connection c = source.getConnection(); PreparedStatement s = c.prepareStatement("insert into handled (id) values (?)")) {
              s.setString(1, id);
              s.executeUpdate();
              return true;
            } catch (SQLException e) {
              if ("23505".equals(e.getSQLState())) return false;
              throw e;
            }
          }
        }

        class ParcelWebhookServlet extends HttpServlet {
          Inbox inbox;
          MailSender mail;

          protected void doPost(HttpServletRequest in, HttpServletResponse out) throws java.io.IOException { // finding: callback-wrong-status duplicate
            try {
              if (!inbox.isNew(in.getParameter("id"))) {
                out.sendError(HttpServletResponse.SC_CONFLICT);
                return;
              }
              mail.send(new SimpleMailMessage());
            } catch (SQLException e) {
              out.setStatus(503);
            }
          }
        }
        """)
        .verifyController("");
  }

  @Test
  void aResourceWithAGuardThatThrows() {
    new Shop(folder, GUARD_AND_ANSWER_RULES)
        .java(
            """
        import jakarta.ws.rs.POST; import jakarta.ws.rs.Path; import jakarta.ws.rs.core.Response;
        class AlreadyDone extends RuntimeException {}

        @Entity @Data
        class Loan {
          @Id String id;
          @Version int version;
          String state;

          void repay() {
            if ("REPAID".equals(state)) throw new AlreadyDone();
            state = "REPAID";
          }
        }

        @Path("/bank/callback")
        class BankResource {
          EntityManager em;

          @POST @Path("/kind") @Transactional
          public Response kind(String id) {
            try {
              em.find(Loan.class, id).repay();
            } catch (AlreadyDone e) {
              return Response.ok().build();
            }
            return Response.noContent().build();
          }

          @POST @Path("/strict") @Transactional
          public Response strict(String id) { // finding: callback-wrong-status duplicate
            try {
              em.find(Loan.class, id).repay();
            } catch (AlreadyDone e) {
              return Response.status(Response.Status.CONFLICT).build();
            }
            return Response.noContent().build();
          }
        }
        """)
        .verifyController("");
  }

  @Test
  void aHelperThatRunsTheWorkOnce() {
    new Shop(folder, GUARD_AND_ANSWER_RULES)
        .verifyController(
            """
        void once(String key, Runnable work) {
          if (!Boolean.TRUE.equals(redis.opsForValue().setIfAbsent(key, "1", Duration.ofDays(2)))) return;
          try {
            work.run();
          } catch (RuntimeException e) {
            redis.delete(key);
            throw e;
          }
        }

        @PostMapping("/webhook/paid")
        public void paid(String id) {
          once("paid:" + id, () -> credit(id));
        }
        """);
  }

  @Test
  void aHelperThatAnswersWithAnEnum() {
    new Shop(folder, GUARD_AND_ANSWER_RULES)
        .verifyController(
            """
        enum Claim { FIRST, REPEAT }

        Claim claim(String id) {
          return pay(id) == 0 ? Claim.REPEAT : Claim.FIRST;
        }

        @PostMapping("/webhook/paid")
        public String paid(String id) {
          switch (claim(id)) {
            case FIRST -> credit(id);
            case REPEAT -> {}
          }
          return "ok";
        }
        """);
  }

  @Test
  void libraryAssertionsAreTests() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        @PostMapping("/webhook/spring")
        public void spring(String id) {
          org.springframework.util.Assert.state(pay(id) == 1, "paid before");
          credit(id);
        }

        @PostMapping("/webhook/guava")
        public void guava(String id) {
          com.google.common.base.Preconditions.checkState(pay(id) > 0);
          credit(id);
        }

        @PostMapping("/webhook/hutool")
        public void hutool(String id) {
          cn.hutool.core.lang.Assert.isTrue(pay(id) > 0, "paid before");
          credit(id);
        }
        """);
  }

  @Test
  void anUpdateThatReturnsItsRowIsAClaim() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) {
          List<String> owners = jdbc.queryForList("update orders set status = 'PAID' where id = ? and status = 'OPEN' returning owner", String.class, id);
          owners.forEach(this::credit);
        }
        """);
  }

  @Test
  void aBatchFilteredByItsClaims() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        @PostMapping("/webhook/batch")
        public void batch(@RequestBody List<String> ids) {
          ids.stream().filter(id -> pay(id) == 1).forEach(this::credit);
        }
        """);
  }

  @Test
  void aSetOfFinalStates() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        static final Set<String> FINAL = Set.of("PAID", "REFUNDED");

        @Transactional @PostMapping("/webhook/paid")
        public void paid(String id) {
          String status = jdbc.queryForObject("select status from orders where id = ? for update", String.class, id);
          if (FINAL.contains(status)) return;
          jdbc.update("update orders set status = 'PAID' where id = ?", id);
          credit(id);
        }
        """);
  }

  @Test
  void aMapThatComputesOnceIsMemory() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        final Map<String, Boolean> seen = new ConcurrentHashMap<>();
        final Set<String> recent = Collections.newSetFromMap(new ConcurrentHashMap<>());

        @PostMapping("/webhook/recent")
        public void recent(String id) { // finding: callback-memory-dedupe
          if (recent.add(id)) credit(id);
        }

        @PostMapping("/webhook/map")
        public void map(String id) { // finding: callback-memory-dedupe
          if (seen.putIfAbsent(id, true) == null) credit(id);
        }
        """);
  }

  @Test
  void aCounterThatTellsTheFirstDelivery() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        @PostMapping("/webhook/paid")
        public void paid(String id) {
          Long deliveries = redis.opsForValue().increment("deliveries:" + id);
          if (deliveries != null && deliveries > 1) return;
          credit(id);
        }
        """);
  }

  @Test
  void aMapperThatInheritsThroughTheProjectsOwnBase() {
    new Shop(folder, Shop.GUARD_RULES)
        .java(
            """
        enum Stage {
          PAID(20);

          final Integer code;

          Stage(Integer code) { this.code = code; }
        }

        @Data
        class Fare {
          String code;
          Integer payStatus;
        }

        interface Base<T> extends tk.mybatis.mapper.common.Mapper<T>, tk.mybatis.mapper.common.MySqlMapper<T> {}

        interface Fares extends Base<Fare> {}
        """)
        .verifyController(
            """
        import tk.mybatis.mapper.entity.Example;
        Fares fares;

        @PostMapping("/webhook/paid")
        public void paid(String id) { // finding: callback-not-idempotent
          Example example = new Example(Fare.class);
          example.createCriteria().andEqualTo("code", id);
          Fare paid = new Fare();
          paid.setPayStatus(Stage.PAID.code);
          fares.updateByExampleSelective(paid, example);
        }
        """);
  }

  @Test
  void aSignatureCheckedByAnAssertion() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        String secret;

        @PostMapping("/webhook/paid")
        public void paid(@RequestBody String body, @RequestHeader("X-Signature") String signature) {
          String expected = org.apache.commons.codec.digest.DigestUtils.sha256Hex(body + secret);
          org.springframework.util.Assert.isTrue(expected.equals(signature), "forged");
          credit(body);
        }
        """);
  }

  @Test
  void aStatusTestedThroughTheEnumOrASwitch() {
    new Shop(folder, "callback-not-idempotent")
        .java(
            """
        enum Phase {
          OPEN, PAID, VOID;

          static final Map<Phase, Set<Phase>> NEXT = Map.of(OPEN, Set.of(PAID, VOID));

          boolean isFinal() { return this != OPEN; }
        }

        @Entity @Data
        class Claim {
          @Id String id;
          Phase status;
        }

        interface Claims extends JpaRepository<Claim, String> {}
        """)
        .verifyController(
            """
        Claims claims;

        @PostMapping("/webhook/method")
        public void method(String id) {
          Claim claim = claims.findById(id).orElseThrow();
          if (claim.getStatus().isFinal()) return;
          settle(claim);
        }

        @PostMapping("/webhook/switched")
        public void switched(String id) {
          Claim claim = claims.findById(id).orElseThrow();
          switch (claim.getStatus()) {
            case OPEN -> settle(claim);
            default -> {}
          }
        }

        @PostMapping("/webhook/moves")
        public void moves(String id) {
          Claim claim = claims.findById(id).orElseThrow();
          if (Phase.NEXT.getOrDefault(claim.getStatus(), Set.of()).contains(Phase.PAID)) settle(claim);
        }

        @PostMapping("/webhook/listed")
        public void listed(String id) {
          claims.findById(id).filter(claim -> EnumSet.of(Phase.OPEN).contains(claim.getStatus())).ifPresent(this::settle);
        }

        void settle(Claim claim) {
          claim.setStatus(Phase.PAID);
          claims.save(claim);
          credit(claim.getId());
        }
        """);
  }

  @Test
  void handlersThatAreLookedUpInAMap() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        interface Action { void run(String id); }

        Map<String, java.util.function.Consumer<String>> byType = Map.of("paid", this::credit);
        Map<String, Action> actions = new HashMap<>();

        Store() {
          actions.put("paid", id -> credit(id));
        }

        @PostMapping("/webhook/fixed")
        public void fixed(String type, String id) { // finding: callback-not-idempotent
          byType.get(type).accept(id);
        }

        @PostMapping("/webhook/filled")
        public void filled(String type, String id) { // finding: callback-not-idempotent
          actions.get(type).run(id);
        }
        """);
  }

  @Test
  void aStatusFromAnEnumInAJar() {
    new Shop(folder, Shop.GUARD_RULES)
        .verifyController(
            """
        @PostMapping("/webhook")
        public void receive(String id) { // finding: callback-not-idempotent
          jdbc.update("update orders set status = ? where id = ?", com.acme.Stage.PAID.code, id);
        }
        """);
  }
}

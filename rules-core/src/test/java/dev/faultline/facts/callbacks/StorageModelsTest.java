package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each library once with a guard and once without. */
class StorageModelsTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-not-idempotent");
  }

  @Test
  void jdbc() {
    shop()
        .verifyController(
            """
        Connection connection;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) throws SQLException {
          PreparedStatement read = connection.prepareStatement("select state from orders where id = ?");
          read.setString(1, id);
          ResultSet row = read.executeQuery();
          if (row.next() && row.getInt("state") == 0) {
            connection.prepareStatement("update orders set state = 1 where id = ?").executeUpdate();
            credit(id);
          }
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) throws SQLException { // finding: callback-not-idempotent
          PreparedStatement update = connection.prepareStatement("update orders set state = ? where id = ?");
          update.setInt(1, 1);
          update.setString(2, id);
          update.executeUpdate();
        }
        """);
  }

  @Test
  void jdbcClientAndNamedParameters() {
    shop()
        .verifyController(
            """
        org.springframework.jdbc.core.simple.JdbcClient client;
        org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate named;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          if (client.sql("insert into seen (id) values (:id) on conflict do nothing").param("id", id).update() == 1) credit(id);
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent
          named.update("update orders set status = :status where id = :id", Map.of("status", "PAID", "id", id));
        }
        """);
  }

  @Test
  void jpaCriteria() {
    shop()
        .withPurchases()
        .verifyController(
            """
        import jakarta.persistence.criteria.*;
        EntityManager em;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          CriteriaBuilder builder = em.getCriteriaBuilder();
          CriteriaUpdate<Purchase> update = builder.createCriteriaUpdate(Purchase.class);
          Root<Purchase> row = update.from(Purchase.class);
          update.set(row.get("status"), "PAID").where(builder.equal(row.get("id"), id), builder.equal(row.get("status"), "OPEN"));
          if (em.createQuery(update).executeUpdate() == 1) credit(id);
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent
          em.createQuery("update Purchase p set p.cents = p.cents + 1 where p.id = :id").setParameter("id", id).executeUpdate();
        }
        """);
  }

  @Test
  void mongo() {
    shop()
        .withPurchases()
        .verifyController(
            """
        import org.springframework.data.mongodb.core.query.Query;
        import org.springframework.data.mongodb.core.query.Criteria;
        import org.springframework.data.mongodb.core.query.Update;
        org.springframework.data.mongodb.core.MongoTemplate mongo;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          Query open = Query.query(Criteria.where("id").is(id).and("status").is("OPEN"));
          if (mongo.updateFirst(open, Update.update("status", "PAID"), Purchase.class).getModifiedCount() == 1) credit(id);
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent
          mongo.updateFirst(Query.query(Criteria.where("id").is(id)), new Update().inc("cents", 1), Purchase.class);
        }
        """);
  }

  @Test
  void reactiveRepositories() {
    shop()
        .java(
            """
        @Data
        class Ticket {
          String status;
        }

        interface Tickets extends org.springframework.data.repository.reactive.ReactiveCrudRepository<Ticket, String> {}
        """)
        .verifyController(
            """
        Tickets tickets;

        @PostMapping("/webhook/guarded")
        public Object guarded(String id) {
          return tickets.findById(id).filter(ticket -> ticket.getStatus().equals("OPEN")).flatMap(ticket -> {
            ticket.setStatus("PAID");
            return tickets.save(ticket);
          });
        }

        @PostMapping("/webhook/unguarded")
        public Object unguarded(String id) { // finding: callback-not-idempotent
          return tickets.findById(id).flatMap(ticket -> {
            ticket.setStatus("PAID");
            return tickets.save(ticket);
          });
        }
        """);
  }

  @Test
  void myBatisPlusWrappers() {
    shop()
        .java(
            """
        @Data
        class Bill {
          String id;
          int state;
        }

        interface Bills extends com.baomidou.mybatisplus.core.mapper.BaseMapper<Bill> {}
        """)
        .verifyController(
            """
        import com.baomidou.mybatisplus.core.conditions.update.LambdaUpdateWrapper;
        Bills bills;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          if (bills.update(null, new LambdaUpdateWrapper<Bill>().set(Bill::getState, 1).eq(Bill::getId, id).eq(Bill::getState, 0)) > 0) credit(id);
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent Bill
          bills.update(null, new LambdaUpdateWrapper<Bill>().setSql("cents = cents + 1").eq(Bill::getId, id));
        }
        """);
  }

  @Test
  void myBatisMappersWithIncludesAndOptionalParts() {
    shop()
        .java(
            """
        interface Bills {
          int finish(String id);

          int close(String id, int state);
        }
        """)
        .file(
            "src/main/resources/Bills.xml",
            """
        <mapper namespace="Bills">
          <sql id="open"><![CDATA[ and state <> 1 ]]></sql>
          <update id="finish">
            update bill <set>state = 1,</set> <where>id = #{id} <include refid="open"/></where>
          </update>
          <update id="close">
            update bill <trim prefix="set"><if test="state != null">state = #{state,jdbcType=INTEGER},</if></trim> where id = #{id}
          </update>
        </mapper>
        """)
        .verifyController(
            """
        Bills bills;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          if (bills.finish(id) == 1) credit(id);
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent update of bill
          bills.close(id, 2);
        }
        """);
  }

  @Test
  void jedis() {
    shop()
        .verifyController(
            """
        redis.clients.jedis.Jedis jedis;

        @PostMapping("/webhook/guarded")
        public void guarded(String id) {
          if (jedis.setnx("paid:" + id, "1") == 1) credit(id);
        }

        @PostMapping("/webhook/unguarded")
        public void unguarded(String id) { // finding: callback-not-idempotent
          jedis.incrBy("points:" + id, 10);
        }
        """);
  }

  @Test
  void mailSmsAndPush() {
    shop()
        .verifyController(
            """
        import com.google.firebase.messaging.FirebaseMessaging;
        import com.twilio.rest.api.v2010.account.Message;
        @PostMapping("/webhook/mailed")
        public void mailed(String id) { // finding: callback-not-idempotent the mail
          jakarta.mail.Transport.send(null);
        }

        @PostMapping("/webhook/texted")
        public void texted(String id) { // finding: callback-not-idempotent the SMS
          Message.creator(null, null, id).create();
        }

        @PostMapping("/webhook/pushed")
        public void pushed(String id) { // finding: callback-not-idempotent the push message
          FirebaseMessaging.getInstance().send(null);
        }
        """);
  }
}

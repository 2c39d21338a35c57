package dev.faultline.facts.money;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaleEventTest {
  private Till till;

  @BeforeEach
  void open(@TempDir Path folder) {
    till = new Till(folder, "callback-stale-event");
  }

  @Test
  void aStatusThatMayReplacePaidIsReported() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void failed(@RequestBody Notice n) { // finding: callback-stale-event stores FAILED
          if (n.status().equals("SUCCESS")) pay(n.id()); else fail(n.id());
        }
        @PostMapping("/pay/webhook/b") void own(@RequestBody Notice n) { // finding: callback-stale-event the notice's status
          Purchase purchase = purchases.findById(n.id()).orElseThrow();
          purchase.setStatus(Status.valueOf(n.status().toUpperCase()));
          purchases.save(purchase);
        }
        @PostMapping("/pay/webhook/c") void onlyPaidIsGuarded(@RequestBody Notice n) { // finding: callback-stale-event stores FAILED
          Purchase purchase = purchases.findById(n.id()).orElseThrow();
          if (n.status().equals("SUCCESS")) {
            if (purchase.getStatus() == Status.PAID) return;
            purchase.setStatus(Status.PAID);
          } else {
            purchase.setStatus(Status.FAILED);
          }
          purchases.save(purchase);
        }
        @PostMapping("/pay/webhook/d") void deduplicated(@RequestBody Notice n) { // finding: callback-stale-event stores EXPIRED
          if ("DONE".equals(jdbc.queryForObject("select status from webhook_event where id = ?", String.class, n.id()))) return;
          jdbc.update("update orders set status = 'EXPIRED' where id = ?", n.id());
        }
        """);
  }

  @Test
  void aTestOfWhatIsStoredCounts() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void where(@RequestBody Notice n) {
          jdbc.update("update orders set status = 'FAILED' where id = ? and status <> 'PAID'", n.id());
        }
        @PostMapping("/pay/webhook/b") void tested(@RequestBody Notice n) {
          if (purchases.findById(n.id()).get().getStatus() != Status.PAID) fail(n.id());
        }
        @Transactional @PostMapping("/pay/webhook/c") void query(@RequestBody Notice n) {
          purchases.findByIdAndStatus(n.id(), Status.PENDING).ifPresent(purchase -> purchase.setStatus(Status.FAILED));
        }
        @PostMapping("/pay/webhook/d") void stamp(@RequestBody Notice n) {
          if (purchases.findById(n.id()).get().getPaidAt() == null) fail(n.id());
        }
        static final Map<Status, Set<Status>> NEXT = Map.of(Status.PENDING, Set.of(Status.PAID, Status.FAILED));
        @Transactional @PostMapping("/pay/webhook/e") void machine(@RequestBody Notice n) {
          Purchase purchase = purchases.findById(n.id()).get();
          allow(purchase.getStatus(), Status.FAILED);
          purchase.setStatus(Status.FAILED);
        }
        void allow(Status from, Status to) { if (!NEXT.get(from).contains(to)) throw new IllegalStateException(); }
        """);
  }

  @Test
  void aComparisonOfTimesCounts() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void inCode(@RequestBody Notice n) {
          if (n.time() > purchases.findById(n.id()).get().getEventTime()) fail(n.id());
        }
        @PostMapping("/pay/webhook/b") void inStatement(@RequestBody Notice n) {
          jdbc.update("update orders set status = ? where id = ? and event_time < ?", n.status(), n.id(), n.time());
        }
        """);
  }

  @Test
  void askingTheProviderCounts() {
    till.verify(
        """
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) {
          Notice now = http.getForObject("https://psp.example.com/payments/" + n.id(), Notice.class);
          if (now.status().equals("failed")) fail(n.id());
        }
        """);
  }

  @Test
  void aRefundOrADisputeMayFollowAPayment() {
    till.verify(
        """
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) {
          if (n.type().equals("charge.dispute.created")) fail(n.id());
        }
        @PostMapping("/pay/refund/notify") void refund(@RequestBody Notice n) {
          jdbc.update("update orders set status = 'CANCELLED' where id = ?", n.id());
        }
        """);
  }

  @Test
  void otherStatusesAreNoPayments() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void subscription(@RequestBody Notice n) {
          jdbc.update("update subscription set status = 'CANCELLED' where id = ?", n.id());
        }
        @PostMapping("/pay/webhook/b") void fulfilment(@RequestBody Notice n) {
          if (n.status().equals("00")) {
            jdbc.update("update payment set status = 'PAID' where id = ?", n.id());
            jdbc.update("update orders set status = 'PROCESSING' where id = ?", n.id());
          }
        }
        @PostMapping("/pay/webhook/c") void newRow(@RequestBody Notice n) {
          jdbc.update("insert into payment (id, status) values (?, 'FAILED')", n.id());
        }
        @PostMapping("/carrier/webhook") void parcel(@RequestBody Notice n) {
          jdbc.update("update parcel set status = ? where id = ?", n.status(), n.id());
        }
        """);
  }

  @Test
  void aStateMachineOutOfSightLeavesItUndecided() {
    till.verify(
        """
        interface Lifecycle { void allow(Status from); }
        Lifecycle lifecycle;
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) { // undecided: callback-stale-event No test of the stored status
          lifecycle.allow(purchases.findById(n.id()).get().getStatus());
          fail(n.id());
        }
        """);
  }

  @Test
  void anUpsertReplacesAStatusUnlessItIsConditional() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void always(@RequestBody Notice n) { // finding: callback-stale-event
          jdbc.update("insert into payment (id, status) values (?, ?) on conflict (id) do update set status = excluded.status", n.id(), n.status());
        }
        @PostMapping("/pay/webhook/b") void conditional(@RequestBody Notice n) {
          jdbc.update("insert into payment (id, status) values (?, ?) on conflict (id) do update set status = excluded.status"
              + " where payment.status <> 'PAID'", n.id(), n.status());
        }
        """);
  }

  @Test
  void theFirstStatusOfAMissingRowReplacesNothing() {
    till.verify(
        """
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) {
          Purchase purchase = purchases.findById(n.id()).orElseGet(() -> {
            Purchase first = new Purchase();
            first.setStatus(Status.PENDING);
            return first;
          });
          if (n.status().equals("00")) purchase.setStatus(Status.PAID);
          purchases.save(purchase);
        }
        """);
  }

  @Test
  void anEnumsCodeIsReadByItsName() {
    till.verify(
        """
        @lombok.Getter @lombok.AllArgsConstructor enum Stage { PAID(1), CLOSED(3); final int code; }
        interface OrderMapper {
          @org.apache.ibatis.annotations.Update("update t_order set status = #{status} where order_no = #{no}") int move(String no, int status);
        }
        OrderMapper mapper;
        @PostMapping("/alipay/notify") void on(HttpServletRequest request) { // finding: callback-stale-event stores CLOSED
          if ("TRADE_CLOSED".equals(request.getParameter("trade_status"))) mapper.move(request.getParameter("out_trade_no"), Stage.CLOSED.getCode());
        }
        """);
  }
}

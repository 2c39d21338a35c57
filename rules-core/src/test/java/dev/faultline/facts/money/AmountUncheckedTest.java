package dev.faultline.facts.money;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AmountUncheckedTest {
  private Till till;

  @BeforeEach
  void open(@TempDir Path folder) {
    till = new Till(folder, "callback-amount-unchecked");
  }

  @Test
  void anAmountThatDecidesNothingIsReported() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void unread(@RequestBody Notice n) { // finding: callback-amount-unchecked notice's amount
          if (n.status().equals("SUCCESS")) pay(n.id());
        }
        @PostMapping("/pay/webhook/b") void copied(@RequestBody Notice n) { // finding: callback-amount-unchecked
          Purchase purchase = purchases.findById(n.id()).orElseThrow();
          if (purchase.getStatus() == Status.PAID || n.amount() <= 0) return;
          purchase.setCents(n.amount());
          purchase.setStatus(Status.PAID);
          purchases.save(purchase);
        }
        @PostMapping("/pay/webhook/c") void onlyLogged(@RequestBody Notice n) { // finding: callback-amount-unchecked
          if (purchases.findById(n.id()).orElseThrow().getCents() != n.amount()) System.out.println("differs");
          pay(n.id());
        }
        @PostMapping("/pay/webhook/d") void creditsTheOrders(@RequestBody Notice n) { // finding: callback-amount-unchecked
          pay(n.id());
          jdbc.update("update wallet set balance = balance + ? where id = ?", purchases.findById(n.id()).get().getCents(), n.id());
        }
        """);
  }

  @Test
  void someProvidersAlwaysSendAnAmount() {
    till.verify(
        """
        @GetMapping("/vnpay/ipn") void vnpay(@RequestParam Map<String, String> p) { // finding: callback-amount-unchecked vnp_Amount
          if ("00".equals(p.get("vnp_ResponseCode"))) pay(p.get("vnp_TxnRef"));
        }
        @PostMapping("/wx/notify") void wechat(@RequestBody String xml) throws Exception { // finding: callback-amount-unchecked total_fee
          pay(wx.parseOrderNotifyResult(xml).getOutTradeNo());
        }
        @PostMapping("/alipay/notify") void ownStatus(@RequestParam Map<String, String> p) { // finding: callback-amount-unchecked total_amount
          String status = p.get("trade_status");
          if ("TRADE_SUCCESS".equals(status)) jdbc.update("update orders set status = ? where id = ?", status, p.get("out_trade_no"));
        }
        """);
  }

  @Test
  void aComparisonInCodeOrInAStatementCounts() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void scaled(@RequestParam Map<String, String> p) {
          Purchase purchase = purchases.findById(p.get("id")).orElseThrow();
          boolean covered = Long.parseLong(p.get("vnp_Amount")) / 100 >= purchase.getCents();
          if (covered) pay(p.get("id"));
        }
        @PostMapping("/pay/webhook/b") void where(@RequestBody Notice n) {
          jdbc.update("update orders set status = 'PAID' where id = ? and total_fee = ?", n.id(), n.amount());
        }
        @Transactional @PostMapping("/pay/webhook/c") void query(@RequestBody Notice n) {
          purchases.findByIdAndCents(n.id(), n.amount()).ifPresent(purchase -> purchase.setStatus(Status.PAID));
        }
        @PostMapping("/pay/webhook/d") void filter(@RequestBody Notice n) {
          Purchase purchase = purchases.findById(n.id()).filter(each -> each.getCents() == n.amount()).orElseThrow();
          purchase.setStatus(Status.PAID);
          purchases.save(purchase);
        }
        @PostMapping("/pay/webhook/e") void nested(@RequestBody NotificationRequestItem item) {
          require(item.getAmount().getValue() == purchases.findById(item.getMerchantReference()).get().getCents());
          pay(item.getMerchantReference());
        }
        void require(boolean holds) { if (!holds) throw new IllegalStateException(); }
        @PostMapping("/pay/webhook/f") void asked(@RequestBody Notice n) {
          Notice own = http.getForObject("https://psp.example.com/payments/" + n.id(), Notice.class);
          if (own.amount() == purchases.findById(n.id()).get().getCents()) pay(n.id());
        }
        """);
  }

  @Test
  void aTopUpAStripeIntentAndANoticeWithoutAnAmountAreLeftAlone() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void topUp(@RequestBody Notice n) {
          pay(n.id());
          jdbc.update("update wallet set balance = balance + ? where id = ?", n.amount(), n.id());
        }
        @PostMapping("/stripe/webhook") void stripe(@RequestBody String body, @RequestHeader String sig) throws Exception {
          PaymentIntent intent = (PaymentIntent) Webhook.constructEvent(body, sig, secret).getDataObjectDeserializer().getObject().get();
          jdbc.update("update orders set status = 'PAID', received = ? where id = ?", intent.getAmount(), intent.getId());
        }
        @PostMapping("/pay/webhook/c") void bare(@RequestParam String id) { pay(id); }
        """);
  }

  @Test
  void aNewRowAndARefundMarkNoStoredOrderPaid() {
    till.verify(
        """
        @PostMapping("/pay/webhook") void insert(@RequestBody Notice n) {
          jdbc.update("insert into payment (id, amount, status) values (?, ?, 'PAID')", n.id(), n.amount());
        }
        @PostMapping("/refund/notify") void refund(@RequestBody Notice n) {
          jdbc.update("update refund set status = 'SUCCESS' where id = ?", n.id());
        }
        """);
  }

  @Test
  void aCheckOutOfSightLeavesItUndecided() {
    till.verify(
        """
        interface Prices { void confirm(String id, long cents); }
        Prices prices;
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) { // undecided: callback-amount-unchecked No comparison
          prices.confirm(n.id(), n.amount());
          pay(n.id());
        }
        """);
  }

  @Test
  void twoSeparateTestsAreNoComparison() {
    till.verify(
        """
        boolean valid(Purchase purchase, Notice n) { return purchase.getCents() > 0 && n.amount() > 0; }
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) { // finding: callback-amount-unchecked
          if (valid(purchases.findById(n.id()).get(), n)) pay(n.id());
        }
        """);
  }

  @Test
  void anAmountMayBeReadByAPathAndComparedByAQuery() {
    till.verify(
        """
        @PostMapping("/paypal/webhook") void pointer(@RequestBody JsonNode event) {
          String id = event.path("id").asText();
          if (event.at("/resource/amount/value").asLong() == purchases.findById(id).get().getCents()) pay(id);
        }
        @PostMapping("/pay/webhook") void counted(@RequestBody Notice n) {
          if (jdbc.queryForObject("select count(*) from orders where id = ? and amount = ?", Integer.class, n.id(), n.amount()) == 1) pay(n.id());
        }
        """);
  }

  @Test
  void aPayoutIsNoOrder() {
    till.verify(
        """
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) {
          jdbc.update("update payout set status = 'SUCCESS' where id = ?", n.id());
        }
        """);
  }

  private static final String CHANNELS =
      """
    interface Channel { Object parse(Map<String, String> p) throws Exception; boolean isPaid(Object notice, Purchase purchase); }
    class WeChat implements Channel {
      WxPayService wx;
      public Object parse(Map<String, String> p) throws Exception { return wx.parseOrderNotifyResult(p.get("xml")); }
      public boolean isPaid(Object notice, Purchase purchase) {
        if (((WxPayOrderNotifyResult) notice).getTotalFee() != purchase.getCents()) throw new IllegalStateException();
        return true;
      }
    }
    class Other implements Channel {
      public Object parse(Map<String, String> p) { return p; }
      public boolean isPaid(Object notice, Purchase purchase) { Map<String, String> p = (Map<String, String>) notice; return %s; }
    }
    """;
  private static final String BY_CHANNEL =
      """
    Map<String, Channel> channels;
    @PostMapping("/pay/notify/{code}") void on(@PathVariable String code, @RequestParam Map<String, String> p) throws Exception { %s
      Channel channel = channels.get(code);
      if (channel.isPaid(channel.parse(p), purchases.findById(p.get("id")).get())) pay(p.get("id"));
    }
    """;

  @Test
  void ofSeveralProvidersTheOneThatLacksTheComparisonIsNamed() {
    till.java(
            CHANNELS.formatted(
                "p.get(\"trade_no\") != null && p.get(\"trade_status\").equals(\"TRADE_SUCCESS\")"))
        .verify(BY_CHANNEL.formatted("// finding: callback-amount-unchecked total_amount"));
  }

  @Test
  void aProviderWithNoAmountIsNotBlamedForThatOfAnother() {
    till.java(CHANNELS.formatted("p.get(\"status\").equals(\"OK\")"))
        .verify(BY_CHANNEL.formatted(""));
  }

  @Test
  void aComparisonOnOnlySomePathsOfOneProviderIsNotEnough() {
    till.verify(
        """
      @PostMapping("/wx/notify") void wechat(@RequestBody String xml) throws Exception { // finding: callback-amount-unchecked total_fee
        WxPayOrderNotifyResult notice = wx.parseOrderNotifyResult(xml);
        if (Boolean.getBoolean("strict")) {
          if (notice.getTotalFee() != purchases.findById(notice.getOutTradeNo()).get().getCents()) return;
        }
        pay(notice.getOutTradeNo());
      }
      """);
  }
}

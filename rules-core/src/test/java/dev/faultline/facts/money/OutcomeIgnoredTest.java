package dev.faultline.facts.money;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutcomeIgnoredTest {
  private Till till;

  @BeforeEach
  void open(@TempDir Path folder) {
    till = new Till(folder, "callback-outcome-ignored");
  }

  @Test
  void aBookingThatNoTestOfTheOutcomeDecidesIsReported() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void untested(@RequestBody Notice n) { // finding: callback-outcome-ignored outcome field status
          pay(n.id());
        }
        @PostMapping("/pay/webhook/b") void onlyPresent(@RequestBody Notice n) { // finding: callback-outcome-ignored stores PAID
          if (n.status() == null || n.status().isBlank()) return;
          Purchase purchase = purchases.findById(n.id()).orElseThrow();
          if (purchase.getStatus() == Status.PAID) return;
          purchase.setStatus(Status.PAID);
          purchases.save(purchase);
        }
        @PostMapping("/pay/webhook/c") void onlyLogged(@RequestBody Notice n) { // finding: callback-outcome-ignored
          if (!"OK".equals(n.status())) System.out.println("refused");
          pay(n.id());
        }
        @PostMapping("/pay/webhook/d") void credited(@RequestBody Notice n) { // finding: callback-outcome-ignored credits the notice's amount
          jdbc.update("update wallet set balance = balance + ? where id = ?", n.amount(), n.id());
        }
        """);
  }

  @Test
  void aSignatureOverTheOutcomeIsNoTestOfIt() {
    till.verify(
        """
        record Ipn(String orderId, int resultCode, String signature) {}
        @PostMapping("/momo/ipn") void momo(@RequestBody Ipn ipn) throws Exception { // finding: callback-outcome-ignored resultCode
          byte[] own = javax.crypto.Mac.getInstance("HmacSHA256").doFinal((ipn.orderId() + ipn.resultCode()).getBytes());
          if (Arrays.equals(own, ipn.signature().getBytes())) pay(ipn.orderId());
        }
        """);
  }

  @Test
  void aProvidersNoticeHasAnOutcomeThatTheCodeNeverNames() {
    till.verify(
        """
        @PostMapping("/wx/notify") void wechat(@RequestBody String xml) throws Exception { // finding: callback-outcome-ignored result_code
          WxPayOrderNotifyResult n = wx.parseOrderNotifyResult(xml);
          if ("SUCCESS".equals(n.getReturnCode())) pay(n.getOutTradeNo());
        }
        @PostMapping("/alipay/notify") void alipay(@RequestParam Map<String, String> p) throws Exception { // finding: callback-outcome-ignored trade_status
          if (AlipaySignature.rsaCheckV1(p, secret, "UTF-8", "RSA2")) pay(p.get("out_trade_no"));
        }
        @GetMapping("/vnpay/ipn") void vnpay(HttpServletRequest request) { // finding: callback-outcome-ignored vnp_ResponseCode
          pay(request.getParameter("vnp_TxnRef"));
        }
        """);
  }

  @Test
  void aCompletedSessionMayBeUnpaid() {
    till.verify(
        """
        @PostMapping("/stripe/webhook") void sdk(@RequestBody String body, @RequestHeader String sig) throws Exception { // finding: callback-outcome-ignored payment_status
          Event event = Webhook.constructEvent(body, sig, secret);
          switch (event.getType()) {
            case "checkout.session.completed", "checkout.session.async_payment_succeeded" ->
                pay(((Session) event.getDataObjectDeserializer().getObject().get()).getId());
            default -> {}
          }
        }
        @PostMapping("/stripe/webhook/raw") void raw(@RequestBody JsonNode event) { // finding: callback-outcome-ignored payment_status
          String type = event.path("type").asText();
          if (type.equals("payment_intent.succeeded")) return;
          if (type.equals("checkout.session.completed")) pay(event.path("data").path("id").asText());
        }
        """);
  }

  @Test
  void aSessionForCardsOnlyIsPaidWhenItCompletes() {
    till.verify(
        """
        Object open() {
          return SessionCreateParams.builder().addPaymentMethodType(SessionCreateParams.PaymentMethodType.CARD).build();
        }
        @PostMapping("/stripe/webhook") void on(@RequestBody String body, @RequestHeader String sig) throws Exception {
          Event event = Webhook.constructEvent(body, sig, secret);
          if (event.getDataObjectDeserializer().getObject().get() instanceof Session session) pay(session.getId());
        }
        """);
  }

  @Test
  void aSessionThatAlsoTakesDebitsIsNot() {
    till.verify(
        """
        Object open() {
          return SessionCreateParams.builder().addPaymentMethodType(SessionCreateParams.PaymentMethodType.CARD)
              .addPaymentMethodType(SessionCreateParams.PaymentMethodType.SEPA_DEBIT).build();
        }
        @PostMapping("/stripe/webhook") void on(@RequestBody String body, @RequestHeader String sig) throws Exception { // finding: callback-outcome-ignored
          Event event = Webhook.constructEvent(body, sig, secret);
          if (event.getDataObjectDeserializer().getObject().get() instanceof Session session) pay(session.getId());
        }
        """);
  }

  @Test
  void anyFormOfATestOfTheOutcomeCounts() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void either(@RequestParam Map<String, String> p) {
          String status = p.get("trade_status");
          if (status.equals("A") || status.equals("B")) pay(p.get("id"));
        }
        @PostMapping("/pay/webhook/b") void fallsThrough(@RequestBody Notice n) {
          switch (n.status()) { case "A": case "B": pay(n.id()); break; default: }
        }
        @PostMapping("/pay/webhook/c") void chosen(@RequestBody Notice n) {
          Purchase purchase = purchases.findById(n.id()).orElseThrow();
          purchase.setStatus(statusOf(n.status()));
          purchases.save(purchase);
        }
        Status statusOf(String code) { return switch (code) { case "00" -> Status.PAID; default -> Status.FAILED; }; }
        @PostMapping("/pay/webhook/d") void overwritten(@RequestBody Notice n) {
          String status = "PAID";
          if (!n.status().equals("00")) status = "FAILED";
          jdbc.update("update orders set status = ? where id = ?", status, n.id());
        }
        @PostMapping("/pay/webhook/e") void filtered(@RequestBody NotificationRequest request) {
          request.getNotificationItems().stream().filter(NotificationRequestItem::isSuccess)
              .forEach(item -> pay(item.getMerchantReference()));
        }
        @PostMapping("/pay/webhook/f") void flag(@RequestParam String id, @RequestParam int resultCode) {
          boolean good = resultCode == 0;
          record(id, good);
        }
        void record(String id, boolean good) { if (good) pay(id); else fail(id); }
        @PostMapping("/wx/pay/notify") void xml(@RequestBody String xml) throws Exception {
          org.dom4j.Element root = org.dom4j.DocumentHelper.parseText(xml).getRootElement();
          if ("0".equals(root.elementText("result_code"))) pay(root.elementText("out_trade_no"));
        }
        """);
  }

  @Test
  void anEventTypeThatMeansSuccessIsEnough() {
    till.verify(
        """
        static final String CAPTURED = "payment.captured";
        @PostMapping("/pay/webhook/a") void constant(@RequestBody Notice n) {
          if (!CAPTURED.equals(n.type())) return;
          pay(n.id());
        }
        @PostMapping("/pay/webhook/b") void listed(@RequestBody Notice n) {
          if (Set.of("charge.success", "PAYMENT.CAPTURE.COMPLETED").contains(n.type())) pay(n.id());
        }
        @PostMapping("/pay/webhook/c") void neutral(@RequestBody Notice n) { // finding: callback-outcome-ignored
          if (n.type().equals("payment.updated")) pay(n.id());
        }
        """);
  }

  @Test
  void theNoticesOwnStatusAndTheProvidersAnswerAreLeftAlone() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void own(@RequestBody Notice n) {
          jdbc.update("update orders set status = ? where id = ?", n.status(), n.id());
        }
        @PostMapping("/pay/webhook/b") void asks(@RequestBody Notice n) {
          if (http.getForObject("https://psp.example.com/payments/" + n.id(), JsonNode.class).path("phase").asInt() == 2) pay(n.id());
        }
        """);
  }

  @Test
  void aCallThatThrowsOnFailureCountsOnlyIfItIsToldTo() {
    till.verify(
        """
        @PostMapping("/wx/notify/a") void checked(@RequestBody String xml) throws Exception {
          WxPayOrderNotifyResult n = wx.parseOrderNotifyResult(xml);
          n.checkResult(wx, "MD5", true);
          pay(n.getOutTradeNo());
        }
        @PostMapping("/wx/notify/b") void signatureOnly(@RequestBody String xml) throws Exception { // finding: callback-outcome-ignored
          WxPayOrderNotifyResult n = wx.parseOrderNotifyResult(xml);
          n.checkResult(wx, "MD5", false);
          pay(n.getOutTradeNo());
        }
        """);
  }

  @Test
  void aNoticeWithoutAnOutcomeAndOtherBusinessAreLeftAlone() {
    till.verify(
        """
        record Receipt(String id, long amount) {}
        @PostMapping("/pay/webhook") void receipt(@RequestBody Receipt receipt) { pay(receipt.id()); }
        @PostMapping("/video/webhook") void encoded(@RequestBody Notice n) {
          jdbc.update("update video set status = 'COMPLETED' where id = ?", n.id());
        }
        """);
  }

  @Test
  void aNumberedStatusIsABookingWhereATimeOfPaymentGoesWithIt() {
    till.verify(
        """
        @PostMapping("/pay/notify") void on(@RequestBody Notice n) { // finding: callback-outcome-ignored books the payment
          jdbc.update("update orders set status = 2, pay_time = now() where id = ?", n.id());
        }
        """);
  }

  @Test
  void aCheckOutOfSightLeavesItUndecided() {
    till.verify(
        """
        interface Screen { void admit(Notice notice); }
        Screen screen;
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) { // undecided: callback-outcome-ignored No test of status
          screen.admit(n);
          pay(n.id());
        }
        """);
  }

  @Test
  void aHandlerThatTheEventsTypePicksLeavesItUndecided() {
    till.verify(
        """
        interface Handler { void handle(Notice notice); }
        class Settler implements Handler { public void handle(Notice n) { pay(n.id()); } }
        Map<String, Handler> handlers;
        @PostMapping("/pay/webhook") void on(@RequestBody Notice n) { // undecided: callback-outcome-ignored the events that get to this handler
          handlers.get(n.type()).handle(n);
        }
        """);
  }

  @Test
  void aBookingInAnotherServiceCountsByItsName() {
    till.verify(
        """
        @org.springframework.cloud.openfeign.FeignClient("orders")
        interface Orders { @PostMapping("/orders/paid") void markPaid(@RequestParam String id); }
        Orders orders;
        @PostMapping("/paystack/webhook") void on(@RequestBody Notice n) { // finding: callback-outcome-ignored
          orders.markPaid(n.id());
        }
        """);
  }

  @Test
  void aWriteThatCannotBeReadMayBeTheBooking() {
    till.verify(
        """
        interface Ledger { void apply(String id); }
        Ledger ledger;
        @PostMapping("/pay/webhook/a") void untested(@RequestBody Notice n) { // undecided: callback-outcome-ignored may book the payment
          ledger.apply(n.id());
        }
        @PostMapping("/pay/webhook/b") void tested(@RequestBody Notice n) {
          if (n.type().equals("refund.processed")) ledger.apply(n.id());
        }
        """);
  }

  @Test
  void aNoticeIsKnownByTheClassThatIsParsedAndByItsJsonNames() {
    till.verify(
        """
        com.wechat.pay.java.core.notification.NotificationParser parser;
        @PostMapping("/wx/notify") void parsed(com.wechat.pay.java.core.notification.RequestParam request) { // finding: callback-outcome-ignored refund_status
          var refund = parser.parse(request, com.wechat.pay.java.service.refund.model.RefundNotification.class);
          jdbc.update("update refund set status = 'REFUNDED' where id = ?", refund.getOutRefundNo());
        }
        @Data static class Terse { String no; @com.fasterxml.jackson.annotation.JsonProperty("result_code") String rc; }
        @PostMapping("/pay/webhook/a") void renamed(@RequestBody Terse n) { pay(n.getNo()); } // finding: callback-outcome-ignored result_code
        @PostMapping("/pay/webhook/b") void tested(@RequestBody Terse n) { if (n.getRc().equals("0000")) pay(n.getNo()); }
        """);
  }

  @Test
  void askingPayPalWhetherItSentANoticeSaysNothingOfItsOutcome() {
    till.verify(
        """
        @PostMapping("/paypal/ipn") void ipn(@RequestParam Map<String, String> p) { // finding: callback-outcome-ignored payment_status
          String answer = http.postForObject("https://ipnpb.paypal.com/cgi-bin/webscr", "cmd=_notify-validate&" + p, String.class);
          System.out.println(p.get("payment_status"));
          if ("VERIFIED".equals(answer)) pay(p.get("invoice"));
        }
        """);
  }

  @Test
  void aTestThatAnotherWayGetsRoundDecidesNothing() {
    till.verify(
        """
        @PostMapping("/pay/webhook/a") void either(@RequestParam Map<String, String> p) { // finding: callback-outcome-ignored
          if ("SUCCESS".equals(p.get("return_code")) || "SUCCESS".equals(p.get("result_code"))) pay(p.get("out_trade_no"));
        }
        @PostMapping("/pay/webhook/b") void caught(@RequestBody Notice n) { // finding: callback-outcome-ignored
          try { if (!n.status().equals("OK")) throw new IllegalStateException(); } catch (IllegalStateException e) {}
          pay(n.id());
        }
        """);
  }

  @Test
  void aTimeOfPaymentAndBoughtCreditsAreBookingsAndAFailedPayoutsReturnIsNot() {
    till.verify(
        """
        @PostMapping("/stripe/webhook/a") void stamped(@RequestBody Notice n) { // finding: callback-outcome-ignored paid_at
          if (n.type().equals("checkout.session.completed")) jdbc.update("update orders set paid_at = now() where id = ?", n.id());
        }
        @PostMapping("/stripe/webhook/b") void granted(@RequestBody Notice n) { // finding: callback-outcome-ignored adds to credits
          if (n.type().equals("checkout.session.completed")) jdbc.update("update account set credits = credits + 100 where id = ?", n.id());
        }
        @PostMapping("/paystack/webhook") void returned(@RequestBody Notice n) {
          if (n.type().equals("transfer.failed")) jdbc.update("update wallet set balance = balance + ? where id = ?", n.amount(), n.id());
        }
        """);
  }

  @Test
  void alipaysTradeStatusSaysNothingOfARefund() {
    till.verify(
        """
        @PostMapping("/alipay/notify") void on(@RequestParam Map<String, String> p) throws Exception {
          if (AlipaySignature.rsaCheckV1(p, secret, "UTF-8", "RSA2") && p.get("refund_fee") != null) {
            jdbc.update("update refund set status = 'REFUNDED' where id = ?", p.get("out_biz_no"));
          }
        }
        """);
  }

  @Test
  void weChatsThirdVersionTellsOnlyOfPaymentsThatSucceeded() {
    till.verify(
        """
        @PostMapping("/wx/notify") void on(@RequestBody String body) throws Exception {
          pay(wx.parseOrderNotifyV3Result(body, null).getResult().getOutTradeNo());
        }
        """);
  }

  @Test
  void oneProvidersFieldsSayNothingOfAnothersNotice() {
    till.verify(
        """
        @PostMapping("/pay/notify") void on(@RequestParam String channel, @RequestParam Map<String, String> p) {
          if (channel.equals("alipay")) {
            if ("TRADE_SUCCESS".equals(p.get("trade_status"))) pay(p.get("out_trade_no"));
          } else {
            pay(p.get("reference"));
          }
        }
        """);
  }
}

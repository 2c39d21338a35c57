package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The calls by which SDKs check a sender, reach a person or open a transaction. */
class SdkModelsTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
        com.braintreegateway.BraintreeGateway | sdk.webhookNotification().parse(proof, id) | com.braintreegateway.exceptions.BraintreeException
        Object | com.gocardless.Webhook.parse(id, proof, null) | com.gocardless.errors.InvalidSignatureException
        com.svix.Webhook | sdk.verify(id, null) | com.svix.exceptions.WebhookVerificationException
        com.auth0.jwt.JWTVerifier | sdk.verify(proof) | com.auth0.jwt.exceptions.JWTVerificationException
        io.jsonwebtoken.JwtParser | sdk.parseSignedClaims(proof) | io.jsonwebtoken.JwtException
        """)
  void checksThatThrow(String type, String call, String exception) {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        %1$s sdk;

        @PostMapping("/webhook/checked")
        public void checked(String id, String proof) throws Exception {
          %2$s;
          credit(id);
        }

        @PostMapping("/webhook/ignored")
        public void ignored(String id, String proof) { // finding: callback-unverified
          try { %2$s; } catch (%3$s e) { }
          credit(id);
        }
        """
                .formatted(type, call, exception));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
        com.adyen.util.HMACValidator | sdk.validateHMAC(null, proof)
        com.twilio.security.RequestValidator | sdk.validate(id, Map.of(), proof)
        com.github.wxpay.sdk.WXPay | sdk.isPayResultNotifySignatureValid(Map.of())
        Object | com.razorpay.Utils.verifyWebhookSignature(id, proof, null)
        Object | com.ijpay.core.kit.WxPayKit.verifyNotify(Map.of(), proof)
        """)
  void checksThatReturnFalse(String type, String call) {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        %1$s sdk;

        @PostMapping("/webhook/checked")
        public void checked(String id, String proof) throws Exception {
          if (%2$s) credit(id);
        }

        @PostMapping("/webhook/ignored")
        public void ignored(String id, String proof) throws Exception { // finding: callback-unverified
          %2$s;
          credit(id);
        }
        """
                .formatted(type, call));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
        com.sendgrid.SendGrid | api | mail
        org.apache.commons.mail.HtmlEmail | send | mail
        software.amazon.awssdk.services.ses.SesClient | sendEmail | mail
        software.amazon.awssdk.services.sesv2.SesV2Client | sendEmail | mail
        io.quarkus.mailer.Mailer | send | mail
        com.aliyun.dysmsapi20170525.Client | sendSms | SMS
        com.aliyuncs.DefaultAcsClient | getCommonResponse | SMS
        com.tencentcloudapi.sms.v20210111.SmsClient | SendSms | SMS
        com.github.qcloudsms.SmsSingleSender | sendWithParam | SMS
        org.dromara.sms4j.api.SmsBlend | sendMessage | SMS
        cn.jpush.api.JPushClient | sendPush | push message
        com.eatthepath.pushy.apns.ApnsClient | sendNotification | push message
        """)
  void messagesToPeople(String type, String method, String channel) {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        %1$s sdk;

        @PostMapping("/webhook/shipped")
        public void shipped(String id) throws Exception { // finding: callback-not-idempotent the %3$s
          sdk.%2$s(null);
        }
        """
                .formatted(type, method, channel));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
        org.apache.rocketmq.spring.core.RocketMQTemplate | sendOneWay
        software.amazon.awssdk.services.sqs.SqsClient | sendMessage
        io.awspring.cloud.sqs.operations.SqsTemplate | send
        """)
  void brokers(String type, String method) {
    new Shop(folder, "callback-(not-idempotent|swallowed-failure)")
        .verifyController(
            """
        %s broker;

        @PostMapping("/webhook/queued")
        public String queued(String id) { // finding: callback-swallowed-failure
          try { broker.%s(id); } catch (Exception e) { }
          return "ok";
        }
        """
                .formatted(type, method));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "com.baomidou.dynamic.datasource.annotation.DSTransactional",
        "io.seata.spring.annotation.GlobalTransactional",
        "io.micronaut.transaction.annotation.Transactional",
        "io.dropwizard.hibernate.UnitOfWork",
        "org.jdbi.v3.sqlobject.transaction.Transaction"
      })
  void transactionAnnotations(String annotation) {
    new Shop(folder, "callback-no-transaction")
        .verifyController(
            """
        @%s @PostMapping("/webhook/together")
        public void together(String id) {
          if (pay(id) == 1) credit(id);
        }

        @PostMapping("/webhook/apart")
        public void apart(String id) { // finding: callback-no-transaction
          if (pay(id) == 1) credit(id);
        }
        """
                .formatted(annotation));
  }

  @Test
  void payPalMercadoPagoAndRazorpay() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        @PostMapping("/webhook/paypal")
        public void payPal(@RequestHeader Map<String, String> headers, @RequestBody String body) {
          if (com.paypal.api.payments.Event.validateReceivedEvent(null, headers, body)) pay(body);
        }

        @PostMapping("/webhook/unheeded")
        public void unheeded(@RequestHeader Map<String, String> headers, @RequestBody String body) { // finding: callback-unverified
          com.paypal.api.payments.Event.validateReceivedEvent(null, headers, body);
          pay(body);
        }

        @PostMapping("/webhook/mercadopago")
        public void mercadoPago(Long id) {
          pay(new com.mercadopago.client.payment.PaymentClient().get(id).getExternalReference());
        }

        @PostMapping("/webhook/razorpay")
        public void razorpay(String id) {
          pay(new com.razorpay.RazorpayClient("id", "key").payments.fetch(id).get("order_id"));
        }
        """);
  }
}

package dev.faultline.facts.callbacks;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Which methods are callbacks. Each of them credits a wallet without a guard. */
class EndpointsTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-not-idempotent");
  }

  @Test
  void aPathOrANameMakesACallback() {
    shop()
        .verifyController(
            """
        @PostMapping("/shop/ipn")
        void receive(String id) { credit(id); } // finding: callback-not-idempotent update of wallet

        @PostMapping("/shop/in")
        void paySuccess(String id) { credit(id); } // finding: callback-not-idempotent

        @GetMapping("/ads/callback")
        void reward(String id) { credit(id); } // finding: callback-not-idempotent

        @PostMapping("/webhooks/orders/create")
        void orderCreated(String id) { credit(id); } // finding: callback-not-idempotent
        """);
  }

  @Test
  void aSignatureHeaderAnSdkOrANotifyUrlMakesOne() {
    shop()
        .java(
            """
        @RestController
        class Billing {
          Store wallet;

          @PostMapping("/github")
          void pushed(@RequestHeader("X-Hub-Signature-256") String proof, String id) { wallet.credit(id); } // finding: callback-not-idempotent

          @PostMapping("/stripe")
          void charged(String body, String proof) { wallet.credit(new Events().idOf(body, proof)); } // finding: callback-not-idempotent

          @PostMapping("/gateway/result")
          void result(String id) { wallet.credit(id); } // finding: callback-not-idempotent

          @PostMapping("/gift")
          void gift(String id) { wallet.credit(id); }
        }
        """)
        .java(
            """
        class Events {
          String idOf(String body, String proof) {
            return com.stripe.net.Webhook.constructEvent(body, proof, "placeholder").getId();
          }

          void order(Map<String, String> form, String host) {
            form.put("notify_url", host + "/gateway/result");
          }
        }
        """)
        .verifyController("");
  }

  @Test
  void endpointsThatOnlySoundLikeOneAreLeftAlone() {
    shop()
        .verifyController(
            """
        @GetMapping("/oauth/callback")
        void signedIn(String id) { credit(id); }

        @PostMapping("/pay/callback/done")
        String back(String id) { credit(id); return "redirect:/thanks"; }

        @PostMapping("/webhooks")
        void createWebhook(String id) { credit(id); }

        @PostMapping("/webhooks/{id}/resend")
        void again(String id) { credit(id); }

        @PostMapping("/orders/{id}/notify")
        void remind(String id) { mail.send(new SimpleMailMessage()); }

        @GetMapping("/wechat/callback")
        String echo(@RequestParam String echostr) { credit(echostr); return echostr; }

        @PostMapping("/quiz/callback")
        void scored(String id, Principal user) { credit(id); }
        """);
  }

  @Test
  void servletsResourcesInterfacesAndRoutersAreEndpoints() {
    shop()
        .java(
            """
        class Gateway extends HttpServlet {
          Store wallet;

          protected void doPost(HttpServletRequest request, HttpServletResponse response) { // finding: callback-not-idempotent
            wallet.credit(request.getParameter("id"));
          }
        }
        """)
        .file(
            "src/main/webapp/WEB-INF/web.xml",
            """
        <web-app>
          <servlet><servlet-name>in</servlet-name><servlet-class>Gateway</servlet-class></servlet>
          <servlet-mapping><servlet-name>in</servlet-name><url-pattern>/pay/notify</url-pattern></servlet-mapping>
        </web-app>
        """)
        .java(
            """
        @javax.ws.rs.Path("/callbacks")
        interface DeliveryApi {
          @javax.ws.rs.POST
          void delivered(String id);
        }
        """)
        .java(
            """
        class Deliveries implements DeliveryApi {
          Store wallet;

          public void delivered(String id) { wallet.credit(id); } // finding: callback-not-idempotent
        }
        """)
        .java(
            """
        import org.springframework.web.reactive.function.server.*;

        class Routes {
          Store wallet;

          Object routes() {
            return RouterFunctions.route().POST("/refunds/webhook", this::refunded).build();
          }

          Object refunded(ServerRequest request) { // finding: callback-not-idempotent
            wallet.credit(request.pathVariable("id"));
            return ServerResponse.ok().build();
          }
        }
        """)
        .verifyController("");
  }

  @Test
  void listenersAreNoCallbacksByDefault() {
    shop()
        .verifyController(
            """
        @org.springframework.kafka.annotation.KafkaListener(topics = "paid")
        void paid(String id) { credit(id); }
        """);
  }

  @Test
  void listenersCountWhenTheOptionIsOn() {
    shop()
        .ruleset(
            """
        extends: [recommended]
        rules:
          callback-not-idempotent: {options: {listeners: true}}
        """)
        .verifyController(
            """
        @org.springframework.kafka.annotation.KafkaListener(topics = "paid")
        void kafka(String id) { credit(id); } // finding: callback-not-idempotent

        @org.springframework.amqp.rabbit.annotation.RabbitListener(queues = "paid")
        void rabbit(String id) { credit(id); } // finding: callback-not-idempotent

        @org.springframework.jms.annotation.JmsListener(destination = "paid")
        void jms(String id) { if (pay(id) == 1) credit(id); }
        """);
  }

  @Test
  void aTeamNamesItsOwnCallbacksWritesAndGuards() {
    shop()
        .ruleset(
            """
        extends: [recommended]
        models:
          callback: ["Store#*guarded"]
          db-write: ["com.acme.Ledger#book"]
          idempotency-guard: ["com.acme.Once#first"]
        """)
        .verifyController(
            """
        com.acme.Ledger ledger;
        com.acme.Once once;

        void unguarded(String id) { ledger.book(id); } // finding: callback-not-idempotent book call

        void guarded(String id) { if (once.first(id)) ledger.book(id); }
        """);
  }

  @Test
  void signInsReturnPagesAndUsersOwnActionsAreNoCallbacks() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        HttpSession session;

        void start(Map<String, String> form, String site) {
          form.put("return_url", site + "/till/callback/wallet");
          form.put("callback_url", site + "/login");
        }

        @PostMapping("/till/callback/{channel}")
        public void back(String id) {
          credit(id);
        }

        @PostMapping("/login")
        public void enter(String id) {
          credit(id);
        }

        @PostMapping("/paySuccess")
        public void mine(String id) {
          credit((String) session.getAttribute("shopper"));
        }
        """);
  }
}

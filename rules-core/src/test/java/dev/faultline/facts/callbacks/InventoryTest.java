package dev.faultline.facts.callbacks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.facts.Listing;
import dev.faultline.facts.Observations;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What is said of a callback besides its findings. */
class InventoryTest {
  @TempDir Path folder;

  @Test
  void aCallbackIsListedWithItsGuardSignatureCheckAndTransaction() {
    Observations observations =
        new Shop(folder, "")
            .withController(
                """
        @Transactional
        @PostMapping("/webhook/paid")
        public void paid(String id) {
          com.stripe.net.Webhook.constructEvent(id, id, "placeholder");
          if (pay(id) == 1) credit(id);
        }
        """)
            .observations();

    CallbackFacts.observe(observations);

    Listing listing =
        observations.facts().stream()
            .filter(Listing.class::isInstance)
            .map(Listing.class::cast)
            .findFirst()
            .orElseThrow();
    assertThat(listing.title()).isEqualTo("POST /webhook/paid");
    assertThat(listing.aspects())
        .map(aspect -> aspect.name() + ": " + aspect.detail())
        .containsExactly(
            "guard: the condition of the update of orders",
            "signature check: Webhook.constructEvent",
            "transaction: opened in Store.paid",
            "failures: judged by the answers to failed work, duplicates and refusals");
  }

  @Test
  void aGuardInAJarLeavesTheCallbackUndecided() {
    new Shop(folder, "callback-not-idempotent")
        .verifyController(
            """
        com.acme.Registry registry;

        @PostMapping("/webhook/paid")
        public void paid(String id) { // undecided: callback-not-idempotent Registry#isNew
          if (registry.isNew(id)) credit(id);
        }
        """);
  }

  @Test
  void aWeChatNoticeIsOnlyProvedOnceItsReturnCodeIsTested() {
    new Shop(folder, "callback-unverified")
        .verifyController(
            """
        com.github.binarywang.wxpay.service.WxPayService wechat;

        @PostMapping("/webhook/trusting")
        public void trusting(String id) { // undecided: callback-unverified returnCode
          pay(wechat.parseOrderNotifyResult(id).getOutTradeNo());
        }

        @PostMapping("/webhook/careful")
        public void careful(String id) {
          if ("SUCCESS".equals(wechat.parseOrderNotifyResult(id).getReturnCode())) pay(id);
        }
        """);
  }
}

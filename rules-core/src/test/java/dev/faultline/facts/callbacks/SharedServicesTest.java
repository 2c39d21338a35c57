package dev.faultline.facts.callbacks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Result;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The parts of a shared service that a callback's own arguments keep from running. */
class SharedServicesTest {
  @TempDir Path folder;

  private Shop shop() {
    return new Shop(folder, "callback-not-idempotent").java("@Data class Slip { String number; }");
  }

  @Test
  void aFallbackForAValueThatTheCallerSetsIsUndecided() {
    Result result =
        shop()
            .verifyController(
                """
        void file(Slip slip, String id) {
          if (slip.getNumber() == null) credit(id);
        }

        void note(String number, String id) {
          if (!number.isEmpty()) return;
          credit(id);
        }

        @PostMapping("/webhook/field")
        public void field(String id) { // undecided: callback-not-idempotent
          Slip slip = new Slip();
          slip.setNumber(jdbc.queryForObject("select number from slips where id = ?", String.class, id));
          file(slip, id);
        }

        @PostMapping("/webhook/parameter")
        public void parameter(String id) { // undecided: callback-not-idempotent
          note(jdbc.queryForObject("select number from slips where id = ?", String.class, id), id);
        }

        @PostMapping("/webhook/unset")
        public void unset(String id) { // finding: callback-not-idempotent
          file(new Slip(), id);
        }

        @PostMapping("/webhook/empty")
        public void empty(String id) { // finding: callback-not-idempotent
          note("", id);
        }

        @PostMapping("/webhook/sent")
        public void sent(String id, String number) { // finding: callback-not-idempotent
          note(number, id);
        }
        """);

    assertThat(result.undecided().toString()).contains("the number set by a caller is empty");
  }

  @Test
  void aCallOnALiteralNullThrows() {
    shop()
        .verifyController(
            """
        void reward(Slip slip, String id) {
          slip.getNumber();
          credit(id);
        }

        @PostMapping("/webhook/null")
        public void withNull(String id) {
          reward(null, id);
        }

        @PostMapping("/webhook/slip")
        public void withSlip(String id) { // finding: callback-not-idempotent
          reward(new Slip(), id);
        }
        """);
  }

  @Test
  void aTestThatAStoredKeyIsThereGuardsOnlyWhereTheKeyIsCleared() {
    new Shop(folder, "callback-race")
        .java(
            """
        @Data @Entity class Orders { @Id String id; Integer giftId; String cardId; }

        interface OrderRows extends JpaRepository<Orders, String> {}
        """)
        .verifyController(
            """
        OrderRows orders;

        void give(int gift, String id) {
          if (gift <= 0) throw new IllegalArgumentException();
          credit(id);
        }

        @PostMapping("/webhook/validated")
        public void validated(String id, boolean withdrawn) {
          give(orders.findById(id).orElseThrow().getGiftId(), id);
          if (withdrawn) jdbc.update("update orders set gift_id = 0 where id = ?", id);
        }

        @PostMapping("/webhook/filled")
        public void filled(String id, String card) {
          if (orders.findById(id).orElseThrow().getCardId().isEmpty()) return;
          jdbc.update("update orders set card_id = ? where id = ?", card, id);
          credit(id);
        }

        @PostMapping("/webhook/counted")
        public void counted(String id, String card, String items) {
          Map<String, Object> details = new HashMap<>();
          details.put("card", orders.findById(id).orElseThrow().getCardId());
          details.put("items", items);
          jdbc.update("update orders set card_id = ? where id = ?", card, id);
          for (int i = 0; i < details.get("items").toString().split(",").length; i++) credit(id);
        }

        @PostMapping("/webhook/cleared")
        public void cleared(String id) { // finding: callback-race
          Integer gift = orders.findById(id).orElseThrow().getGiftId();
          if (gift <= 0) return;
          jdbc.update("update orders set gift_id = 0 where id = ?", id);
          credit(id);
        }
        """);
  }
}

package dev.faultline.facts.team;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DecidesTest {
  @TempDir Path folder;

  private void verify(String handlers) {
    new Project(folder)
        .ruleset(
            "rules: {own: {each: {name: 'on*'}, require: {call: 'Amounts#{matches,judge}'}, decides: {call: 'Orders#pay'}, message: Check.}}")
        .java(
            "interface Amounts { boolean matches(String order); Verdict judge(String order); }",
            "enum Verdict { SAME, OTHER }",
            "interface Orders { void pay(String order); void note(boolean ok); }",
            "import java.util.*; class Hooks { Amounts amounts; Orders orders;\n" + handlers + "}")
        .verify("own");
  }

  @Test
  void aResultThatIsDroppedOrOnlyShownDecidesNothing() {
    verify(
        """
        void onMissing(String o) { orders.pay(o); } // finding: own can reach Orders.pay whatever
        void onDropped(String o) { amounts.matches(o); orders.pay(o); } // finding: own
        void onShown(String o) { if (!amounts.matches(o)) System.err.println("odd"); orders.pay(o); } // finding: own
        void onNoted(String o) { orders.note(amounts.matches(o)); orders.pay(o); } // finding: own
        void onLate(String o) { orders.pay(o); if (!amounts.matches(o)) return; } // finding: own
        void onJudged(String o) { Verdict verdict = amounts.judge(o); orders.pay(o); } // finding: own
        void onNothingToPay(String o) {}
        """);
  }

  @Test
  void aPathAroundTheCheckIsReported() {
    verify(
        """
        void onForced(String o, boolean force) { if (amounts.matches(o) || force) orders.pay(o); } // finding: own
        void onSometimes(String o, boolean strict) { if (strict && !amounts.matches(o)) return; orders.pay(o); } // finding: own
        void onSwallowed(String o) { try { insist(o); } catch (IllegalStateException e) { } orders.pay(o); } // finding: own
        void onEither(String o) { if (amounts.matches(o)) orders.pay(o); else orders.pay(o); } // finding: own
        void onOther(String o) { if (amounts.matches(o)) orders.pay(o); else orders.pay("review"); }
        void onHelperOnly(String o) { leave(o); orders.pay(o); } // finding: own
        void insist(String o) { if (!amounts.matches(o)) throw new IllegalStateException(); }
        void leave(String o) { if (!amounts.matches(o)) return; }
        """);
  }

  @Test
  void theResultDecidesThroughVariablesHelpersAndObjects() {
    verify(
        """
        record Outcome(boolean ok) {}
        void onPlain(String o) { if (amounts.matches(o)) orders.pay(o); }
        void onVariable(String o) { boolean odd = !amounts.matches(o); if (odd) return; orders.pay(o); }
        void onThrown(String o) { insist(o); orders.pay(o); }
        void onPassed(String o) { payIf(amounts.matches(o), o); }
        void onWrapped(String o) { if (new Outcome(amounts.matches(o)).ok()) orders.pay(o); }
        void onEnum(String o) { if (amounts.judge(o) != Verdict.SAME) return; orders.pay(o); }
        void onSwitch(String o) { switch (amounts.judge(o)) { case SAME -> orders.pay(o); default -> {} } }
        void insist(String o) { if (!amounts.matches(o)) throw new IllegalStateException(); }
        void payIf(boolean ok, String o) { if (ok) orders.pay(o); }
        """);
  }

  @Test
  void theResultDecidesThroughFilters() {
    verify(
        """
        void onOptional(String o) { Optional.of(o).filter(amounts::matches).ifPresent(orders::pay); }
        void onOrElse(String o) { Optional.of(o).filter(amounts::matches).orElseThrow(); orders.pay(o); }
        void onStream(List<String> all) { all.stream().filter(o -> amounts.matches(o)).forEach(orders::pay); }
        void onAll(List<String> all) { if (all.stream().allMatch(amounts::matches)) all.forEach(orders::pay); }
        void onPeeked(List<String> all) { all.forEach(amounts::matches); all.forEach(orders::pay); } // finding: own
        """);
  }

  @Test
  void codeOutOfSightThatGetsTheResultLeavesItOpen() {
    verify(
        """
        void onPaid(String o) { // undecided: own org.guards.Guards#insist has no source
          org.guards.Guards.insist(amounts.matches(o));
          orders.pay(o);
        }
        """);
  }
}

package dev.faultline.facts.team;

import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeclarationsTest {
  @TempDir Path folder;

  private void verify(String rule, String... sources) {
    new Project(folder)
        .ruleset("rules: {own: {" + rule + ", message: No.}}")
        .java(sources)
        .verify("own");
  }

  @Test
  void fieldsArePickedByTypeAndByWholeWords() {
    verify(
        "forbid: {declared: field, of-type: [double, float], word: [amount, price]}, within: {annotated: Entity}",
        """
        class Priced {
          float listPrice; // finding: own
        }
        """,
        """
        @Entity class Item extends Priced {
          double amount; // finding: own Item.amount
          Double total_amounts; // finding: own
          Float UNIT_PRICE; // finding: own
          double paramount, priceless;
          long amountInCents;
          double getAmount() { double price = 1; return price; }
          static class View { double price; }
        }
        """,
        "@Entity class Offer extends Priced {}",
        "class Quote { double price; }");
  }

  @Test
  void aMemberThatAnAnnotationLacksIsReportedWhereItIsWritten() {
    verify(
        "forbid: {annotated: org.retry.Retryable, without: retryFor}",
        """
        import org.retry.Retryable;
        interface Rates {
          @Retryable void bare(); // finding: own
          @Retryable(maxAttempts = 3) void other(); // finding: own
          @Retryable(retryFor = {}) void empty(); // finding: own
          @Retryable(retryFor = {Error.class}) void named();
          @org.other.Retryable void foreign();
          default void caller() { bare(); }
        }
        """,
        "@org.retry.Retryable class Whole { void run(Whole other) {} } // finding: own");
  }

  @Test
  void modifiersAreThoseOfTheDeclarationItself() {
    verify(
        "forbid: {declared: private method, annotated: Transactional}",
        "@Transactional @interface Booking {}",
        """
        @Transactional class Ledger {
          @Transactional private void book() {} // finding: own
          @Booking private static void composed() {} // finding: own
          @Transactional public void open() { book(); }
          @Transactional private class Inner {}
          private void helper() {}
        }
        """);
  }

  @Test
  void eachCanPickMethodsByTheirHeading() {
    verify(
        "each: {declared: public method, of-type: void}, require: {annotated: Audited}",
        """
        class Ledger {
          public void book() {} // finding: own
          @Audited public void close() {}
          public long balance() { return 0; }
          void tidy() {}
        }
        """);
  }
}

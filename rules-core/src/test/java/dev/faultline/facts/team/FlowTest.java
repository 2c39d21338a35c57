package dev.faultline.facts.team;

import static org.assertj.core.api.Assertions.assertThat;

import dev.faultline.Result;
import dev.faultline.Step;
import dev.faultline.testing.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlowTest {
  @TempDir Path folder;

  private Project flowing(String from) {
    return new Project(folder)
        .ruleset(
            """
            extends: []
            models: {mask: "Masks#*"}
            rules:
              own:
                flow: {from: %s, to: {call: "org.stats.Meters#count"}, stop: {is: mask}}
                message: Keep it out.
            """
                .formatted(from))
        .java(
            "class Masks { static String hide(String text) { return text; } }",
            "@interface Private {}");
  }

  @Test
  void followsAValueThroughTextHelpersAndCollections() {
    flowing("{call: 'Card#number'}")
        .java(
            "record Card(String number, String brand) {}",
            """
            import java.util.*;
            import org.stats.*;
            class Till {
              void pay(Card card) {
                Meters.count(card.number()); // finding: own Card.number reaches Meters.count. Keep it out.
                Meters.count(label(card.number().trim())); // finding: own
                Meters.count(Tags.of("a", "b").and("card", card.number())); // finding: own
                List<String> parts = new ArrayList<>();
                parts.add(card.number());
                Meters.count(parts); // finding: own
                Meters.count(() -> card.number()); // finding: own
                Meters.count(card); // finding: own
                Meters.count(card.number(), card); // finding: own
              }
              String label(String text) { return "card " + text; }
            }
            """)
        .verify("own");
  }

  @Test
  void reportsNothingThatIsStoppedMeasuredOrLookedUp() {
    flowing("{call: 'Card#number'}")
        .java(
            "record Card(String number, String brand) {}",
            """
            import org.stats.*;
            class Till {
              void pay(Card card, Registry registry) {
                Meters.count(Masks.hide(card.number()));
                Meters.count(card.number().length());
                Meters.count(card.brand());
                Meters.count(registry.issuerOf(card.number())); // undecided: own issuerOf
                Meters.count(first("safe", card.number()));
              }
              String first(String a, String b) { return a; }
            }
            """)
        .verify("own");
  }

  @Test
  void theTraceLeadsFromTheSourceThroughEachCall() {
    Result result =
        flowing("{annotated: Private}")
            .java(
                "@lombok.Getter class Customer { @Private String email; String name; }",
                """
                class Signup {
                  void done(Customer customer) {
                    String address = customer.getEmail();
                    Stats.signedUp(address);
                    Stats.signedUp(customer.getName());
                  }
                }
                """,
                """
                class Stats {
                  static void signedUp(String tag) { org.stats.Meters.count(tag); } // finding: own
                }
                """)
            .verify("own");
    assertThat(result.findings().get(0).trace())
        .extracting(Step::message)
        .containsExactly(
            "Customer.getEmail comes from here",
            "is held in address",
            "is passed to Stats.signedUp",
            "reaches Meters.count");
  }

  @Test
  void aSourceCanBeANameOrAType() {
    flowing("[{name: iban}, {type: Passport}]")
        .java(
            "class Passport {}",
            "class Event { final String text; Event(String text) { this.text = text; } }",
            """
            import org.stats.Meters;
            class Border {
              void pass(String iban, String city, Passport passport) {
                Meters.count(new Event(iban)); // finding: own iban reaches
                Meters.count("seen " + passport); // finding: own
                Meters.count("iban", city);
              }
            }
            """)
        .verify("own");
  }
}

package dev.faultline.facts.money.notices;

import dev.faultline.source.Place;

/** Something that settles a concern before a write. */
public record Safeguard(PaymentWrite write, Way way, Place place) {
  /** The ways to do that. */
  public enum Way {
    OUTCOME_TEST(Concern.OUTCOME, "a test of the outcome decides"),
    SUCCESS_EVENT(Concern.OUTCOME, "the event's type means success"),
    THROWING_CHECK(Concern.OUTCOME, "a call throws on a failed outcome"),
    CARDS_ONLY(Concern.OUTCOME, "the sessions are for cards only"),
    OUTCOME_ASKED(Concern.OUTCOME, "the provider is asked"),
    AMOUNT_TEST(Concern.AMOUNT, "it is compared with a stored amount"),
    AMOUNT_CONDITION(Concern.AMOUNT, "it is a condition of the statement"),
    AMOUNT_CREDITED(Concern.AMOUNT, "the notice's own amount is credited"),
    AMOUNT_FIXED(Concern.AMOUNT, "the server fixed it"),
    STATUS_CONDITION(Concern.ORDERING, "the update is conditional"),
    STATUS_TEST(Concern.ORDERING, "a test of the stored status decides"),
    TIME_TEST(Concern.ORDERING, "a test of a stored time or version decides"),
    STATUS_ASKED(Concern.ORDERING, "the provider is asked"),
    REVERSAL(Concern.ORDERING, "the event is a refund or a dispute");

    private final Concern concern;
    private final String description;

    Way(Concern concern, String description) {
      this.concern = concern;
      this.description = description;
    }
  }

  public Concern concern() {
    return way.concern;
  }

  String description() {
    return way.description;
  }
}

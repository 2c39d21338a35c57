package dev.faultline.facts.retries;

/** After this outcome the request is surely sent again. */
public record Resend(Retry retry, Outcome outcome, Reaction reaction) {
  public Limit limit() {
    return reaction.limit();
  }

  public Answer waits() {
    return reaction.waits();
  }

  public boolean has(Reaction.Trait trait) {
    return reaction.traits().contains(trait);
  }

  /** Whether the token was refused, and the next attempt has a new one. */
  public boolean renewsToken() {
    return outcome.rejectsToken() && has(Reaction.Trait.NEW_TOKEN);
  }
}

package dev.faultline.facts.retries;

/** After this outcome the request is surely sent again. */
public record Resend(Retry retry, Outcome outcome, Reaction reaction) {
  public Limit limit() {
    return reaction.limit();
  }

  public boolean isImmediate() {
    return reaction.waits() == Answer.NO;
  }

  /**
   * Whether the token was refused, and the next attempt has a new one. A provider's code that the
   * sources answer with a new token is one of its codes for an expired token.
   */
  public boolean renewsToken() {
    return (outcome.rejectsToken() && has(Reaction.Trait.NEW_TOKEN))
        || (outcome == Outcome.PROVIDER_ERROR && has(Reaction.Trait.BLAMES_TOKEN));
  }

  public boolean readsBack() {
    return has(Reaction.Trait.READ_BACK);
  }

  /** Whether the answer was 409, and the state is read before the next attempt. */
  public boolean rereadsConflict() {
    return outcome == Outcome.CONFLICT && has(Reaction.Trait.READS_STATE);
  }

  public boolean goesToOtherHost() {
    return has(Reaction.Trait.OTHER_HOST);
  }

  public boolean isSingledOut() {
    return has(Reaction.Trait.SINGLED_OUT);
  }

  public boolean readsRetryAfter() {
    return has(Reaction.Trait.READS_RETRY_AFTER);
  }

  public boolean outlivesInterrupt() {
    return has(Reaction.Trait.OUTLIVES_INTERRUPT);
  }

  private boolean has(Reaction.Trait trait) {
    return reaction.traits().contains(trait);
  }
}

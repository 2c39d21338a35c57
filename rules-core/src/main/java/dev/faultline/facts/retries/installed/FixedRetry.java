package dev.faultline.facts.retries.installed;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import java.util.Set;
import java.util.function.Function;

/** A retry whose behaviour is known outright, from a library's model or from settings. */
record FixedRetry(Set<Outcome> after, Limit limit, Answer waits, Set<Reaction.Trait> traits)
    implements Function<Outcome, Reaction> {
  @Override
  public Reaction apply(Outcome outcome) {
    return after.contains(outcome) && !limit.isOneAttempt()
        ? new Reaction(Answer.YES, limit, waits, traits)
        : Reaction.GIVES_UP;
  }
}

package dev.faultline.facts.retries.installed;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;

/** A retry whose behaviour is known outright, from a library's model or from settings. */
record FixedRetry(Set<Outcome> after, Limit limit, Answer waits, Set<Reaction.Trait> traits)
    implements Function<Outcome, Reaction> {
  /**
   * The outcomes that some words name: {@code io}, a failure such as {@code read-timeout}, a
   * status, or {@code 5xx}.
   */
  static Set<Outcome> outcomes(Collection<String> names) {
    Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
    for (Outcome outcome : Outcome.values()) {
      List<String> own =
          outcome.isIoFailure()
              ? List.of("io", outcome.name().toLowerCase(Locale.ROOT).replace('_', '-'))
              : List.of(String.valueOf(outcome.status()), outcome.status() / 100 + "xx");
      if ((outcome.isIoFailure() || outcome.isErrorStatus()) && !Collections.disjoint(own, names)) {
        outcomes.add(outcome);
      }
    }
    return outcomes;
  }

  @Override
  public Reaction apply(Outcome outcome) {
    return after.contains(outcome) && !limit.isOneAttempt()
        ? new Reaction(Answer.YES, limit, waits, traits)
        : Reaction.GIVES_UP;
  }
}

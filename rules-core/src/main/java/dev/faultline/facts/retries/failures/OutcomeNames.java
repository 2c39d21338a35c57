package dev.faultline.facts.retries.failures;

import dev.faultline.facts.retries.Outcome;
import java.util.Collection;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/**
 * The words by which models name outcomes: {@code io}, {@code read-timeout}, {@code 503}, {@code
 * 5xx}.
 */
public final class OutcomeNames {
  private OutcomeNames() {}

  public static Set<Outcome> parse(Collection<String> names) {
    Set<Outcome> outcomes = EnumSet.noneOf(Outcome.class);
    for (Outcome outcome : Outcome.values()) {
      if (!Collections.disjoint(of(outcome), names)) {
        outcomes.add(outcome);
      }
    }
    return outcomes;
  }

  /** Its own name, then that of its group; none for a 200. */
  static List<String> of(Outcome outcome) {
    if (outcome.isIoFailure()) {
      return List.of(outcome.name().toLowerCase(Locale.ROOT).replace('_', '-'), "io");
    }
    return outcome.isErrorStatus()
        ? List.of(String.valueOf(outcome.status()), outcome.status() / 100 + "xx")
        : List.of();
  }

  public static boolean isExpiredWait(Outcome outcome) {
    return of(outcome).contains("wait-expired");
  }
}

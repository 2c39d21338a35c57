package dev.faultline.facts.team;

import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;

/** Whether a selector picks some code. */
enum Match {
  NO,
  /** It depends on a value that is not known here. */
  UNKNOWN,
  YES;

  static Match of(boolean matches) {
    return matches ? YES : NO;
  }

  static <T> Match any(Collection<T> choices, Function<T, Match> test) {
    Match best = NO;
    for (T choice : choices) {
      Match match = test.apply(choice);
      if (match == YES) {
        return YES;
      }
      best = match == UNKNOWN ? UNKNOWN : best;
    }
    return best;
  }

  Match and(Supplier<Match> other) {
    if (this == NO) {
      return NO;
    }
    Match second = other.get();
    return second == YES ? this : second;
  }

  /** What keeps this answer about a call from being sure. */
  List<Gap> gapsAt(Value call) {
    return this == UNKNOWN
        ? List.of(Gap.unknownValue(call, "what " + CodeNames.of(call) + " is given"))
        : List.of();
  }

  Match not() {
    return this == UNKNOWN ? UNKNOWN : of(this == NO);
  }
}

package dev.faultline.facts.money.stacks;

import dev.faultline.facts.Trace;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Retry;

/**
 * One retry runs inside another, around the same request.
 *
 * @param sharesBudget whether one counter or clock limits both
 * @param changesFailure whether the inner one gives up with an exception of its own
 * @param recovers whether a fallback takes the inner one's last failure and throws nothing
 */
public record RetryStack(
    Retry outer, Retry inner, boolean sharesBudget, boolean changesFailure, boolean recovers) {
  /** A limit that the sources do not fix is more than one. */
  private static final int LEAST_OF_UNKNOWN = 2;

  /** The calls in all: 0 under a deadline, and the largest number if there is no limit. */
  public static long product(Limit outer, Limit inner) {
    if (outer.bound() == Limit.Bound.DEADLINE || inner.bound() == Limit.Bound.DEADLINE) {
      return 0;
    }
    return outer.isNone() || inner.isNone() ? Long.MAX_VALUE : calls(outer) * calls(inner);
  }

  /** The fewest calls in all if anything inside a retry repeats. */
  public static long atLeast(Limit outer) {
    return product(outer, Limit.UNKNOWN);
  }

  /** As in "9 times (3 x 3)". */
  public static String times(Limit outer, Limit inner) {
    if (outer.isNone() || inner.isNone()) {
      return "any number of times";
    }
    boolean exact = outer.bound() == Limit.Bound.COUNT && inner.bound() == Limit.Bound.COUNT;
    return "%d times%s (%d x %d)"
        .formatted(product(outer, inner), exact ? "" : " or more", calls(outer), calls(inner));
  }

  public Trace trace() {
    return outer.trace().then(inner.place(), "retried again by " + inner.name());
  }

  private static long calls(Limit limit) {
    return limit.bound() == Limit.Bound.UNKNOWN ? LEAST_OF_UNKNOWN : limit.calls();
  }
}

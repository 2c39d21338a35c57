package dev.faultline.facts.retries;

/**
 * What ends a series of attempts that all fail.
 *
 * @param calls the calls in all, the first included; 0 unless they are counted
 */
public record Limit(Bound bound, long calls) {
  public static final Limit NONE = new Limit(Bound.NONE, 0);
  public static final Limit DEADLINE = new Limit(Bound.DEADLINE, 0);

  /** A limit that the sources do not fix. It counts as bounded and as more than one. */
  public static final Limit UNKNOWN = new Limit(Bound.UNKNOWN, 0);

  /** The kinds of limit. */
  public enum Bound {
    COUNT,
    /** A count that is too high to work out. */
    AT_LEAST,
    DEADLINE,
    UNKNOWN,
    NONE
  }

  /** A count of calls. The largest {@code int} is a way to write "no limit". */
  public static Limit of(long calls) {
    return calls >= Integer.MAX_VALUE ? NONE : new Limit(Bound.COUNT, calls);
  }

  public boolean isNone() {
    return bound == Bound.NONE;
  }

  public boolean isOneAttempt() {
    return bound == Bound.COUNT && calls <= 1;
  }

  /** How often a request is sent, as in "can be sent 3 times". */
  public String times() {
    return switch (bound) {
      case COUNT -> calls == 2 ? "twice" : calls + " times";
      case AT_LEAST -> calls + " times or more";
      case DEADLINE, UNKNOWN -> "more than once";
      case NONE -> "any number of times";
    };
  }
}

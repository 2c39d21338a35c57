package dev.faultline.facts.retries;

import java.util.EnumSet;
import java.util.Set;

/**
 * What a retry does after one outcome.
 *
 * @param resends whether the request goes out again
 * @param waits whether time passes first
 * @param traits what else is seen on the way to the next attempt
 */
public record Reaction(Answer resends, Limit limit, Answer waits, Set<Trait> traits) {
  public static final Reaction GIVES_UP = new Reaction(Answer.NO, Limit.of(1), Answer.NO, Set.of());

  /** Something that holds between two attempts. */
  public enum Trait {
    /** The token is cleared or fetched again. */
    NEW_TOKEN,
    /** It is this outcome that has the token cleared or fetched again, and not every attempt. */
    BLAMES_TOKEN,
    /** Something is read from the server. */
    READS_STATE,
    /** The state is read from the server, and decides whether to send again. */
    READ_BACK,
    /** The next attempt goes to another host. */
    OTHER_HOST,
    /** This outcome is handled apart from the other statuses. */
    SINGLED_OUT,
    /** The code or its library reads {@code Retry-After}. */
    READS_RETRY_AFTER,
    /** The next attempt follows even if the wait is interrupted. */
    OUTLIVES_INTERRUPT
  }

  /** A reaction of which nothing more is known. */
  public static Reaction only(Answer resends) {
    return new Reaction(resends, Limit.UNKNOWN, Answer.UNKNOWN, Set.of());
  }

  /** This reaction, with one more trait if that holds. */
  public Reaction with(Trait trait, boolean holds) {
    return holds ? with(trait) : this;
  }

  public Reaction with(Trait trait) {
    Set<Trait> more = EnumSet.of(trait);
    more.addAll(traits);
    return new Reaction(resends, limit, waits, more);
  }
}

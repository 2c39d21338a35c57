package dev.faultline.facts.retries;

import dev.faultline.facts.Trace;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.source.Placed;
import java.util.List;

/**
 * One mechanism that may send one request again: a loop, an annotation, a handler, a setting. Hand
 * it to {@link Retries#add}. Its place is where findings stand.
 */
public interface Repetition extends Placed {
  /** Names it in a message, as in "the loop" or "@Retryable". */
  String name();

  Reaction after(Outcome outcome);

  /** Whether an expression is evaluated anew for each attempt. */
  default boolean runsAgain(Value value) {
    return false;
  }

  /** Whether a value is the number of the attempt, or changes with it. */
  default boolean countsAttempts(Value value) {
    return false;
  }

  /** Whether it lies inside the client, where it covers every request that goes through. */
  default boolean isInstalled() {
    return false;
  }

  /** The way from here to the request's call, which is left out. */
  default Trace pathTo(Value request) {
    return Trace.callsTo(request);
  }

  /** Where it is decided, out of sight, whether another attempt follows. */
  default List<Gap> gaps() {
    return List.of();
  }
}

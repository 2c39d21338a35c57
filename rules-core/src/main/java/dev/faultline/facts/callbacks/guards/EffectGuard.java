package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.Trace;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import org.jspecify.annotations.Nullable;

/**
 * A test of stored state that the handler itself writes, whose outcome decides one effect.
 *
 * @param atomic whether testing and writing are one step
 * @param probe the call that reads the state, if there is one
 * @param mark the effect that writes the state, if there is one in sight
 * @param decision the test and the outcome that lets the effect run; null if an exception stops it
 */
public record EffectGuard(
    Effect effect,
    Medium medium,
    boolean atomic,
    String description,
    Place place,
    @Nullable Value probe,
    @Nullable Effect mark,
    @Nullable Decision decision)
    implements Placed {

  /** A guard that needs no test: the effect itself, an annotation or an exception does the work. */
  static EffectGuard untested(
      Effect effect, Medium medium, String description, Place place, @Nullable Effect mark) {
    return new EffectGuard(
        effect, medium, true, description, place, mark == null ? null : mark.site(), mark, null);
  }

  /** Whether it is the condition of the very statement that it guards. */
  public boolean isOwnCondition() {
    return medium == Medium.DATABASE && probe == null && place.equals(effect.place());
  }

  public boolean inMemory() {
    return medium == Medium.MEMORY;
  }

  /** Whether its code, or the place where it keeps its state, is out of sight. */
  public boolean unseen() {
    return medium == Medium.UNKNOWN;
  }

  /** Whether it is known to keep its state where a restart and other nodes find it. */
  public boolean durable() {
    return !inMemory() && !unseen();
  }

  /** Why it is not known to hold, or null. */
  public @Nullable Gap gap() {
    if (!unseen()) {
      return null;
    }
    return probe != null && Unseen.isCall(probe) && mark == null
        ? Unseen.gapAt(probe)
        : new Gap(place, Gap.Reason.UNKNOWN_VALUE, "what comes of " + description);
  }

  /** Whether it reads its state before the other one does. */
  public boolean precedes(EffectGuard other) {
    return probe != null
        && other.probe != null
        && !probe.equals(other.probe)
        && probe.mayPrecede(other.probe)
        && !other.probe.mayPrecede(probe);
  }

  public Trace trace() {
    return probe == null
        ? Trace.of(place, description)
        : Trace.callsBetween(effect.work().frame(), probe).then(place, description);
  }
}

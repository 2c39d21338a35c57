package dev.faultline.facts.harm;

import dev.faultline.facts.Observations;
import dev.faultline.parse.Kind;
import dev.faultline.program.Value;
import dev.faultline.source.Place;

/** A place whose text is logged at a level that production usually has off. */
public record DebugLine(Place place) {
  /** Adds the fact for {@code place} if the log statement that it leads to is of such a level. */
  public static void note(Observations observations, Place place, Value statement) {
    if (isDebug(statement, observations)) {
      observations.add(new DebugLine(place));
    }
  }

  /** The level is the call's name, or that of a call before it: {@code log.atDebug().log(x)}. */
  private static boolean isDebug(Value statement, Observations observations) {
    for (Value call = statement; call != null && call.is(Kind.CALL); call = call.receiver()) {
      if (observations.program().models().words("debug-level").contains(call.name())) {
        return true;
      }
    }
    return false;
  }
}

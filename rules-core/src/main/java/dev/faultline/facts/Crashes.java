package dev.faultline.facts;

import dev.faultline.Problem;
import dev.faultline.source.Place;
import dev.faultline.source.Sources;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Records faults of Faultline's own as problems, so that the check does not pass. */
public final class Crashes {
  private Crashes() {}

  public static void record(Sources sources, String what, @Nullable Place place, Throwable cause) {
    String origin =
        Arrays.stream(cause.getStackTrace())
            .filter(frame -> frame.getClassName().startsWith("dev.faultline."))
            .findFirst()
            .map(frame -> " at " + frame)
            .orElse("");
    // Not the exception's own message, which may quote a literal from the sources.
    String message = "Faultline crashed in " + what + ": " + cause.getClass().getName() + origin;
    sources.problem(
        place == null
            ? new Problem(sources.modules().get(0).directory(), 0, message)
            : new Problem(place.file().path(), place.span().line(), message));
  }
}

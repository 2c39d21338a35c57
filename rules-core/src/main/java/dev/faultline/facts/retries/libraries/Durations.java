package dev.faultline.facts.retries.libraries;

import dev.faultline.program.Symbol;
import dev.faultline.program.Value;

/** Reads lengths of time. */
public final class Durations {
  private Durations() {}

  /** Whether a number, a text such as "0ms" or a {@code Duration} is surely zero. */
  public static boolean isZero(Value duration) {
    Object constant = duration.constant();
    if (constant != null) {
      return constant instanceof Symbol symbol
          ? symbol.name().equals("ZERO")
          : isZero(constant.toString());
    }
    return duration.origins().stream()
        .allMatch(
            origin ->
                origin.is("duration")
                    && origin.arguments().stream().limit(1).allMatch(Durations::isZero));
  }

  public static boolean isZero(String text) {
    return text.strip().matches("(?i)(PT)?0+(\\.0+)?[a-z]*");
  }
}

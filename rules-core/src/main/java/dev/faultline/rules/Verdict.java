package dev.faultline.rules;

import dev.faultline.facts.Trace;
import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import org.jspecify.annotations.Nullable;

/**
 * What a rule decided.
 *
 * @param subject the write, effect or secret concerned, free of line numbers and of literals that
 *     could be secret. It tells two findings at one place apart, and identifies one in a baseline
 * @param gap null for a finding; else what leaves the site undecided
 */
public record Verdict(
    String rule, Place place, String subject, String message, Trace trace, @Nullable Gap gap) {
  public Verdict(String rule, Place place, String subject, String message, Trace trace) {
    this(rule, place, subject, message, trace, null);
  }

  /** The same verdict, standing at another place. */
  public Verdict movedTo(Place newPlace, Trace newTrace) {
    return new Verdict(rule, newPlace, subject, message, newTrace, gap);
  }
}

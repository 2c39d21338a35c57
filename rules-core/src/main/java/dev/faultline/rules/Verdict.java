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
 * @param debugOnly whether the fault shows only in a log at debug level
 */
public record Verdict(
    String rule,
    Place place,
    String subject,
    String message,
    Trace trace,
    @Nullable Gap gap,
    Remedy remedy,
    boolean debugOnly) {
  /** A finding. */
  public Verdict(String rule, Place place, String subject, String message, Trace trace) {
    this(rule, place, subject, message, trace, null, Remedy.NONE, false);
  }

  /** The same verdict, left open by a gap. */
  public Verdict undecided(Gap why) {
    return new Verdict(rule, place, subject, message, trace, why, remedy, debugOnly);
  }

  /** The same verdict, with what is learnt about it once the rules have run. */
  public Verdict with(Remedy newRemedy, boolean isDebugOnly) {
    return new Verdict(rule, place, subject, message, trace, gap, newRemedy, isDebugOnly);
  }

  /** The same verdict, standing at another place. */
  public Verdict movedTo(Place newPlace, Trace newTrace) {
    return new Verdict(rule, newPlace, subject, message, newTrace, gap, remedy, debugOnly);
  }
}

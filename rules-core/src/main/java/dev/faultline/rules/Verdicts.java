package dev.faultline.rules;

import dev.faultline.facts.Trace;
import dev.faultline.program.Gap;
import dev.faultline.source.Place;
import java.util.ArrayList;
import java.util.List;

/** The DRL global through which rules report. */
public final class Verdicts {
  private final List<Verdict> reported = new ArrayList<>();

  /** Reports a finding. See {@link Verdict} for the arguments. */
  public void report(String rule, Place place, String subject, String message, Trace trace) {
    reported.add(new Verdict(rule, place, subject, message, trace));
  }

  /** Lists a site where the rule may be broken. The message says what is open; the gap says why. */
  public void undecided(
      String rule, Place place, String subject, String message, Trace trace, Gap gap) {
    reported.add(new Verdict(rule, place, subject, message, trace).undecided(gap));
  }

  List<Verdict> reported() {
    return reported;
  }
}

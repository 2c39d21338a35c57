package dev.faultline.facts.team;

import dev.faultline.facts.Trace;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;

/** A method, or a call or catch in one chain of callers, that a rule's {@code each} selects. */
public record Obligation(String ruleId, Place place, String name, Trace trace) implements Placed {
  /**
   * One thing that the rule asks of that code.
   *
   * @param about names the later call or the argument, if the demand is about one
   * @param met whether the code that is in sight fulfils it
   */
  public record Demand(Obligation obligation, String about, Trace trace, boolean met) {}

  /** The rules' own conclusion: what a finding would say about a demand. */
  public record Shortfall(Demand demand, String seen) {}
}

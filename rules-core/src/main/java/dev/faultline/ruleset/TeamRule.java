package dev.faultline.ruleset;

/** A rule written in YAML. The generic rules in team.drl take it as a fact. */
public sealed interface TeamRule {
  String id();

  String message();

  /**
   * Some code must not be used.
   *
   * @param within where; everywhere if it is empty
   * @param directly whether {@code within} stops short of the methods that its code calls
   */
  record Forbid(String id, String message, Selector what, Selector within, boolean directly)
      implements TeamRule {}

  /**
   * Each of some methods or calls needs something.
   *
   * @param before the calls that the required one must precede; it may be empty
   */
  record Require(String id, String message, Selector each, Selector require, Selector before)
      implements TeamRule {}

  /** Some values must not arrive at some calls, other than through a {@code stop}. */
  record Flow(String id, String message, Selector from, Selector to, Selector stop)
      implements TeamRule {}
}

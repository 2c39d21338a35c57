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
   * Each of some methods, calls or catch clauses needs something.
   *
   * @param later the calls that the required one must precede or decide; else empty
   * @param argument the index of the argument on which it must have been called, if that is the way
   */
  record Require(
      String id,
      String message,
      Selector each,
      Selector require,
      Way way,
      Selector later,
      int argument)
      implements TeamRule {}

  /** How a required call must relate to the code that needs it. */
  enum Way {
    /** Some path reaches it. */
    REACHED,
    /** Every path reaches it, or throws. */
    ALWAYS,
    /** It comes before some other calls. */
    BEFORE,
    /** Its result decides whether some other calls run. */
    DECIDES,
    /** It has been made on an argument. */
    ON_ARGUMENT
  }

  /** Some values must not arrive at some calls, other than through a {@code stop}. */
  record Flow(String id, String message, Selector from, Selector to, Selector stop)
      implements TeamRule {}
}

package dev.faultline.facts.money.notices;

/** A question that a payment callback must settle before it writes. */
public enum Concern {
  /** Did the payment succeed? */
  OUTCOME,
  /** Is it for as much as the order? */
  AMOUNT,
  /** Is the event newer than what is stored? */
  ORDERING
}

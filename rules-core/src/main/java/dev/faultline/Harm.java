package dev.faultline;

/** What a finding can cost, from the worst to the least. */
public enum Harm {
  /** Money is paid twice, lost or booked wrongly, or an event can be forged. */
  MONEY,
  /** A password, token or key leaks. */
  CREDENTIAL,
  /** Data is lost, doubled or corrupted. */
  DATA,
  /** This service or another one hangs or is overloaded. */
  OUTAGE,
  /** A team's own rule is broken. */
  POLICY,
  /** A body, a URL's query or a device's id is exposed. */
  EXPOSURE
}

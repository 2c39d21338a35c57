package dev.faultline.facts.defaults;

/** Something that is seen of a client or of the request through it. */
public record ClientTrait(ClientUse use, Seen seen) {
  /** What can be seen. */
  public enum Seen {
    /** The default resend is turned off, or replaced by a policy of the project's choice. */
    RESEND_CHANGED,
    SINGLE_USE_BODY,
    IDEMPOTENCY_KEY,
    /** A read or request timeout, on the client, on the request or on the wait for its result. */
    TIMEOUT
  }
}

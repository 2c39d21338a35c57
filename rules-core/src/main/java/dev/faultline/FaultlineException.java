package dev.faultline;

/** The check could not start, for a cause that the message names: a bad ruleset, say. */
public final class FaultlineException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Creates one with a message meant for the user. */
  public FaultlineException(String message) {
    super(message);
  }

  /** Creates one with a message meant for the user and the failure behind it. */
  public FaultlineException(String message, Throwable cause) {
    super(message, cause);
  }
}

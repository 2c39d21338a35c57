package dev.faultline.facts.callbacks.answers;

import java.util.Set;

/**
 * What a sender is told.
 *
 * @param status the HTTP status; 0 if it is out of sight
 * @param text what the body says, which counts only under a 2xx status
 */
public record SenderReply(int status, Says text) {
  static final SenderReply UNKNOWN = new SenderReply(0, Says.UNKNOWN);
  static final SenderReply OK = new SenderReply(200, Says.SUCCESS);

  /** These ask the sender to try again, as a 5xx does. */
  private static final Set<Integer> TRY_AGAIN = Set.of(408, 409, 423, 425, 429);

  /** What a body says. An empty one says success. */
  public enum Says {
    SUCCESS,
    FAILURE,
    UNKNOWN
  }

  public boolean isSuccess() {
    return status / 100 == 2 && text == Says.SUCCESS;
  }

  public boolean isFailure() {
    return status >= 400 || (status / 100 == 2 && text == Says.FAILURE);
  }

  /** Whether it says that the request is at fault and need not be sent again. */
  public boolean isRefusal() {
    return status / 100 == 4 && !TRY_AGAIN.contains(status);
  }

  public boolean isServerError() {
    return status >= 500;
  }

  @Override
  public String toString() {
    return status / 100 == 2 && text == Says.FAILURE ? "a failure text" : String.valueOf(status);
  }
}

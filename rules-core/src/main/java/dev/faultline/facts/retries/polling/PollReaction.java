package dev.faultline.facts.retries.polling;

/** Something that polling code does once its test has found the token refused. */
public record PollReaction(PolledAuthTest test, Effect effect) {
  /** What it does. */
  public enum Effect {
    /** It leaves the loop, cancels the task, or sets a flag that keeps it from sending. */
    STOPS,
    RENEWS_TOKEN
  }
}

package dev.faultline.facts.callbacks.answers;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import dev.faultline.source.Placed;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One way in which a delivery can go other than the first, good one does. Compared by identity. */
public final class InjectedFailure implements Placed {

  /** What goes wrong. */
  public enum Cause {
    DUPLICATE,
    /** The same request would fail again: a bad signature, an unknown order, too low a balance. */
    PERMANENT_FAULT,
    /** The same request could succeed later. */
    PASSING_FAULT
  }

  /** One answer that may follow a failure. */
  public record FailureAnswer(InjectedFailure failure, SenderReply reply, Place place)
      implements Placed {
    /** Why it is not known to mean success or failure, or null. */
    public @Nullable Gap gap() {
      return reply.isSuccess() || reply.isFailure()
          ? null
          : new Gap(place, Gap.Reason.UNKNOWN_VALUE, "what the answer tells the sender");
    }
  }

  /** A catch clause that takes the failure. */
  public record FailureCaught(InjectedFailure failure, Place place) implements Placed {}

  /**
   * An effect by which the failure is kept for later.
   *
   * @param gap why it is not known to keep it, or null
   */
  public record FailureStored(InjectedFailure failure, Place place, @Nullable Gap gap)
      implements Placed {
    static FailureStored by(Value call, InjectedFailure failure, boolean unseen) {
      return new FailureStored(failure, call.place(), unseen ? Unseen.gapAt(call) : null);
    }
  }

  /** A later write that takes another value in place of the failed step's result. */
  public record FailureFallback(InjectedFailure failure, Place place) implements Placed {}

  private final Work work;
  private final Cause cause;
  private final String subject;
  private final Value site;
  private final String state;

  /**
   * One that shows at one call.
   *
   * @param subject names it in a message, as in "a bad signature"
   * @param site the call at which it shows
   * @param state the table or store that it shows in, if any
   */
  InjectedFailure(Work work, Cause cause, String subject, Value site, String state) {
    this.work = work;
    this.cause = cause;
    this.subject = subject;
    this.site = site;
    this.state = state;
  }

  public Work work() {
    return work;
  }

  public Cause cause() {
    return cause;
  }

  public String subject() {
    return subject;
  }

  /** Whether a delivery may meet this one and so never come to the other. */
  public boolean forestalls(InjectedFailure other) {
    return work.equals(other.work)
        && cause == other.cause
        && (state.equals(other.state) || site.mayPrecede(other.site));
  }

  /** Hands it to the rules, with the answers that may follow it. */
  void observe(Observations observations, List<Replies.Given> answers) {
    observations.add(this);
    answers.stream()
        .map(given -> new FailureAnswer(this, given.reply(), given.at().place()))
        .distinct()
        .forEach(observations::add);
  }

  public Trace trace() {
    return Trace.callsBetween(work.frame(), site).then(place(), subject + " shows here");
  }

  @Override
  public Place place() {
    return site.place();
  }
}

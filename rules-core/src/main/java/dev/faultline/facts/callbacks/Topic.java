package dev.faultline.facts.callbacks;

import dev.faultline.facts.Listing.Aspect;
import dev.faultline.facts.callbacks.answers.Replies;
import dev.faultline.facts.callbacks.guards.Guards;
import dev.faultline.facts.callbacks.senders.SenderProofs;
import dev.faultline.facts.callbacks.work.Work;
import java.util.List;

/** Further questions that another family asks of each callback, on the same reading of it. */
public interface Topic {
  /** What is known of one callback. */
  record Callback(Work work, Guards guards, SenderProofs senders, Replies replies) {}

  /** Whether any of its rules is on. */
  boolean isOn();

  /** Adds its facts about a callback, and returns what the inventory shows of them. */
  List<Aspect> examine(Callback callback);
}

package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Emptiness;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Decisions.Decision;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Finds the effects that run only for want of a value which the chain of calls supplies. A shared
 * service has such branches for its other callers, and whether this one gets there is unknown.
 */
final class Fallbacks {
  private final Work work;

  Fallbacks(Work work) {
    this.work = work;
  }

  /** A test that is among the known guards has been understood, and raises no doubt. */
  List<EffectGuard> find(List<EffectGuard> known) {
    List<EffectGuard> doubts = new ArrayList<>();
    for (Value test : work.decisions().run().tests()) {
      Emptiness emptiness = Emptiness.in(test);
      if (emptiness != null
          && work.mayDecide(test)
          && known.stream().noneMatch(guard -> restsOn(guard, test))
          && isSupplied(emptiness.subject())) {
        work.effects().stream()
            .filter(effect -> effect.harmful() && needs(effect, emptiness))
            .forEach(effect -> doubts.add(doubt(effect, emptiness)));
      }
    }
    return doubts;
  }

  private static boolean restsOn(EffectGuard guard, Value test) {
    Decision decision = guard.decision();
    return decision != null && test.isWithin(decision.test());
  }

  private boolean needs(Effect effect, Emptiness emptiness) {
    Decision decision = work.decision(emptiness.test(), effect);
    return decision != null && decision.outcome() == emptiness.whenEmpty();
  }

  private static EffectGuard doubt(Effect effect, Emptiness emptiness) {
    Value subject = emptiness.subject();
    String name = Objects.requireNonNullElse(subject.property(), subject.name());
    String description = "a test that the " + name + " set by a caller is empty";
    return EffectGuard.untested(effect, Medium.UNKNOWN, description, subject.place(), null);
  }

  private boolean isSupplied(Value subject) {
    return (isPassedIn(subject) || isFieldOfNewObject(subject))
        && subject.origins().stream()
            .noneMatch(origin -> origin.equals(subject) || isEmpty(origin) || isSent(origin));
  }

  private static boolean isPassedIn(Value subject) {
    Frame frame = subject.frame();
    return subject.is(Kind.NAME)
        && frame.caller() != null
        && frame.entry() == Frame.Entry.CALL
        && frame.parameters().stream().anyMatch(each -> each.name().equals(subject.name()));
  }

  private static boolean isFieldOfNewObject(Value subject) {
    Value owner = subject.field() == null ? null : subject.container();
    return owner != null && owner.origins().stream().allMatch(origin -> origin.is(Kind.NEW));
  }

  private static boolean isEmpty(Value origin) {
    return origin.isNullLiteral() || "".equals(origin.constant());
  }

  /** The sender is free to leave out any part of the event. */
  private boolean isSent(Value origin) {
    Value owner = origin.container();
    return work.isEvent(origin)
        || (owner != null && owner.lineage().values().stream().anyMatch(work::isEvent));
  }
}

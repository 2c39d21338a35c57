package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Vocabulary;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Decisions.Decision;
import dev.faultline.program.Frame;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Finds the effects that run only for want of a value which the chain of calls supplies. A shared
 * service has such branches for its other callers, and whether this one gets there is unknown.
 */
final class Fallbacks {
  private final Work work;

  /** A test that has the outcome {@code whenEmpty} if its subject is null or empty. */
  private record Emptiness(Value test, Value subject, boolean whenEmpty) {}

  Fallbacks(Work work) {
    this.work = work;
  }

  /** A test that is among the known guards has been understood, and raises no doubt. */
  List<EffectGuard> find(List<EffectGuard> known) {
    List<EffectGuard> doubts = new ArrayList<>();
    for (Value test : work.decisions().run().tests()) {
      Emptiness emptiness = emptinessIn(test);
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

  private @Nullable Emptiness emptinessIn(Value test) {
    if (test.is(Kind.BINARY) && (test.name().equals("==") || test.name().equals("!="))) {
      int side = isNull(test.child(0)) ? 1 : 0;
      return isNull(test.child(1 - side))
          ? new Emptiness(test, test.child(side), test.name().equals("=="))
          : null;
    }
    Value subject = test.arguments().isEmpty() ? test.receiver() : test.argument(0);
    if (subject == null) {
      return null;
    }
    boolean absence = Vocabulary.lists(test, "absence-test");
    return absence || Vocabulary.lists(test, "presence-test")
        ? new Emptiness(test, subject, absence)
        : null;
  }

  private static boolean isNull(Value value) {
    return value.is(Kind.LITERAL) && Symbol.NULL.equals(value.constant());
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
    return isNull(origin) || "".equals(origin.constant());
  }

  /** The sender is free to leave out any part of the event. */
  private boolean isSent(Value origin) {
    Value owner = origin.container();
    return work.isEvent(origin)
        || (owner != null && owner.lineage().values().stream().anyMatch(work::isEvent));
  }
}

package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Emptiness;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions.Decision;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;

/**
 * Finds the effects that run only for want of a value which the chain of calls supplies. A shared
 * service has such branches for its other callers, and whether this one gets there is unknown.
 */
final class FallbackBranches {
  private final Work work;

  FallbackBranches(Work work) {
    this.work = work;
  }

  /** A test that is among the known guards has been understood, and raises no doubt. */
  List<EffectGuard> find(List<EffectGuard> known, Predicate<EffectGuard> settles) {
    List<EffectGuard> doubts = new ArrayList<>();
    List<Effect> open =
        work.effects().stream()
            .filter(
                effect ->
                    effect.harmful()
                        && known.stream()
                            .noneMatch(
                                guard -> guard.effect().equals(effect) && settles.test(guard)))
            .toList();
    for (Value test : work.decisions().run().tests()) {
      Emptiness emptiness = Emptiness.in(test);
      if (emptiness != null
          && open.stream().anyMatch(effect -> mayNeed(effect, test))
          && work.mayDecide(test)
          && known.stream().noneMatch(guard -> restsOn(guard, test))
          && isSupplied(emptiness.subject())) {
        open.stream()
            .filter(effect -> needs(effect, emptiness))
            .forEach(effect -> doubts.add(doubt(effect, emptiness)));
      }
    }
    return doubts;
  }

  private static boolean restsOn(EffectGuard guard, Value test) {
    Decision decision = guard.decision();
    return decision != null && test.isWithin(decision.test());
  }

  /** A fallback stands in the branch of its test, or after a branch that leaves. */
  private static boolean mayNeed(Effect effect, Value test) {
    Value site = effect.site();
    return site.frame().isWithin(test.frame())
        && test.surroundings().stream()
            .filter(outer -> outer.is(Kind.IF) || outer.is(Kind.CONDITIONAL))
            .limit(1)
            .anyMatch(
                branch ->
                    site.isWithin(branch)
                        || branch.subtree().stream()
                            .anyMatch(step -> step.is(Kind.RETURN) || step.is(Kind.CONTINUE)));
  }

  private boolean needs(Effect effect, Emptiness emptiness) {
    Decision decision =
        mayNeed(effect, emptiness.test()) ? work.decision(emptiness.test(), effect) : null;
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

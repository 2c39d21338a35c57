package dev.faultline.facts.callbacks.guards;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Access.Medium;
import dev.faultline.facts.callbacks.storage.Access.Operation;
import dev.faultline.facts.callbacks.storage.Access.Trait;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.facts.callbacks.storage.Transactions;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Effects;
import dev.faultline.facts.callbacks.work.Emptiness;
import dev.faultline.facts.callbacks.work.Enforcers;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.http.Requests;
import dev.faultline.program.Annotation;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.paths.Run;
import java.util.ArrayList;
import java.util.List;

/**
 * Finds the guards that need no test: unique keys, conditions, annotations and calls that throw.
 */
final class UntestedGuards {
  private final Observations observations;
  private final Work work;
  private final Program program;
  private final Marks marks;
  private final List<Effect> harmful;
  private final List<EffectGuard> guards = new ArrayList<>();

  UntestedGuards(Observations observations, Work work, Marks marks) {
    this.observations = observations;
    this.work = work;
    this.program = work.program();
    this.marks = marks;
    this.harmful = work.harmfulEffects();
  }

  List<EffectGuard> find() {
    for (Effect effect : work.effects()) {
      Access write = effect.access();
      if (write != null && write.medium() == Medium.DATABASE) {
        addFor(effect, write);
      } else if (effect.receiver() == Effect.Receiver.REMOTE && hasIdempotencyKey(effect)) {
        guards.add(
            EffectGuard.untested(
                effect,
                Medium.SHARED,
                "the idempotency key of " + effect.subject(),
                effect.place(),
                null));
      }
    }
    harmful.forEach(this::addAnnotated);
    harmful.forEach(this::addLoaders);
    work.sites().stream().filter(this::isThrowingGuard).forEach(this::addThrowing);
    work.unseenCalls().forEach(this::addRefusable);
    return guards;
  }

  private void addFor(Effect effect, Access write) {
    if (write.has(Trait.SKIPS_DUPLICATES) || marks.isConditional(write)) {
      guards.add(
          new EffectGuard(
              effect,
              Medium.DATABASE,
              true,
              "the condition of " + effect.subject(),
              effect.place(),
              null,
              null,
              null));
    } else if (write.is(Operation.INSERT) && marks.isUnique(write)) {
      List<Emptiness> keyed = OptionalKeys.testsOf(write, work);
      Run refused =
          OptionalKeys.present(keyed, work)
              .failing(write.call(), Guards.duplicateKeyError(write.call()))
              .run(work.frame());
      for (Effect other : harmful) {
        boolean stopped =
            !refused.reaches(other.site()) && (keyed.isEmpty() || other.follows(effect));
        if (other.equals(effect) || stopped || isRolledBack(other, effect)) {
          guards.add(
              EffectGuard.untested(
                  other,
                  Medium.DATABASE,
                  "the unique key behind " + effect.subject(),
                  effect.place(),
                  effect));
        }
      }
    }
  }

  /**
   * A write is undone if a later insert of its transaction fails, and nothing in that transaction
   * catches it.
   */
  private static boolean isRolledBack(Effect write, Effect insert) {
    Transactions.Transaction transaction = insert.transaction();
    return write.receiver() == Effect.Receiver.DATABASE
        && transaction != null
        && transaction.equals(write.transaction())
        && insert.follows(write)
        && Exceptions.clausesAround(insert.site()).stream()
            .noneMatch(clause -> clause.isWithin(transaction.opener()));
  }

  private boolean hasIdempotencyKey(Effect request) {
    HttpCall call = Requests.in(observations).describe(request.site());
    return observations
        .ruleset()
        .option("retry-on-write", "idempotencyKeys", request.place().file().path())
        .stream()
        .flatMap(name -> call.field(name).stream())
        .anyMatch(key -> !Database.isFresh(key));
  }

  private void addAnnotated(Effect effect) {
    for (Annotation annotation : Guards.annotationsOver(effect.site())) {
      boolean declared = annotation.model("idempotency-guard") != null;
      if (declared
          || CallbackWords.says(program, annotation.type().simpleName(), "idempotency-word")) {
        Medium medium = declared ? Medium.SHARED : Enforcers.in(observations).mediumOf(annotation);
        if (medium != null) {
          guards.add(
              EffectGuard.untested(
                  effect, medium, annotation.toString(), annotation.place(), null));
        }
      }
    }
  }

  /** A function that fills a map or a cache runs once for each key. */
  private void addLoaders(Effect effect) {
    for (Value call : effect.site().surroundings()) {
      Value store = call.is("store-once") ? call.receiver() : null;
      if (store != null
          && isInFunctionOf(call, effect.site())
          && Stores.outlivesRequest(store)
          && work.isFromEvent(call.arguments().get(0))) {
        String description = "the " + call.name() + " call in " + call.frame().method().declared();
        guards.add(
            EffectGuard.untested(effect, Stores.mediumOf(store), description, call.place(), null));
      }
    }
  }

  private static boolean isInFunctionOf(Value call, Value site) {
    return call.callees().stream().anyMatch(site.frame()::isWithin);
  }

  /** A call out of sight that is expected to fail for a duplicate, as a conditional put is. */
  private void addRefusable(Value call) {
    if (DuplicateKeys.duplicateKeyError(call) == null || isTriedWithInsert(call)) {
      return;
    }
    Run refused = work.scenario().failing(call, Guards.duplicateKeyError(call)).run(work.frame());
    addStopped(call, Medium.UNKNOWN, refused);
  }

  /** Whether an insert in sight explains the catch clauses around a call. */
  private boolean isTriedWithInsert(Value call) {
    List<Value> clauses = Exceptions.clausesAround(call);
    return work.effects().stream()
        .filter(
            effect ->
                effect.receiver() == Effect.Receiver.DATABASE && Marks.accessOf(effect).addsRow())
        .anyMatch(insert -> Exceptions.clausesAround(insert.site()).containsAll(clauses));
  }

  /**
   * A guard that returns nothing, or that is given the work to run, needs no test of its result.
   */
  private boolean isThrowingGuard(Value call) {
    boolean named =
        Effects.isGuardCall(call)
            || (work.unseenCalls().contains(call)
                && CallbackWords.says(program, Unseen.nameOf(call), "idempotency-word"));
    return named && !call.type().isBoolean();
  }

  private void addThrowing(Value call) {
    Run refused = work.scenario().endingAt(List.of(call)).run(work.frame());
    addStopped(call, Effects.isGuardCall(call) ? Medium.SHARED : Medium.UNKNOWN, refused);
  }

  private void addStopped(Value call, Medium medium, Run refused) {
    harmful.stream()
        .filter(effect -> !refused.reaches(effect.site()))
        .forEach(
            effect ->
                guards.add(
                    new EffectGuard(
                        effect,
                        medium,
                        true,
                        call.ownerType().simpleName() + "." + call.name(),
                        call.place(),
                        call,
                        null,
                        null)));
  }
}

package dev.faultline.facts.callbacks.answers;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.answers.InjectedFailure.Cause;
import dev.faultline.facts.callbacks.answers.InjectedFailure.FailureCaught;
import dev.faultline.facts.callbacks.answers.InjectedFailure.FailureFallback;
import dev.faultline.facts.callbacks.answers.InjectedFailure.FailureStored;
import dev.faultline.facts.callbacks.answers.Replies.Given;
import dev.faultline.facts.callbacks.answers.Replies.Outcome;
import dev.faultline.facts.callbacks.storage.Access;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Transactions;
import dev.faultline.facts.callbacks.work.Effect;
import dev.faultline.facts.callbacks.work.Effect.Receiver;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.callbacks.work.Work;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Lineage;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Scenario;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Lets one callback's core work fail, and notes what is done about it and what the sender is told.
 */
public final class Outages {
  private final Observations observations;
  private final Work work;
  private final Program program;
  private final Replies replies;

  public Outages(Observations observations, Work work, Replies replies) {
    this.observations = observations;
    this.work = work;
    this.program = work.program();
    this.replies = replies;
  }

  /** Lets each piece of the core work fail, once for each set of catch clauses. */
  public void observe() {
    Set<List<Node>> played = new HashSet<>();
    for (Effect effect :
        work.coreEffects().stream()
            .sorted(Comparator.comparingInt(each -> each.site().frame().depth()))
            .toList()) {
      List<Value> clauses = Exceptions.clausesAround(effect.site());
      Recovery recovery = clauses.isEmpty() ? Recovery.after(effect.site()) : null;
      if (recovery != null) {
        if (played.add(List.of(recovery.call().node()))) {
          observeRecovery(effect, recovery);
        }
      } else if (effect.site().isCall()
          && (!clauses.isEmpty() || replies.handlesExceptions())
          && played.add(clauses.stream().map(Value::node).toList())) {
        observeOutage(effect, clauses);
      }
    }
  }

  private void observeOutage(Effect effect, List<Value> clauses) {
    Value site = effect.site();
    Scenario scenario = Approach.to(site).failing(site, outage(clauses));
    List<Effect> rescues =
        work.effects().stream()
            .filter(other -> clauses.stream().anyMatch(other.site()::isWithin))
            .toList();
    Outcome outcome =
        replies.after(site, scenario.watch(rescues.stream().map(Effect::site).toList()), work);
    InjectedFailure failure = failureOf(effect);
    List<Value> taken = clauses.stream().filter(outcome.run()::reaches).toList();
    // What goes wrong further on, once the failure is dealt with, is another matter.
    failure.observe(
        observations,
        outcome.answers().stream()
            .filter(
                given ->
                    taken.isEmpty()
                        || !given.thrown()
                        || given.at().equals(site)
                        || taken.stream().anyMatch(given.at()::isWithin))
            .toList());
    taken.stream()
        .filter(clause -> !dooms(effect, clause))
        .limit(1)
        .forEach(clause -> observations.add(new FailureCaught(failure, clause.place())));
    observeRemedies(failure, effect, taken, rescues);
    List<Value> thrownAt =
        outcome.answers().stream()
            .filter(given -> given.thrown() && given.reply().isSuccess())
            .map(Given::at)
            .toList();
    replies
        .handlersAt(thrownAt, outcome.run(), work)
        .forEach(handler -> observeHandler(failure, handler));
  }

  /**
   * An exception handler catches as a clause does. One that is handed the response may write to it
   * out of sight.
   */
  private void observeHandler(InjectedFailure failure, Method handler) {
    if (!handler.returnType().name().equals("void") || handler.parameterCount() <= 1) {
      observations.add(new FailureCaught(failure, handler.place()));
      observeKeepersIn(handler.frame(), failure);
    }
  }

  /** Notes the calls in or below a frame that may keep the failure for later. */
  private void observeKeepersIn(Frame frame, InjectedFailure failure) {
    Database database = Database.in(observations);
    new Reach(call -> database.isWrite(call) || call.is("message-send") || Unseen.isCall(call))
        .search(frame.body())
        .items()
        .forEach(
            call ->
                observations.add(
                    FailureStored.by(
                        call, failure, !database.isWrite(call) && !call.is("message-send"))));
  }

  private void observeRecovery(Effect effect, Recovery recovery) {
    InjectedFailure failure = failureOf(effect);
    failure.observe(observations, recovery.answers(work));
    observations.add(new FailureCaught(failure, recovery.call().place()));
    recovery.functions().forEach(function -> observeKeepersIn(function, failure));
  }

  private InjectedFailure failureOf(Effect effect) {
    return new InjectedFailure(
        work, Cause.PASSING_FAULT, "a failure of " + effect.subject(), effect.site(), "");
  }

  private void observeRemedies(
      InjectedFailure failure, Effect effect, List<Value> taken, List<Effect> rescues) {
    Stream.concat(
            rescues.stream().filter(Outages::keepsEvent).map(Effect::site),
            work.unseenCalls().stream())
        .filter(call -> taken.stream().anyMatch(call::isWithin))
        .forEach(
            call ->
                observations.add(
                    FailureStored.by(call, failure, work.unseenCalls().contains(call))));
    work.coreEffects().stream()
        .filter(write -> taken.stream().anyMatch(clause -> hasFallback(write, effect, clause)))
        .forEach(write -> observations.add(new FailureFallback(failure, write.place())));
  }

  /** Whether a later write stores what a failed step gives, or else a real value in its place. */
  private static boolean hasFallback(Effect write, Effect failed, Value clause) {
    Access access = write.access();
    Value attempt = Objects.requireNonNull(clause.parent());
    if (access == null || write.site().isWithin(attempt) || !write.follows(failed)) {
      return false;
    }
    Predicate<Value> isStep =
        call -> call.isCall() && call.isWithin(attempt.child(0)) && failed.site().isWithin(call);
    return access.changes().stream()
        .flatMap(change -> change.values().stream())
        .map(value -> new Lineage(value, false, isStep).origins())
        .anyMatch(
            origins ->
                origins.stream().anyMatch(isStep)
                    && origins.stream()
                        .anyMatch(
                            origin -> !origin.isWithin(attempt.child(0)) && !meansNothing(origin)));
  }

  /** Null, a number such as 0, a flag and an empty text only say that there is no result. */
  private static boolean meansNothing(Value origin) {
    Object constant = origin.constant();
    return origin.is(Kind.VARIABLE)
        || (constant != null && !(constant instanceof String text && !text.isEmpty()));
  }

  private static boolean keepsEvent(Effect rescue) {
    Access write = rescue.access();
    return rescue.receiver() == Receiver.BROKER
        || (write != null && !write.is(Access.Operation.DELETE));
  }

  /**
   * A failure that leaves a transactional bean marks the shared transaction, whose commit then
   * throws.
   */
  private boolean dooms(Effect effect, Value clause) {
    Transactions.Transaction open = work.transactions().scopeOf(clause).transaction();
    for (Value at = effect.site();
        open != null && at != null && !at.frame().equals(clause.frame());
        at = at.frame().caller()) {
      if (Transactions.isTransactionalEntry(at.frame())
          && open.equals(work.transactions().scopeOf(at).transaction())) {
        return true;
      }
    }
    return false;
  }

  /** The error of the database library that the clauses around the call expect. */
  private Instance outage(List<Value> clauses) {
    List<Type> errors = program.models().words("database-error").stream().map(Type::of).toList();
    for (Type caught :
        clauses.stream().flatMap(clause -> Exceptions.typesOf(clause).stream()).toList()) {
      for (Type error : errors) {
        if (program.isSubtype(error, caught.name())) {
          return Instance.of(error);
        }
      }
    }
    return Instance.of(errors.get(0));
  }
}

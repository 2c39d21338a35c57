package dev.faultline.facts.retries.reruns;

import dev.faultline.facts.Observations;
import dev.faultline.facts.callbacks.storage.Database;
import dev.faultline.facts.callbacks.storage.Stores;
import dev.faultline.facts.callbacks.work.CallbackWords;
import dev.faultline.facts.callbacks.work.Unseen;
import dev.faultline.facts.http.Requests;
import dev.faultline.facts.retries.Jobs;
import dev.faultline.facts.retries.Retries;
import dev.faultline.facts.retries.Senders;
import dev.faultline.parse.Kind;
import dev.faultline.program.Budget;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.flow.Flows;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Finds the jobs that send what they read from a store, and note that only afterwards. An item
 * whose write times out may then be there for the next run.
 */
final class PendingWork {
  private static final String NAME = "the job's next run";

  private final Observations observations;
  private final Senders senders;
  private final Database database;
  private final Reach notes = new Reach(this::mayNote);

  PendingWork(Observations observations) {
    this.observations = observations;
    this.senders = Senders.in(observations);
    this.database = Database.in(observations);
  }

  void find(Consumer<Rerun> found) {
    Set<Method> jobs = Jobs.in(observations).methods;
    if (jobs.isEmpty()) {
      return;
    }

    List<Value> calls =
        senders.calls().stream()
            .filter(call -> jobs.contains(call.frame().method()) && handlesItem(call))
            .toList();
    Budget budget = observations.program().budget();
    observations.examine(
        Retries.RULES,
        calls,
        call -> {
          // Most of these calls are no job's work, so running out matters only for the writes
          // below.
          if (!budget.allows(Budget.STEPS_PER_SEARCH, () -> examine(call, found))) {
            found.accept(
                new Rerun(
                    call.place(),
                    NAME,
                    Gap.budget(call, "what this job reads and stores"),
                    List.of(call),
                    List.of()));
          }
        });
  }

  private void examine(Value call, Consumer<Rerun> found) {
    if (call.select(List.of("receiver", "arguments")).stream()
        .noneMatch(
            operand -> !isCollaborator(operand) && Flows.dependsLocally(operand, this::mayLoad))) {
      return;
    }
    List<Value> requests =
        senders.requestsBelow(call).stream().filter(request -> !request.is("message-ack")).toList();
    notes.search(call.frame().body()).items().stream()
        .filter(note -> requests.stream().anyMatch(request -> follows(note, request)))
        .findFirst()
        .ifPresent(
            note ->
                found.accept(
                    Rerun.of(
                        call,
                        NAME,
                        note,
                        "whether a failed item is picked up again",
                        List.of(call))));
  }

  /** Whether a call is made for each of some items, or by a method that is given none. */
  private static boolean handlesItem(Value call) {
    Method method = call.frame().method();
    return !iterates(call)
        && (method.model("scheduled") != null
            || method.parameterCount() == 0
            || call.surroundings().stream()
                .anyMatch(
                    around ->
                        around.kind().isLoop()
                            || (!around.frame().equals(call.frame()) && iterates(around))));
  }

  private static boolean isCollaborator(Value operand) {
    return operand.is(Kind.THIS) || (operand.is(Kind.NAME) && operand.field() != null);
  }

  private boolean mayLoad(Value value) {
    if (value.is("message-lease")) {
      return true;
    }
    return value.is(Kind.CALL)
        && (database.isAccess(value)
            || isOwnRepository(value)
            || value.program().is(value.ownerType(), "shared-store"))
        && !value.is("message-take")
        && !Requests.in(observations).isRequest(value);
  }

  /** Whether a step can take an item out of the job's selection. Goes by the code alone. */
  private boolean mayNote(Value step) {
    if (step.is("message-ack") || Database.entityFieldSet(step) != null) {
      return true;
    }
    return step.is(Kind.CALL)
        && !Requests.in(observations).isRequest(step)
        && (database.isWrite(step)
            || (step.program().is(step.ownerType(), "shared-store") && Stores.mayWrite(step))
            || (isOwnRepository(step) && mayChange(step)));
  }

  /** A note before the request follows it in effect where a failure rolls both back. */
  private static boolean follows(Value note, Value request) {
    Frame shared = Frame.shared(note, request);
    if (shared == null) {
      return false;
    }
    Value sent = Objects.requireNonNull(request.seenFrom(shared));
    Value noted = Objects.requireNonNull(note.seenFrom(shared));
    return !noted.node().endsBefore(sent.node())
        || sent.surroundings().stream()
            .anyMatch(
                around ->
                    around.is("transaction")
                        || around.frame().method().model("transaction") != null);
  }

  /**
   * A library without a model implements this method of the project's type, as a rule to keep its
   * data.
   */
  private static boolean isOwnRepository(Value call) {
    Method method = call.method();
    return method == null
        ? call.ownerType().source() != null && call.gap() != null
        : !method.hasBody()
            && method.implementations().isEmpty()
            && !call.is("function")
            && Unseen.isCall(call);
  }

  private static boolean iterates(Value call) {
    return call.is("feeds-elements") || call.is("iterates");
  }

  private static boolean mayChange(Value call) {
    Value use = call.parent();
    return (use != null && use.is(Kind.BLOCK))
        || CallbackWords.startsWith(call.program(), call.name(), "change-verb");
  }
}

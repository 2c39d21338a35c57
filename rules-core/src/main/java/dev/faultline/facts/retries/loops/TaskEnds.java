package dev.faultline.facts.retries.loops;

import dev.faultline.facts.Observations;
import dev.faultline.facts.retries.Jobs;
import dev.faultline.facts.retries.Senders;
import dev.faultline.parse.Kind;
import dev.faultline.parse.Node;
import dev.faultline.program.Field;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Scenario;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the steps after which a scheduled task does not send its request again. */
final class TaskEnds {
  private final Senders senders;
  private final Jobs jobs;

  TaskEnds(Observations observations) {
    this.senders = Senders.in(observations);
    this.jobs = Jobs.in(observations);
  }

  /** The steps of a task that cancel it, or that set a flag which outlives the run. */
  List<Value> of(Frame task) {
    List<Value> schedulings =
        jobs.handedOver.entrySet().stream()
            .filter(
                each ->
                    each.getKey().method() == task.method()
                        || each.getKey().values(Kind.CALL).stream()
                            .anyMatch(call -> call.method() == task.method()))
            .map(Map.Entry::getValue)
            .toList();
    Stream<Value> cancels =
        schedulings.isEmpty()
            ? Stream.of()
            : new Reach(call -> call.is("stops-task"), call -> isOwnHelper(call, task))
                .from(task).stream()
                    .filter(
                        stop ->
                            schedulings.stream()
                                .anyMatch(scheduling -> cancels(stop, scheduling, task)));
    return Stream.concat(
            cancels,
            task.values().stream()
                .filter(step -> flagSetBy(step) != null && isTested(flagSetBy(step), task)))
        .toList();
  }

  /** Whether a run that finds a flag as this step leaves it does not come to the request. */
  static boolean shutsOut(Value step, Value request, Value body) {
    Field flag = flagSetBy(step);
    return !new Scenario()
        .assume(
            read ->
                (read.is("flag-read") ? Objects.requireNonNull(read.receiver()) : read).field()
                            == flag
                        && read.type().isBoolean()
                    ? writtenBy(step)
                    : null)
        .watch(request)
        .run(body)
        .reaches(request);
  }

  private boolean isOwnHelper(Value call, Frame task) {
    Method method = call.method();
    return method != null
        && method.owner().file() == task.method().owner().file()
        && !senders.graph.leadsToSite(call);
  }

  /** Whether a call stops the task itself, its future or its scheduler. */
  private static boolean cancels(Value stop, Value scheduling, Frame task) {
    Value stopped = stop.receiver();
    if (stopped == null || stopped.is(Kind.THIS)) {
      return stopped != null && stop.frame().method().owner() == task.method().owner();
    }
    Set<Node> own =
        Stream.concat(
                Stream.of(scheduling),
                Stream.ofNullable(scheduling.receiver())
                    .flatMap(scheduler -> scheduler.lineageEverywhere().origins().stream()))
            .map(Value::node)
            .collect(Collectors.toSet());
    return stopped.lineageEverywhere().origins().stream()
        .anyMatch(origin -> own.contains(origin.node()));
  }

  private static boolean isTested(@Nullable Field flag, Frame task) {
    return task.values(Kind.IF).stream()
        .flatMap(branch -> branch.child(0).subtree().stream())
        .anyMatch(read -> read.field() == flag);
  }

  /** The field that a step sets to true or false, or null. */
  private static @Nullable Field flagSetBy(Value step) {
    Value target =
        step.is(Kind.ASSIGN) ? step.child(0) : step.is("flag-write") ? step.receiver() : null;
    return target != null && writtenBy(step) instanceof Boolean && Backlog.isOwnField(target)
        ? target.field()
        : null;
  }

  private static @Nullable Object writtenBy(Value step) {
    Value written = step.is(Kind.ASSIGN) ? step.child(1) : step.argument(-1);
    return written != null && written.is(Kind.LITERAL) ? written.constant() : null;
  }
}

package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Backflow;
import dev.faultline.ruleset.Model;
import java.util.List;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs futures in a {@link Scenario}: what a task throws is kept, and comes back where it is
 * awaited.
 */
final class FutureStages {
  private final Interpreter machine;
  private final Evaluator evaluator;

  /** A future whose outcome is known: its value, or what it failed with. */
  record Settled(Object outcome, boolean failed) {}

  FutureStages(Interpreter machine, Evaluator evaluator) {
    this.machine = machine;
    this.evaluator = evaluator;
  }

  /** What a run's caller sees of a returned future. */
  static Possible valueOf(Possible future) {
    return future.map(
        each ->
            each instanceof Settled settled ? (settled.failed() ? null : settled.outcome()) : each);
  }

  /**
   * The result of a call that makes, continues or awaits a future; null if its outcome is not
   * known.
   */
  @Nullable Possible evaluate(
      Value call, Possible receiver, List<Possible> arguments, List<Frame> given) {
    Model model = call.model("future-stage");
    List<Frame> functions = model == null ? given : firstArgumentOf(call, given);
    if (model == null || !functions.stream().allMatch(evaluator::enters)) {
      return null;
    }
    String stage = model.text("as", "");
    Possible first = arguments.isEmpty() ? Possible.UNKNOWN : arguments.get(0);
    if (stage.equals("start")) {
      return functions.size() == 1
          ? mayRunLater(call, () -> attempt(functions.get(0), List.of()))
          : null;
    } else if (stage.equals("value") || stage.equals("failure")) {
      return settled(first, stage.equals("failure"));
    } else if (!receiver.values().stream().allMatch(Settled.class::isInstance)) {
      return null;
    }
    State before = machine.state;
    State after = null;
    Possible result = Possible.NOTHING;
    for (Object future : receiver.values()) {
      machine.state = before;
      Settled settled = (Settled) future;
      result =
          result.or(
              stage.equals("await")
                  ? await(call, model, settled)
                  : mayRunLater(call, () -> next(call, stage, settled, functions)));
      after = State.join(after, machine.state);
    }
    machine.state = after;
    return result;
  }

  private Possible await(Value call, Model model, Settled future) {
    if (!future.failed()) {
      return Possible.of(future.outcome());
    }
    Instance wrapper = Instance.of(call.program().type(model.text("throws", ""), null));
    machine.jump(
        Kind.THROW,
        call,
        Possible.of(
            future.outcome() instanceof Instance cause ? wrapper.causedBy(cause) : wrapper));
    return Possible.NOTHING;
  }

  private Possible next(Value call, String stage, Settled future, List<Frame> functions) {
    Possible unchanged = Possible.of(future);
    if (stage.equals(future.failed() ? "then" : "recover") || Backflow.passesReceiverOn(call)) {
      return unchanged;
    } else if (functions.size() != 1) {
      return Possible.UNKNOWN;
    }
    Possible none = Possible.of(Symbol.NULL);
    Possible outcome =
        future.failed() ? asSeenByStage(future.outcome(), call) : Possible.of(future.outcome());
    Possible result =
        attempt(
            functions.get(0),
            stage.equals("then") || stage.equals("recover")
                ? List.of(outcome)
                : future.failed() ? List.of(none, outcome) : List.of(outcome, none));
    return !stage.equals("observe")
        ? result
        : result.map(
            each -> !future.failed() && each instanceof Settled own && own.failed() ? own : future);
  }

  private static Possible asSeenByStage(Object failure, Value call) {
    Instance wrapper = Instance.of(call.program().type(CompletionException.class.getName(), null));
    return Possible.of(
        failure instanceof Instance cause
            ? (cause.type().equals(wrapper.type()) ? cause : wrapper.causedBy(cause))
            : wrapper);
  }

  /** Runs a function, and makes a future of what it returns or throws. */
  private Possible attempt(Frame function, List<Possible> arguments) {
    int mark = machine.jumps.size();
    Possible returned = settled(evaluator.invoke(function, Possible.UNKNOWN, arguments), false);
    return returned.or(settled(machine.land(mark, jump -> true), true));
  }

  /** The code after a stage may run first, unless it waits for the stage. */
  private Possible mayRunLater(Value call, Supplier<Possible> stage) {
    State before = machine.state;
    Possible result = stage.get();
    if (!isAwaited(call)) {
      machine.state = State.join(before, machine.state);
    }
    return result;
  }

  private static boolean isAwaited(Value call) {
    Value link = call;
    for (Value next = link.parent();
        next != null && link.equals(next.receiver());
        link = next, next = link.parent()) {
      Model model = next.model("future-stage");
      if (model != null && "await".equals(model.text("as"))) {
        return true;
      }
    }
    return false;
  }

  /** A future of a future is taken as the inner one, which is what composing makes of it. */
  private static Possible settled(Possible outcomes, boolean failed) {
    return outcomes.values().stream()
        .map(each -> Possible.of(each instanceof Settled ? each : new Settled(each, failed)))
        .reduce(Possible.NOTHING, Possible::or);
  }

  /** An executor may be a function too. */
  private static List<Frame> firstArgumentOf(Value call, List<Frame> functions) {
    Value executor = call.argument(1);
    return executor == null
        ? functions
        : functions.stream()
            .filter(
                each ->
                    executor.origins().stream()
                        .noneMatch(origin -> origin.node() == each.method().code()))
            .toList();
  }
}

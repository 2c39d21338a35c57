package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.program.Program;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Exceptions;
import dev.faultline.program.paths.Interpreter.Jump;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs try, catch and finally in a {@link Scenario}. */
final class TryStatements {
  private final Interpreter machine;

  TryStatements(Interpreter machine) {
    this.machine = machine;
  }

  void run(Value attempt) {
    int mark = machine.jumps.size();
    State outerFailing = machine.failing;
    machine.failing = null;
    machine.tryDepth++;
    machine.execute(attempt.child(0));
    machine.tryDepth--;
    State anyFailure = machine.failing;
    machine.failing = null;
    State after = machine.state;
    List<Jump> thrown = new ArrayList<>();
    machine
        .take(mark, jump -> jump.kind() == Kind.THROW)
        .forEach(
            jump ->
                jump.value()
                    .values()
                    .forEach(
                        value ->
                            thrown.add(
                                new Jump(
                                    Kind.THROW, jump.at(), jump.state(), Possible.of(value)))));
    boolean catchesAll = false;
    for (Value handler : attempt.children().subList(1, attempt.node().children().size() - 1)) {
      List<Type> types = Exceptions.typesOf(handler);
      handle(handler, types, thrown, anyFailure);
      after = State.join(after, machine.state);
      catchesAll |=
          types.stream()
              .anyMatch(type -> Exceptions.catches(type, Type.UNKNOWN, attempt.program()));
    }
    machine.jumps.addAll(thrown);
    machine.failing =
        State.join(outerFailing, State.join(machine.failing, catchesAll ? null : anyFailure));
    finish(attempt.frame().at(attempt.node().last()), mark, after);
  }

  /**
   * Runs a catch clause for the exceptions that it may take, and removes those that it surely does.
   */
  private void handle(
      Value handler, List<Type> types, List<Jump> thrown, @Nullable State anyFailure) {
    Program program = handler.program();
    machine.state = anyFailure;
    Possible caught = anyFailure == null ? Possible.NOTHING : Possible.UNKNOWN;
    for (Jump jump : List.copyOf(thrown)) {
      Type type =
          jump.value().values().iterator().next() instanceof Instance instance
              ? instance.type()
              : Type.UNKNOWN;
      boolean surely = types.stream().anyMatch(each -> Exceptions.catches(each, type, program));
      if (surely
          || (!program.hierarchy.isFullyKnown(type)
              && (!type.isKnown() || types.stream().anyMatch(each -> each.source() == null)))) {
        machine.state = State.join(machine.state, jump.state());
        caught = caught.or(jump.value());
      }
      if (surely) {
        thrown.remove(jump);
      }
    }
    if (machine.state != null) {
      machine.state = machine.state.with(handler.child(0), caught);
      machine.arrive(handler);
      machine.execute(handler.child(1));
    }
  }

  /** Runs a finally block on each way out of its try. */
  private void finish(Value cleanup, int mark, @Nullable State after) {
    if (!cleanup.is(Kind.NONE) && !machine.isExhausted()) {
      for (Jump jump : machine.take(mark, any -> true)) {
        machine.state = jump.state();
        machine.execute(cleanup);
        machine.jump(jump.kind(), jump.at(), jump.value());
      }
    }
    machine.state = after;
    machine.execute(cleanup);
  }
}

package dev.faultline.program.paths;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Compositions;
import java.util.List;
import java.util.function.Supplier;

/** Runs a function that is made of others in a {@link Scenario}. */
final class ComposedFunctions {
  private final Interpreter machine;
  private final Evaluator evaluator;

  ComposedFunctions(Interpreter machine, Evaluator evaluator) {
    this.machine = machine;
    this.evaluator = evaluator;
  }

  /** {@code frames} are those of its parts. */
  Possible run(Value function, List<Frame> frames, List<Possible> arguments) {
    Value composition = Compositions.behind(function);
    if (composition == null) {
      Value origin = function.origins().get(0);
      return frames.stream()
          .filter(
              frame ->
                  origin.is(Kind.LAMBDA)
                      ? frame.method().code() == origin.node()
                      : frame.method().owner() == origin.type().source())
          .filter(evaluator::enters)
          .findFirst()
          .map(frame -> evaluator.invoke(frame, Possible.UNKNOWN, arguments))
          .orElse(origin.is("identity") ? arguments.get(0) : Possible.UNKNOWN);
    }
    List<Value> parts = Compositions.partsOf(composition);
    Possible first = run(parts.get(0), frames, arguments);
    return switch (Compositions.wayOf(composition)) {
      case NOT -> first.not();
      case SEQUENCE -> run(parts.get(1), frames, List.of(first));
      case AND -> unlessDecided(first, false, () -> run(parts.get(1), frames, arguments));
      case OR -> unlessDecided(first, true, () -> run(parts.get(1), frames, arguments));
    };
  }

  private Possible unlessDecided(Possible first, boolean decisive, Supplier<Possible> second) {
    State decided = first.mayBe(decisive) ? machine.state : null;
    machine.state = first.mayBe(!decisive) ? machine.state : null;
    Possible result = second.get().or(decided == null ? Possible.NOTHING : Possible.of(decisive));
    machine.state = State.join(decided, machine.state);
    return result;
  }
}

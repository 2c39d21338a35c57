package dev.faultline.program.paths;

import dev.faultline.program.Frame;
import dev.faultline.program.Symbol;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Fillings;
import dev.faultline.ruleset.Model;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs a chain of stream operations in a {@link Scenario} as the loop that it is. */
public final class Pipelines {
  private final Interpreter machine;
  private final Evaluator evaluator;

  Pipelines(Interpreter machine, Evaluator evaluator) {
    this.machine = machine;
    this.evaluator = evaluator;
  }

  /** Whether a call takes elements one by one, and its functions are in sight. */
  static boolean endsOne(Value call) {
    return call.is("iterates")
        && call.receiver() != null
        && stagesOf(call).stream().anyMatch(stage -> !stage.callees().isEmpty());
  }

  /** The operations that each element passes, in order; the last one is {@code end}. */
  public static List<Value> stagesOf(Value end) {
    Deque<Value> stages = new ArrayDeque<>(List.of(end));
    for (Value stage = end.receiver(); stage != null && isStage(stage); stage = stage.receiver()) {
      stages.addFirst(stage);
    }
    return List.copyOf(stages);
  }

  private static boolean isStage(Value call) {
    Model model = call.model("derives");
    return (call.is("feeds-elements") || (model != null && model.text("keeps") != null))
        && (call.receiver() != null || !call.callees().isEmpty())
        && call.ownerType().name().startsWith("java.util.stream.");
  }

  Possible run(Value end) {
    List<Value> stages = stagesOf(end);
    Value first = stages.get(0);
    Value source = first.receiver();
    Possible container = source == null ? Possible.UNKNOWN : machine.execute(source);
    boolean exact = machine.rounds.begin(end);
    Model model = Objects.requireNonNull(end.model("iterates"));
    Possible exhausted =
        switch (model.text("until", "")) {
          case "true" -> Possible.of(model.flag("negated"));
          case "false" -> Possible.of(true);
          case "first" -> Possible.of(Symbol.NULL);
          default -> Possible.UNKNOWN;
        };
    Possible result = Possible.NOTHING;
    State left = null;
    State previous = null;
    for (int round = 0; exact ? machine.goesRound(round, previous, true) : round == 0; round++) {
      previous = machine.state;
      if (source == null || !HeldValues.isWrittenOut(source) || round > 0) {
        left = State.join(left, machine.state);
        result = result.or(exhausted);
      }
      Round one = new Round(container);
      stages.forEach(one::pass);
      left = State.join(left, one.cut);
      result = one.cut == null ? result : result.or(exhausted);
      if (one.ended != null) {
        left = State.join(left, one.ended);
        result = result.or(model.text("until", "").equals("first") ? one.element : exhausted.not());
      }
      machine.state = State.join(machine.state, one.dropped);
    }
    result = machine.state == null ? result : result.or(exhausted);
    machine.state = State.join(left, machine.state);
    machine.arrive(end);
    return result;
  }

  /** The way of one element. */
  private final class Round {
    final Possible container;
    Possible element = Possible.UNKNOWN;
    boolean mapped;

    /** Where a filter has let it go, and where it has ended the search. */
    @Nullable State dropped;

    @Nullable State ended;

    /** Where a stage has ended the stream before this element. */
    @Nullable State cut;

    Round(Possible container) {
      this.container = container;
    }

    void pass(Value stage) {
      List<Frame> functions = stage.callees();
      Possible returned = Possible.UNKNOWN;
      if (functions.size() == 1 && evaluator.enters(functions.get(0))) {
        Value parameter = functions.get(0).onlyParameter();
        if (!mapped && parameter != null) {
          element = evaluator.held.load(parameter, container);
        }
        boolean generates = stage.receiver() == null;
        returned =
            evaluator.invoke(
                functions.get(0),
                Possible.UNKNOWN,
                parameter == null || generates ? List.of() : List.of(element));
      } else {
        functions.stream()
            .filter(evaluator::enters)
            .forEach(each -> evaluator.library.mayRun(each, List.of(), false));
      }

      Model end = stage.model("iterates");
      if (stage.name().equals("takeWhile")) {
        cut = State.join(cut, split(returned, true));
      } else if (stage.name().equals("dropWhile")) {
        dropped = State.join(dropped, split(returned, false));
      } else if (end != null) {
        String until = end.text("until", "");
        if (until.equals("first")) {
          ended = machine.state;
          element = Optionals.wrap(mapped ? element : evaluator.held.load(stage, container));
          machine.state = null;
        } else if (!until.isEmpty()) {
          ended = split(returned, !Boolean.parseBoolean(until));
        }
      } else if (stage.is("filters")) {
        dropped = State.join(dropped, split(returned, true));
      } else if (!functions.isEmpty() && Fillings.sharedBy(stage).isEmpty()) {
        element = returned;
        mapped = true;
      } else if (stage.is("feeds-elements")
          && !Fillings.sharedBy(stage).contains(stage.receiver())) {
        // What a function spreads into the stream may be nothing, as an empty Optional is.
        dropped = State.join(dropped, split(Optionals.presence(returned), true));
        element = Possible.UNKNOWN;
        mapped = true;
      }
    }

    /** Goes on where a test comes out one way, and returns the state in which it does not. */
    private @Nullable State split(Possible test, boolean goesOnIf) {
      State other = test.mayBe(!goesOnIf) ? machine.state : null;
      machine.state = test.mayBe(goesOnIf) ? machine.state : null;
      return other;
    }
  }

  /**
   * The call that pulls the elements through an operation, or null if it is no part of a pipeline.
   */
  public static @Nullable Value endOf(Value stage) {
    Value link = stage;
    while (link != null && !link.is("iterates")) {
      Value next = link.parent();
      link = isStage(link) && next != null && link.equals(next.receiver()) ? next : null;
    }
    return link;
  }
}

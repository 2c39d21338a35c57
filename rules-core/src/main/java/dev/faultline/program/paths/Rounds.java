package dev.faultline.program.paths;

import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import java.util.BitSet;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Counts the rounds of the loop or recursion that a {@link Scenario} is {@code repeating}. */
final class Rounds {
  /** A loop may spend rounds on other things between two attempts, as a state machine does. */
  private static final int IDLE_ROUNDS = 2;

  private final Interpreter machine;
  private final @Nullable Plan plan;
  private int attempts;

  /**
   * Whether this round's attempt, if it comes, follows that of an earlier round or is the first.
   */
  private boolean counts;

  record Plan(Value region, Value attempt, int maxRounds) {}

  Rounds(Interpreter machine) {
    this.machine = machine;
    this.plan = machine.scenario.repeated;
  }

  /**
   * Starts counting if this is the repeated region, and says so. What ran before is forgotten, so
   * that an outer loop does not make it seem to repeat.
   */
  boolean begin(Value region) {
    if (plan == null || !plan.region().equals(region) || machine.state == null) {
      return false;
    }
    machine.state = new State(machine.state.known(), new BitSet(), new BitSet());
    attempts = 0;
    counts = true;
    return true;
  }

  /** Starts another round, unless enough have run or nothing changes any more. */
  boolean next(int roundsDone, boolean changed) {
    Plan repeated = Objects.requireNonNull(plan);
    boolean tired = roundsDone > 1 && machine.steps > Interpreter.MAX_STEPS / 2;
    if (!changed
        || tired
        || attempts >= repeated.maxRounds()
        || roundsDone >= repeated.maxRounds() + (attempts > 0 ? IDLE_ROUNDS : 0)) {
      machine.run.cutShort = true;
      machine.run.atRest = !changed;
      return false;
    }
    counts = attempts == 0 || machine.mayHavePassed(repeated.attempt());
    return true;
  }

  void arrive(Value watched) {
    if (counts && plan != null && plan.attempt().equals(watched)) {
      counts = false;
      machine.run.attempts = Math.max(machine.run.attempts, ++attempts);
    }
  }

  /** The repeated frame, if this call runs its method again after an attempt. */
  @Nullable Frame reenteredBy(Value call) {
    if (plan == null || !machine.mayHavePassed(plan.attempt())) {
      return null;
    }
    Frame frame = plan.region().frame();
    boolean reenters =
        plan.region().equals(frame.body())
            && (call.reenters(frame.method())
                || (call.is("event-publish") && machine.scenario.watched.contains(call)));
    return reenters ? frame : null;
  }

  /** Runs the next round of a recursion, unless another branch has already gone deeper. */
  Possible recurse(Supplier<Possible> round) {
    int before = attempts;
    if (counts || attempts < machine.run.attempts || !next(attempts, true)) {
      return Possible.UNKNOWN;
    }
    Possible result = round.get();
    attempts = before;
    counts = false;
    return result;
  }
}

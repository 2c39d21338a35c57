package dev.faultline.facts.retries.loops;

import dev.faultline.facts.retries.Answer;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.program.Gap;
import dev.faultline.program.Value;
import java.util.List;

/** A cycle that goes on after a failure, and of which it is not known whether a success ends it. */
final class OpenEndedCycle extends CycleRetry {
  private final Value end;

  /** {@code end} is the test that would end it. */
  OpenEndedCycle(ReplyReads reply, Cycle cycle, Value end) {
    super(reply, cycle);
    this.end = end;
  }

  @Override
  public Reaction after(Outcome outcome) {
    return experiment(outcome).happens() ? Reaction.only(Answer.UNKNOWN) : Reaction.GIVES_UP;
  }

  @Override
  public List<Gap> gaps() {
    return List.of(Gap.unknownValue(end, "whether this test ends the rounds after a success"));
  }
}

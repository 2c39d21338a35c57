package dev.faultline.facts.retries.loops;

import dev.faultline.facts.http.HttpCall;
import dev.faultline.facts.retries.RetrySite;
import dev.faultline.facts.retries.simulation.ReplyReads;
import dev.faultline.program.Value;
import dev.faultline.program.flow.Parts;
import dev.faultline.program.paths.Run;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A request whose item, once it has failed, is collected for other code to send. */
final class SecondPass extends Requeue {
  private final Value later;
  private final HttpCall again;

  /** {@code later} is the call that sends the collected items, and {@code again} its request. */
  SecondPass(ReplyReads reply, Value body, Value later, HttpCall again, Predicate<Run> keepsItem) {
    super(reply, body, new RetrySite(later.place(), "the second pass"), keepsItem);
    this.later = later;
    this.again = again;
  }

  /** What reaches the second request along with the item was made only once. */
  @Override
  public boolean runsAgain(Value value) {
    return super.runsAgain(value)
        && Stream.concat(Stream.of(again.call()), again.fields().stream().map(Parts.Entry::value))
            .noneMatch(
                input ->
                    input.dependsOn(
                        source -> source.node() == value.node() && !source.isWithin(later)));
  }
}

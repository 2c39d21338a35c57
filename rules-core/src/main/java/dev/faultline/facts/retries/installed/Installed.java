package dev.faultline.facts.retries.installed;

import dev.faultline.facts.clients.Interceptor;
import dev.faultline.facts.retries.Limit;
import dev.faultline.facts.retries.Outcome;
import dev.faultline.facts.retries.Reaction;
import dev.faultline.facts.retries.Repetition;
import dev.faultline.program.Value;
import dev.faultline.source.Place;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A retry that a client or a setting applies to every request.
 *
 * @param place where it is installed
 * @param rerun whether an expression is evaluated anew for each attempt
 * @param counting whether a value is the attempt's number
 */
record Installed(
    Place place,
    String name,
    Function<Outcome, Reaction> reactions,
    Predicate<Value> rerun,
    Predicate<Value> counting)
    implements Repetition {
  Installed(Place place, String name, Function<Outcome, Reaction> reactions) {
    this(place, name, reactions, value -> false, value -> false);
  }

  /** The same retry, where each attempt also runs these interceptors. */
  Installed rerunning(List<Interceptor> interceptors) {
    return new Installed(
        place,
        name,
        reactions,
        rerun.or(value -> interceptors.stream().anyMatch(each -> each.holds(value))),
        counting);
  }

  /** The same retry, where the client sets the number of calls. */
  Installed limitedTo(Limit limit) {
    return new Installed(
        place,
        name,
        reactions.andThen(
            reaction ->
                limit.isOneAttempt()
                    ? Reaction.GIVES_UP
                    : new Reaction(reaction.resends(), limit, reaction.waits(), reaction.traits())),
        rerun,
        counting);
  }

  @Override
  public Reaction after(Outcome outcome) {
    return reactions.apply(outcome);
  }

  @Override
  public boolean runsAgain(Value value) {
    return rerun.test(value);
  }

  @Override
  public boolean countsAttempts(Value value) {
    return counting.test(value);
  }

  @Override
  public boolean isInstalled() {
    return true;
  }
}

package dev.faultline.facts.team;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.paths.Decisions;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says whether the results of some checks decide that a later call runs. */
final class DecidingResults {

  private final List<Value> later;

  /** What can run if all the checks say yes, and if all say no. */
  private final List<Run> outcomes;

  /** The results that are no plain yes or no, and the library calls that pass one on. */
  private final Set<Value> carriers = new HashSet<>();

  private @Nullable Decisions decisions;

  DecidingResults(Value region, List<Value> checks, List<Value> later) {

    this.later = later;
    List<Value> flags = checks.stream().filter(DecidingResults::isFlag).toList();
    this.outcomes =
        flags.isEmpty() ? List.of() : List.of(run(region, flags, true), run(region, flags, false));
    for (Value check : checks) {
      if (!flags.contains(check)) {
        carriers.add(check);
      }
      for (Frame frame = check.frame(); frame.caller() != null; frame = frame.caller().frame()) {
        if (frame.entry() == Frame.Entry.CALLBACK
            && frame.returns().stream().anyMatch(result -> result.dependsOn(check::equals))) {
          carriers.add(frame.caller());
        }
      }
    }
  }

  boolean decide(Value call) {
    if (outcomes.stream()
        .anyMatch(
            run ->
                later.stream().noneMatch(other -> run.reaches(other) && doTheSame(call, other)))) {
      return true;
    }
    if (carriers.isEmpty()) {
      return false;
    }
    if (decisions == null) {
      decisions = new Decisions(call.frame().root(), later);
    }
    return isFiltered(call)
        || !decisions.deciding(call, test -> test.dependsOn(carriers::contains)).isEmpty();
  }

  /** A call that stands in both branches runs whatever the result is. */
  private static boolean doTheSame(Value first, Value second) {
    return first.equals(second)
        || (first.name().equals(second.name())
            && first.ownerType().equals(second.ownerType())
            && operandsOf(first).equals(operandsOf(second)));
  }

  private static List<Object> operandsOf(Value call) {
    return call.arguments().stream()
        .map(
            argument ->
                Objects.<Object>requireNonNullElseGet(argument.constant(), argument::origins))
        .toList();
  }

  /** Whether it runs for the elements that a check has let through, or is given them. */
  private boolean isFiltered(Value call) {
    Stream<Value> feeders =
        call.surroundings().stream()
            .flatMap(
                around ->
                    around.is(Kind.FOR_EACH)
                        ? Stream.of(around.child(0))
                        : Stream.ofNullable(around.receiver()));
    return Stream.concat(feeders, call.arguments().stream())
        .anyMatch(
            value -> value.dependsOn(source -> carriers.contains(source) && source.is("filters")));
  }

  private Run run(Value region, List<Value> flags, boolean outcome) {
    Scenario scenario = new Scenario().watch(later);
    flags.forEach(flag -> scenario.assume(flag, outcome));
    return scenario.run(region);
  }

  /** Without its class, a result is taken for a yes or no unless it is asked or compared. */
  private static boolean isFlag(Value check) {
    return check.type().isKnown()
        ? check.type().isBoolean()
        : check.aliases().stream().noneMatch(DecidingResults::isInspected);
  }

  private static boolean isInspected(Value result) {
    Value parent = result.parent();
    return parent != null
        && (result.equals(parent.receiver())
            || parent.is(Kind.SWITCH)
            || parent.is(Kind.FIELD)
            || parent.is(Kind.INSTANCE_OF)
            || (parent.is(Kind.BINARY) && parent.name().matches("[=!<>]=?")));
  }
}

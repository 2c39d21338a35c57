package dev.faultline.facts.team;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.program.paths.Instance;
import dev.faultline.program.paths.Run;
import dev.faultline.program.paths.Scenario;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;

/** Says whether a path through some code can avoid the calls that a rule requires. */
final class RequiredPaths {
  private RequiredPaths() {}

  /** Tells of each later call whether every path to it passes a required one first. */
  static Predicate<Value> precededBy(List<Value> required, Value region, List<Value> later) {
    if (required.isEmpty()) {
      return call -> false;
    }
    Run without = new Scenario().watch(later).endingAt(required).run(region);
    return call ->
        !without.reaches(call)
            || required.stream().anyMatch(first -> first.equals(call) || screens(first, call));
  }

  /**
   * Whether every path through a method's body, or on from a call or a catch clause, passes a
   * required call or throws.
   */
  static boolean allMeet(Value subject, List<Value> required) {
    Value whole = subject.frame().root().body();
    List<Value> ends = new ArrayList<>(required);
    Value own = subject.is(Kind.CATCH) ? subject.child(1) : subject;
    // A failed future or publisher is how asynchronous code throws.
    ends.addAll(new Reach(value -> value.is("fails")).from(own));
    if (!subject.is(Kind.CATCH)) {
      return !endsNormally(new Scenario().watch(subject), subject, standIns(ends), whole);
    }
    List<Value> inside = ends.stream().filter(call -> call.isWithin(own)).toList();
    if (!endsNormally(new Scenario().watch(own), own, standIns(inside), own)) {
      return true;
    }
    // The catch may only note what happened, or try again. A call that also runs without it does
    // not answer it.
    Run otherwise =
        new Scenario().watch(ends).endingAt(List.of(subject)).withoutOtherFailures().run(whole);
    ends.removeIf(otherwise::reaches);
    Run failed =
        entering(subject)
            .endingAt(standIns(ends).stream().filter(end -> !subject.isWithin(end)).toList())
            .withoutOtherFailures()
            .run(whole);
    List<Run.Exit> exits =
        failed.exits().stream().filter(exit -> exit.mayFollow().contains(subject)).toList();
    return exits.stream().allMatch(exit -> exit.at().is(Kind.THROW))
        && (!exits.isEmpty() || ends.stream().anyMatch(failed::reaches));
  }

  /**
   * The calls, and the loops and library calls that make one for each element or task. A path on
   * which those have nothing to work on has nothing to make up for.
   */
  static List<Value> standIns(Collection<Value> calls) {
    Set<Value> ends = new LinkedHashSet<>(calls);
    for (Value call : calls) {
      Value inner = call;
      for (Value around : call.surroundings()) {
        boolean handedOver =
            !around.frame().equals(inner.frame()) && inner.frame().entry() != Frame.Entry.CALL;
        boolean repeated = around.is(Kind.FOR_EACH) && around.node().last() == inner.node();
        if ((handedOver || repeated)
            && !endsNormally(new Scenario().watch(inner), inner, ends, inner)) {
          ends.add(around);
        }
        inner = around;
      }
    }
    return List.copyOf(ends);
  }

  /** The scenario in which a catch clause's try fails. */
  private static Scenario entering(Value handler) {
    Scenario scenario = new Scenario().watch(handler);
    Instance thrown = Instance.of(handler.child(0).child(0).type().argument(0));
    Objects.requireNonNull(handler.parent()).child(0).subtree().stream()
        .filter(Value::isCall)
        .forEach(call -> scenario.failing(call, thrown));
    return scenario;
  }

  private static boolean endsNormally(
      Scenario scenario, Value after, Collection<Value> ends, Value region) {
    return scenario
        .endingAt(ends.stream().filter(end -> !after.isWithin(end) || after.equals(end)).toList())
        .withoutOtherFailures()
        .run(region)
        .exits()
        .stream()
        .anyMatch(exit -> !exit.thrown() && exit.mayFollow().contains(after));
  }

  /**
   * Whether a call works on elements that a function with the required call has been given first.
   */
  private static boolean screens(Value required, Value later) {
    return required.surroundings().stream()
        .filter(
            stage -> (stage.is("feeds-elements") || stage.is("feeds")) && !later.isWithin(stage))
        .anyMatch(
            stage ->
                later.arguments().stream().anyMatch(argument -> argument.dependsOn(stage::equals)));
  }
}

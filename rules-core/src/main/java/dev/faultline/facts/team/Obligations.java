package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Contexts;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Reach;
import dev.faultline.program.Run;
import dev.faultline.program.Scenario;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Selector;
import dev.faultline.ruleset.TeamRule;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observes, for one {@code each} rule, what the selected code does. */
final class Obligations {
  private final Observations observations;
  private final RoleSites roles;
  private final Selection selection;
  private final Candidates candidates;
  private final TeamRule.Require rule;
  private final Reach toRequired;
  private final Reach toLater;

  /** What one method does. {@code unpreceded} are the later calls that can run first. */
  private record Conduct(
      boolean metByItself,
      List<Value> required,
      List<Value> later,
      List<Value> unpreceded,
      boolean unclear) {}

  Obligations(
      Observations observations,
      RoleSites roles,
      Selection selection,
      Candidates candidates,
      TeamRule.Require rule) {
    this.observations = observations;
    this.roles = roles;
    this.selection = selection;
    this.candidates = candidates;
    this.rule = rule;
    this.toRequired = new Reach(value -> selection.mayPick(rule.require(), value));
    this.toLater =
        new Reach(
            value -> selection.mayPick(rule.before(), value),
            call -> !selection.mayPick(rule.require(), call));
  }

  void observe() {
    String what = "rule " + rule.id();
    observations.examine(
        what,
        candidates.methods(rule.each()).stream().filter(this::isSubject).toList(),
        this::observeMethod);
    Selector calls = rule.each().where(Selector.Clause::canPickCalls);
    observations.examine(what, candidates.calls(calls), call -> observeCall(call, calls));
  }

  /** Selecting a class means the methods that others call, and not its private helpers. */
  private boolean isSubject(Method method) {
    Selector methods =
        rule.each()
            .where(
                clause ->
                    !clause.needsCall()
                        && (clause.roles().isEmpty()
                            || clause.roles().stream()
                                .anyMatch(
                                    role -> role.words() || roles.marks(method, role.name()))));
    boolean internal =
        method.is(Modifier.PRIVATE)
            || method.isConstructor()
            || method.initializedField() != null
            || method.name().equals(MethodDecl.INITIALIZER);
    return selection.picks(methods, method)
        && !(internal && selection.picks(methods, method.owner().type()));
  }

  private void observeMethod(Method method) {
    Obligation obligation =
        new Obligation(
            rule.id(),
            method.place(),
            method.toString(),
            Trace.of(method.place(), method + " matches " + rule.each()));
    add(obligation, conduct(method.frame(), method.frame().body(), null));
  }

  /** A call's duty can be met in its own method, or else in each of that method's callers. */
  private void observeCall(Value site, Selector calls) {
    Method called = site.method();
    if (called != null && called.hasBody() && isSubject(called)) {
      return;
    }
    for (Value call : selection.perCaller(calls, site)) {
      if (selection.ofCall(calls, call) != Match.YES) {
        continue;
      }
      for (Value context : Contexts.widen(call, each -> isMet(conductAround(each)))) {
        String name = "The call of " + Wording.of(site) + " in " + site.frame().method().declared();
        add(
            new Obligation(
                rule.id(),
                site.place(),
                name,
                Trace.callsTo(context).then(site.place(), "calls " + Wording.of(site))),
            conductAround(context));
      }
    }
  }

  private boolean isMet(Conduct conduct) {
    return conduct.metByItself()
        || (rule.before().isEmpty()
            ? !conduct.required().isEmpty()
            : conduct.unpreceded().isEmpty());
  }

  private Conduct conductAround(Value call) {
    return conduct(call.frame().root(), call.frame().body(), call);
  }

  private Conduct conduct(Frame top, Value region, @Nullable Value subject) {
    boolean metByItself =
        selection.picks(rule.require().where(clause -> !clause.needsCall()), top.method())
            || (subject != null && selection.ofCall(rule.require(), subject) == Match.YES);
    Stream<Value> nearby = subject == null ? Stream.empty() : toRequired.from(region).stream();
    List<Value> required =
        Stream.concat(toRequired.from(top).stream(), nearby)
            .distinct()
            .filter(call -> selection.ofCall(rule.require(), call) != Match.NO)
            .toList();
    List<Value> later =
        rule.before().isEmpty()
            ? List.of()
            : toLater.from(region).stream()
                .filter(call -> selection.ofCall(rule.before(), call) == Match.YES)
                .toList();
    List<Value> unpreceded = later;
    if (!required.isEmpty() && !later.isEmpty()) {
      Run withoutRequired = new Scenario().watch(later).endingAt(required).run(top);
      unpreceded =
          later.stream()
              .filter(
                  call ->
                      withoutRequired.reaches(call)
                          && required.stream()
                              .noneMatch(first -> first.equals(call) || screens(first, call)))
              .toList();
    }
    boolean unclear = observations.program().limitsReached().containsKey(top.body().place());
    return new Conduct(metByItself, required, later, unpreceded, unclear);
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

  private void add(Obligation obligation, Conduct conduct) {
    observations.add(obligation);
    if (conduct.metByItself()) {
      observations.add(new Obligation.MetByItself(obligation));
    }
    if (conduct.unclear()) {
      observations.add(new Obligation.Unfollowed(obligation));
    }
    for (Value call : conduct.required()) {
      observations.add(new Obligation.RequiredCall(obligation, call));
      if (selection.ofCall(rule.require(), call) == Match.UNKNOWN) {
        observations.undecided(
            call.place(),
            "The sources do not show whether this is the call that " + rule.id() + " requires.");
      }
    }
    for (Value call : conduct.later()) {
      String name = Wording.of(call);
      observations.add(
          new Obligation.LaterCall(
              obligation, call, name, Trace.callsTo(call).then(call.place(), "calls " + name)));
      if (!conduct.unpreceded().contains(call)) {
        observations.add(new Obligation.RequiredFirst(obligation, call));
      }
    }
  }
}

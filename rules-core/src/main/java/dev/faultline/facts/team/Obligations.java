package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.Unfinished;
import dev.faultline.parse.MethodDecl;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Contexts;
import dev.faultline.program.calls.Reach;
import dev.faultline.ruleset.Selector;
import dev.faultline.ruleset.TeamRule;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;

/** Observes, for one {@code each} rule, what the selected code does. */
final class Obligations {
  private final Observations observations;
  private final RoleSites roles;
  private final Selection selection;
  private final Candidates candidates;
  private final TeamRule.Require rule;
  private final Duties duties;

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
    this.duties = new Duties(selection, rule);
  }

  void observe() {
    List<String> what = List.of(rule.id());
    observations.examine(what, candidates.catches(rule.each()), this::observeCatch);
    Selector others = rule.each().where(clause -> clause.catches().isEmpty());
    observations.examine(
        what,
        candidates.methods(others).stream().filter(this::isSubject).toList(),
        this::observeMethod);
    Selector calls = others.where(Selector.Clause::canPickCalls);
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
    add(obligation, duties.ofMethod(method), List.of());
  }

  private void observeCall(Value site, Selector calls) {
    Method called = site.method();
    if (called != null && called.hasBody() && (isSubject(called) || onlyDelegates(site, calls))) {
      return;
    }
    for (Value call : selection.perCaller(calls, site)) {
      Match match = selection.ofCall(calls, call);
      if (match != Match.NO) {
        observeSite(
            call,
            "The call of " + CodeNames.of(site),
            "calls " + CodeNames.of(site),
            match.gapsAt(call));
      }
    }
  }

  /** An overload without the argument is judged by the selected call that it makes. */
  private boolean onlyDelegates(Value call, Selector calls) {
    return rule.way() == TeamRule.Way.ON_ARGUMENT
        && call.argument(rule.argument()) == null
        && call.callees().stream()
            .anyMatch(
                callee ->
                    !new Reach(value -> selection.mayPick(calls, value)).from(callee).isEmpty());
  }

  private void observeCatch(Value handler) {
    String type = Objects.requireNonNull(selection.caughtBy(rule.each(), handler)).simpleName();
    observeSite(handler, "The catch of " + type, "catches " + type, List.of());
  }

  /** A duty can be met in the site's own method, or else in each of that method's callers. */
  private void observeSite(Value site, String title, String step, List<Gap> gaps) {
    Map<Value, List<Conduct>> conducts = new HashMap<>();
    Function<Value, List<Conduct>> conduct =
        context -> conducts.computeIfAbsent(context, duties::ofSite);
    Predicate<Value> met = context -> conduct.apply(context).stream().allMatch(Conduct::met);
    Found<Value> contexts = Contexts.search(site, met, context -> context);
    contexts.gaps().forEach(gap -> observations.add(new Unfinished(rule.id(), site.place(), gap)));
    for (Value context : contexts.items()) {
      if (!contexts.isWhole() && !context.inCallers().isEmpty()) {
        continue;
      }
      add(
          new Obligation(
              rule.id(),
              site.place(),
              title + " in " + site.frame().method().declared(),
              Trace.callsTo(context).then(site.place(), step)),
          conduct.apply(context),
          gaps);
    }
  }

  private void add(Obligation obligation, List<Conduct> conducts, List<Gap> gaps) {
    for (Conduct conduct : conducts) {
      Trace trace = conduct.trace().equals(Trace.EMPTY) ? obligation.trace() : conduct.trace();
      Obligation.Demand demand =
          new Obligation.Demand(obligation, conduct.about(), trace, conduct.met());
      observations.add(demand);
      observations.lostSight(demand, gaps);
      observations.lostSight(demand, conduct.gaps());
    }
  }
}

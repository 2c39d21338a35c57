package dev.faultline.facts.team;

import dev.faultline.parse.Kind;
import dev.faultline.program.Frame;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.ruleset.TeamRule;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Holds a method, a call or a catch clause against what one {@code each} rule requires of it. */
final class Duties {
  private final Selection selection;
  private final TeamRule.Require rule;
  private final Reach toRequired;
  private final Reach toLater;
  private final Reach toUnknownCode = new Reach(Duties::runsUnknownFunction);

  Duties(Selection selection, TeamRule.Require rule) {
    this.selection = selection;
    this.rule = rule;
    this.toRequired = new Reach(value -> selection.mayPick(rule.require(), value));
    this.toLater =
        new Reach(
            value -> selection.mayPick(rule.later(), value),
            call -> !selection.mayPick(rule.require(), call));
  }

  List<Conduct> ofMethod(Method method) {
    Value body = method.frame().body();
    return hasItself(method) ? List.of() : of(body, body, body);
  }

  /** For a call or a catch clause, in its chain of callers. */
  List<Conduct> ofSite(Value site) {
    Frame top = site.frame().root();
    if (site.is(Kind.CATCH)) {
      return rule.way() == TeamRule.Way.ALWAYS
          ? of(top.body(), site.child(1), site)
          : of(site.child(1), site.child(1), site);
    }
    if (rule.way() == TeamRule.Way.ON_ARGUMENT) {
      return new PreparedArguments(
              call -> selection.ofCall(rule.require(), call) == Match.YES,
              rule.require(),
              site,
              reached(toRequired, top.body(), site.frame().body()))
          .of(rule.argument());
    }
    boolean metByItself =
        hasItself(top.method()) || selection.ofCall(rule.require(), site) == Match.YES;
    return metByItself ? List.of() : of(top.body(), site.frame().body(), site);
  }

  /** Whether a method itself matches {@code require}, as one does that carries an annotation. */
  private boolean hasItself(Method method) {
    return selection.picks(rule.require().where(clause -> !clause.needsCall()), method);
  }

  /**
   * @param whole the code in which a required call counts
   * @param own the code in which later calls count
   */
  private List<Conduct> of(Value whole, Value own, Value subject) {
    List<Value> candidates = reached(toRequired, whole, own);
    List<Value> required =
        candidates.stream()
            .filter(call -> selection.ofCall(rule.require(), call) == Match.YES)
            .toList();
    List<Gap> gaps = new ArrayList<>();
    candidates.forEach(call -> gaps.addAll(selection.ofCall(rule.require(), call).gapsAt(call)));
    List<Value> unknown = toUnknownCode.from(own);
    if (rule.later().isEmpty()) {
      unknown.forEach(call -> gaps.add(Gap.noTarget(call)));
      if (rule.way() == TeamRule.Way.ALWAYS && subject.is(Kind.CATCH)) {
        gaps.addAll(gapsAround(subject.child(0)));
      }
      boolean met =
          rule.way() == TeamRule.Way.ALWAYS
              ? RequiredPaths.allMeet(subject, required)
              : !required.isEmpty();
      return List.of(Conduct.ofWhole(met, gaps));
    }
    List<Value> later =
        toLater.from(own).stream()
            .filter(call -> selection.ofCall(rule.later(), call) != Match.NO)
            .toList();
    if (later.isEmpty()) {
      return List.of();
    }
    Predicate<Value> met;
    if (rule.way() == TeamRule.Way.DECIDES) {
      met = new DecidingResults(whole, required, later)::decide;
      required.forEach(check -> gaps.addAll(gapsAround(check)));
    } else {
      met = RequiredPaths.precededBy(required, whole, later);
    }
    return later.stream()
        .map(call -> Conduct.towards(call, met.test(call), gapsBefore(call, unknown, gaps)))
        .toList();
  }

  /** The calls of unknown libraries that are given a value, and may throw because of it. */
  private static List<Gap> gapsAround(Value value) {
    return value.aliases().stream()
        .flatMap(
            alias ->
                Stream.ofNullable(alias.parent())
                    .filter(use -> use.is(Kind.CALL) && use.arguments().contains(alias)))
        .filter(use -> use.method() == null && !use.is("log"))
        .map(Value::gap)
        .filter(Objects::nonNull)
        .toList();
  }

  private List<Gap> gapsBefore(Value later, List<Value> unknown, List<Gap> others) {
    List<Gap> gaps = new ArrayList<>(others);
    gaps.addAll(selection.ofCall(rule.later(), later).gapsAt(later));
    unknown.stream().filter(call -> call.mayPrecede(later)).map(Gap::noTarget).forEach(gaps::add);
    return gaps;
  }

  private static List<Value> reached(Reach reach, Value whole, Value own) {
    return Stream.of(whole, own)
        .distinct()
        .flatMap(region -> reach.from(region).stream())
        .distinct()
        .toList();
  }

  private static boolean runsUnknownFunction(Value value) {
    Value function = value.is("function") && value.gap() != null ? value.receiver() : null;
    // A task that a library hands back, as to a direct executor, has been seen where it was given.
    return function != null
        && !function.origins().stream()
            .allMatch(
                origin ->
                    origin.is(Kind.PARAMETER) && origin.frame().entry() == Frame.Entry.CALLBACK);
  }
}

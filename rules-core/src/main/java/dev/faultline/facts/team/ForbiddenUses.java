package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.team.SelectedUse.Standing;
import dev.faultline.parse.Kind;
import dev.faultline.program.Annotated;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Reach;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Selector;
import dev.faultline.ruleset.TeamRule;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observes the uses that one {@code forbid} rule is about. */
final class ForbiddenUses {
  private final Observations observations;
  private final Selection selection;
  private final Candidates candidates;
  private final TeamRule.Forbid rule;
  private final Set<List<Object>> usedTypes = new HashSet<>();

  ForbiddenUses(
      Observations observations, Selection selection, Candidates candidates, TeamRule.Forbid rule) {
    this.observations = observations;
    this.selection = selection;
    this.candidates = candidates;
    this.rule = rule;
  }

  void observe() {
    Selector types = rule.what().where(clause -> !clause.needsCall() && clause.roles().isEmpty());
    if (!types.isEmpty()) {
      observations.examine(
          what(),
          observations.program().classesIn(filesToScan(types)),
          type -> observeTypes(type, types));
    }
    Selector calls = rule.what().where(clause -> !clause.namesOnlyTypes());
    List<Value> sites =
        candidates.calls(calls).stream()
            .filter(call -> !selection.picks(types, call.ownerType()))
            .toList();
    observations.examine(what(), sites, site -> observeCall(site, calls));
    if (!sites.isEmpty()) {
      Reach reach =
          new Reach(
              value ->
                  selection.mayPick(calls, value) && !selection.picks(types, value.ownerType()),
              call -> !isExcepted(call));
      observations.examine(
          what(),
          regions(),
          region -> reach.from(region).forEach(site -> observeCall(site, calls)));
    }
  }

  private String what() {
    return "rule " + rule.id();
  }

  private Set<SourceFile> filesToScan(Selector types) {
    Set<SourceFile> files = candidates.filesUsing(types);
    if (!rule.within().isEmpty()) {
      files.retainAll(
          Stream.concat(candidates.classes(rule.within()).stream(), regions().stream())
              .map(code -> code.place().file())
              .collect(Collectors.toSet()));
    }
    return files;
  }

  /**
   * The bodies that {@code within} selects, and the calls that it selects if they take a function.
   */
  private List<Value> regions() {
    Selector within = rule.within().where(clause -> !clause.onlyExcepts());
    Stream<Value> bodies = candidates.methods(within).stream().map(method -> method.frame().body());
    Stream<Value> calls =
        candidates.calls(wrappers()).stream()
            .filter(
                call ->
                    call.callees().stream()
                            .anyMatch(callee -> callee.entry() == Frame.Entry.CALLBACK)
                        || call.arguments().stream()
                            .anyMatch(argument -> argument.is(Kind.LAMBDA)));
    return Stream.concat(bodies, calls).toList();
  }

  private Selector wrappers() {
    return rule.within().where(clause -> clause.needsCall() || !clause.roles().isEmpty());
  }

  private void observeTypes(ClassDef type, Selector types) {
    Standing standing = isInside(type) ? Standing.INSIDE : Standing.OUTSIDE;
    TypeUses.ofDeclarations(type)
        .forEach(use -> addType(use, type, type.toString(), standing, types));
    addDeclaration(type.simpleName(), type, type, standing, types);
    type.fields().forEach(field -> addDeclaration(field.name(), field, type, standing, types));
    for (Method method : observations.program().methodsIn(List.of(type.file()))) {
      if (method.owner() == type && !method.isGenerated()) {
        Standing there = isInside(method.frame().body()) ? Standing.INSIDE : Standing.OUTSIDE;
        TypeUses.of(method)
            .forEach(use -> addType(use, type, method.declared().toString(), there, types));
        if (!method.isLambda() && method.initializedField() == null) {
          addDeclaration(method.name(), method, type, there, types);
        }
      }
    }
  }

  /** A type is listed once for each member that uses it, and never in its own class. */
  private void addType(
      TypeUses.Use use, ClassDef user, String where, Standing standing, Selector types) {
    Type type = use.type();
    boolean itself =
        type.source() != null && (type.source() == user || type.source().simpleName().isEmpty());
    if (!itself
        && selection.picks(types, type)
        && usedTypes.add(
            List.of(use.place().file(), use.place().member(), type.name(), standing))) {
      ClassDef source = type.source();
      Trace trace =
          source == null
              ? Trace.of(use.place(), "uses " + type.name())
              : Trace.of(source.place(), type.name() + " is declared here");
      add(use.place(), standing, type.name(), where + " uses " + type.simpleName() + ".", trace);
    }
  }

  private void addDeclaration(
      String name, Annotated declaration, ClassDef owner, Standing standing, Selector types) {

    if (selection.picksDeclaration(types, name, declaration, owner)) {
      add(
          declaration.place(),
          standing,
          name,
          "The declaration of " + declaration + " matches " + types + ".",
          Trace.of(declaration.place(), "declares " + name));
    }
  }

  private void observeCall(Value site, Selector calls) {
    for (Value call : selection.perCaller(calls, site)) {
      Match match = selection.ofCall(calls, call);
      Value inside = innermostInside(call);
      if (match == Match.YES) {
        addCall(call, inside);
      } else if (match == Match.UNKNOWN && (inside != null || rule.within().isEmpty())) {
        observations.undecided(
            call.place(), "The sources do not show whether " + rule.id() + " forbids this call.");
      }
    }
  }

  private void addCall(Value call, @Nullable Value inside) {
    Value anchor = inside != null ? inside : decidingCall(call);
    Standing standing =
        inside == null
            ? Standing.OUTSIDE
            : inside.equals(call) ? Standing.INSIDE : Standing.REACHED;
    String name = Wording.of(call);
    String seen =
        anchor.frame().method().declared()
            + (anchor.equals(call)
                ? " calls " + name
                : " reaches " + name + " through " + Wording.of(anchor))
            + ".";
    add(
        anchor.place(),
        standing,
        name,
        seen,
        Trace.callsBetween(anchor.frame(), call).then(call.place(), "calls " + name));
  }

  /** The call in the outermost caller that was needed to tell whether a call matches. */
  private static Value decidingCall(Value call) {
    Value at = call;
    for (Value caller = at.frame().caller(); caller != null; caller = caller.frame().caller()) {
      if (!caller.frame().equals(caller.frame().method().frame())
          || !at.frame().equals(at.frame().method().frame())) {
        at = caller;
      }
    }
    return at;
  }

  /** The call itself, or the nearest call that leads to it, that stands in {@code within}. */
  private @Nullable Value innermostInside(Value call) {
    for (Value at = call; at != null && !rule.within().isEmpty(); at = at.frame().caller()) {
      if (!at.equals(call) && isExcepted(at)) {
        return null;
      }
      if (isInside(at)) {
        return at;
      }
      if (isExcepted(at.frame().method())) {
        return null;
      }
    }
    return null;
  }

  /** Whether a value is written in a selected method, or in a function given to a selected call. */
  private boolean isInside(Value value) {
    Frame frame = value.frame().method().frame();
    for (Value written = frame.caller(); written != null; written = frame.caller()) {
      Value taker =
          written.isCall() && frame.entry() == Frame.Entry.CALLBACK ? written : written.parent();
      if (taker != null && isExcepted(taker)) {
        return false;
      }
      if ((taker != null && selection.ofCall(wrappers(), taker) == Match.YES)
          || (!frame.method().isLambda()
              && selection.picks(
                  rule.within().where(clause -> !clause.onlyExcepts()), frame.method()))) {
        return true;
      }
      frame = written.frame();
    }
    return selection.picks(rule.within(), frame.method());
  }

  private boolean isInside(ClassDef type) {
    Method around = type.enclosingMethod();
    return around != null
        ? isInside(around.frame().body())
        : selection.picks(rule.within(), type.type());
  }

  /** The {@code unless} of {@code within} also ends the search at the calls that it selects. */
  private boolean isExcepted(Value call) {
    return !rule.within().isEmpty()
        && rule.within().clauses().stream()
            .allMatch(clause -> selection.mayPick(clause.unless(), call));
  }

  private boolean isExcepted(Method method) {
    return rule.within().clauses().stream()
        .allMatch(clause -> selection.picks(clause.unless(), method.declared()));
  }

  private void add(Place place, Standing standing, String what, String seen, Trace trace) {
    observations.add(new SelectedUse(rule.id(), place, standing, what, seen, trace));
  }
}

package dev.faultline.facts.team;

import dev.faultline.facts.Observations;
import dev.faultline.facts.Trace;
import dev.faultline.facts.Unfinished;
import dev.faultline.facts.team.SelectedUse.Standing;
import dev.faultline.parse.Modifier;
import dev.faultline.program.Annotated;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Field;
import dev.faultline.program.Found;
import dev.faultline.program.Gap;
import dev.faultline.program.Method;
import dev.faultline.program.Type;
import dev.faultline.program.Value;
import dev.faultline.program.calls.Reach;
import dev.faultline.ruleset.Selector;
import dev.faultline.ruleset.TeamRule;
import dev.faultline.source.Place;
import dev.faultline.source.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observes the uses that one {@code forbid} rule is about. */
final class ForbiddenUses {
  private final Observations observations;
  private final Selection selection;
  private final Candidates candidates;
  private final TeamRule.Forbid rule;
  private final Scope scope;

  /** The clauses that can select types and declarations, and those that can select calls. */
  private final Selector types;

  private final Selector calls;
  private final Set<List<Object>> usedTypes = new HashSet<>();
  private final Set<Field> inheritedFields = new HashSet<>();

  ForbiddenUses(
      Observations observations, Selection selection, Candidates candidates, TeamRule.Forbid rule) {
    this.observations = observations;
    this.selection = selection;
    this.candidates = candidates;
    this.rule = rule;
    this.scope = new Scope(observations.program(), selection, candidates, rule.within());
    this.types = rule.what().where(clause -> !clause.canPickCalls());
    this.calls = rule.what().where(clause -> !clause.namesOnlyTypes() && clause.declared().isAny());
  }

  void observe() {
    List<String> what = List.of(rule.id());
    if (!types.isEmpty()) {
      Set<SourceFile> files =
          rule.within().isEmpty() ? candidates.filesUsing(types) : scope.files();
      observations.examine(what, observations.program().classesIn(files), this::observeTypes);
    }
    List<Value> sites = candidates.calls(calls).stream().filter(this::isSite).toList();
    observations.examine(what, sites, this::observeCall);
    if (!sites.isEmpty()) {
      Reach reach = new Reach(this::isSite, call -> !scope.endsSearch(call));
      observations.examine(
          what, scope.regions(), region -> observeReached(region, reach.search(region)));
    }
  }

  private void observeReached(Value region, Found<Value> reached) {
    reached.items().forEach(this::observeCall);
    if (!rule.directly()) {
      reached.gaps().stream()
          .filter(gap -> gap.reason() == Gap.Reason.BUDGET)
          .forEach(gap -> observations.add(new Unfinished(rule.id(), region.place(), gap)));
    }
  }

  /** A call on a selected type is a use of that type, which is not followed through calls. */
  private boolean isSite(Value value) {
    return selection.mayPick(calls, value) && !selection.picks(types, value.ownerType());
  }

  private void observeTypes(ClassDef type) {
    Standing standing = scope.standingOf(type);
    TypeUses.ofDeclarations(type).forEach(use -> addType(use, type, type.toString(), standing));
    addDeclaration(type.simpleName(), type, type, standing);
    type.fields().forEach(field -> addDeclaration(field.name(), field, type, standing));
    if (standing == Standing.INSIDE) {
      inheritedFields(type).forEach(field -> addDeclaration(field.name(), field, type, standing));
    }
    for (Method method : observations.program().methodsIn(List.of(type.file()))) {
      if (method.owner() == type && !method.isGenerated()) {
        Standing there = scope.standingOf(method);
        TypeUses.of(method).forEach(use -> addType(use, type, method.declared().toString(), there));
        if (!method.isLambda() && method.initializedField() == null) {
          addDeclaration(method.name(), method, type, there);
        }
      }
    }
  }

  /** An object has the fields of its superclasses too, so a rule about fields sees them. */
  private Stream<Field> inheritedFields(ClassDef type) {
    Selector declared = types.where(clause -> !clause.declared().isAny());
    return type.lineage().stream()
        .filter(parent -> scope.standingOf(parent) == Standing.OUTSIDE)
        .flatMap(parent -> parent.fields().stream())
        .filter(
            field ->
                !field.is(Modifier.STATIC)
                    && selection.picksDeclaration(declared, field.name(), field, type))
        .filter(inheritedFields::add);
  }

  /** A type is listed once for each member that uses it, and never in its own class. */
  private void addType(TypeUses.Use use, ClassDef user, String where, Standing standing) {
    Type type = use.type();
    ClassDef source = type.source();
    boolean itself = source != null && (source == user || source.simpleName().isEmpty());
    if (!itself
        && selection.picks(types, type)
        && usedTypes.add(
            List.of(use.place().file(), use.place().member(), type.name(), standing))) {
      Trace trace =
          source == null
              ? Trace.of(use.place(), "uses " + type.name())
              : Trace.of(source.place(), type.name() + " is declared here");
      add(use.place(), standing, type.name(), where + " uses " + type.simpleName() + ".", trace);
    }
  }

  private void addDeclaration(
      String name, Annotated declaration, ClassDef owner, Standing standing) {
    if (selection.picksDeclaration(types, name, declaration, owner)) {
      add(
          declaration.place(),
          standing,
          name,
          "The declaration of " + declaration + " matches " + types + ".",
          Trace.of(declaration.place(), "declares " + name));
    }
  }

  private void observeCall(Value site) {
    for (Value call : selection.perCaller(calls, site)) {
      Match match = selection.ofCall(calls, call);
      Value inside = scope.innermostInside(call);
      if (match != Match.NO) {
        SelectedUse use = useOf(call, inside);
        observations.add(use);
        observations.lostSight(use, match.gapsAt(call));
      }
    }
  }

  private SelectedUse useOf(Value call, @Nullable Value inside) {
    Value anchor = inside != null ? inside : decidingCall(call);
    Standing standing =
        inside == null
            ? Standing.OUTSIDE
            : inside.equals(call) ? Standing.INSIDE : Standing.REACHED;
    String name = CodeNames.of(call);
    String how =
        anchor.equals(call)
            ? " calls " + name
            : " reaches " + name + " through " + CodeNames.of(anchor);
    return new SelectedUse(
        rule.id(),
        anchor.place(),
        standing,
        name,
        anchor.frame().method().declared() + how + ".",
        Trace.callsBetween(anchor.frame(), call).then(call.place(), "calls " + name));
  }

  /** The call in the outermost caller that was needed to tell whether a call matches. */
  private static Value decidingCall(Value call) {
    Value at = call;
    while (!at.frame().equals(at.frame().method().frame())) {
      at = Objects.requireNonNull(at.frame().caller());
    }
    return at;
  }

  private void add(Place place, Standing standing, String what, String seen, Trace trace) {
    observations.add(new SelectedUse(rule.id(), place, standing, what, seen, trace));
  }
}

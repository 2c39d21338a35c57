package dev.faultline.facts.team;

import dev.faultline.facts.team.SelectedUse.Standing;
import dev.faultline.program.ClassDef;
import dev.faultline.program.Frame;
import dev.faultline.program.Method;
import dev.faultline.program.Program;
import dev.faultline.program.Value;
import dev.faultline.ruleset.Selector;
import dev.faultline.source.Placed;
import dev.faultline.source.SourceFile;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The code that a rule's {@code within} selects. */
final class Scope {
  private final Program program;
  private final Selection selection;
  private final Candidates candidates;
  private final Selector within;

  /** The clauses that name code. One with only {@code unless} takes in the callees by itself. */
  private final Selector named;

  /** The clauses that can select a call, and with it the functions that the call is given. */
  private final Selector takers;

  Scope(Program program, Selection selection, Candidates candidates, Selector within) {
    this.program = program;
    this.selection = selection;
    this.candidates = candidates;
    this.within = within;
    this.named = within.where(clause -> !clause.onlyExcepts());
    this.takers = within.where(Selector.Clause::canPickCalls);
  }

  /** The files that may hold selected code. */
  Set<SourceFile> files() {
    return filesOf(within);
  }

  /** Where to start the search for what the selected code reaches. */
  List<Value> regions() {
    Stream<Value> bodies =
        program.methodsIn(filesOf(named)).stream()
            .filter(method -> method.hasBody() && !method.isGenerated())
            .map(method -> method.frame().body())
            .filter(this::holds);
    Stream<Value> calls =
        candidates.calls(takers).stream()
            .filter(
                call ->
                    call.callees().stream()
                        .anyMatch(callee -> callee.entry() == Frame.Entry.CALLBACK));
    return Stream.concat(bodies, calls).toList();
  }

  Standing standingOf(ClassDef type) {
    Method around = type.enclosingMethod();
    return around != null
        ? standingOf(around)
        : selection.picks(within, type.type()) ? Standing.INSIDE : Standing.OUTSIDE;
  }

  Standing standingOf(Method method) {
    return holds(method.frame().body()) ? Standing.INSIDE : Standing.OUTSIDE;
  }

  /**
   * The call itself, or the nearest call that leads to it, that is written in the selected code.
   */
  @Nullable Value innermostInside(Value call) {
    for (Value at = call; at != null && !within.isEmpty(); at = at.frame().caller()) {
      if (!at.equals(call) && endsSearch(at)) {
        return null;
      }
      if (holds(at)) {
        return at;
      }
      Method method = at.frame().method().declared();
      if (within.clauses().stream().allMatch(clause -> selection.picks(clause.unless(), method))) {
        return null;
      }
    }
    return null;
  }

  /** Whether {@code unless} selects a call, so that what the call runs is out of scope. */
  boolean endsSearch(Value call) {
    return !within.isEmpty()
        && within.clauses().stream().allMatch(clause -> selection.mayPick(clause.unless(), call));
  }

  /** Whether a value is written in a selected method, or in a function given to a selected call. */
  private boolean holds(Value value) {
    Frame frame = value.frame().method().frame();
    for (Value written = frame.caller(); written != null; written = frame.caller()) {
      Value taker = frame.entry() == Frame.Entry.CALLBACK ? written : written.parent();
      if (taker != null && endsSearch(taker)) {
        return false;
      }
      if ((taker != null && selection.ofCall(takers, taker) == Match.YES)
          || (!frame.method().isLambda() && selection.picks(named, frame.method()))) {
        return true;
      }
      frame = written.frame();
    }
    return selection.picks(within, frame.method());
  }

  private Set<SourceFile> filesOf(Selector selector) {
    return Stream.<Placed>concat(
            candidates.classes(selector).stream(), candidates.calls(takers).stream())
        .map(code -> code.place().file())
        .collect(Collectors.toSet());
  }
}
